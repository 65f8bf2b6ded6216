"""The manual's examples, run as a reader would."""

import re
import shlex

import pytest
from markdown_it import MarkdownIt

from tests.support.base import ROOT, errbook

PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def fences(name):
    return [token for token in MarkdownIt().parse((ROOT / name).read_text(encoding="utf-8")) if token.type == "fence"]


@pytest.mark.parametrize("name", ["README.md", "README.zh.md"])
def test_the_readmes_errbook_commands_succeed(name, tmp_path):
    commands = [line for fence in fences(name) for line in fence.content.splitlines() if line.startswith("errbook ")]
    assert [errbook(*shlex.split(command)[1:], cwd=tmp_path).returncode for command in commands] == [0, 0, 0]


def test_the_python_example_holds():
    (example,) = fences("docs/commands.md")
    namespace = {}
    exec(example.content, namespace)
    assert namespace["answer"].error.type == "ValueError"


def test_the_files_that_the_manual_shows_make_a_working_base(tmp_path):
    for fence in fences("docs/format.md"):
        if title := re.search(r'title="(.+)"', fence.info):
            (tmp_path / title[1]).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / title[1]).write_text(fence.content, encoding="utf-8")
    assert errbook("verify", "--update", cwd=tmp_path).stdout.endswith("4 passed, 0 failed, 1 skipped\n")
    assert [errbook(command, cwd=tmp_path).returncode for command in ("check", "build")] == [0, 0]


def test_links_between_the_pages_lead_to_files():
    links = [(page, link) for page in PAGES for link in re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))]
    assert links
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []
