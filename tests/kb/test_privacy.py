import pytest

from tests.support.base import BROKEN, CONFIG, EN, FIXED, LOG


@pytest.mark.parametrize(
    ("name", "content", "line"),
    [
        ("reported.log", LOG.replace("train.py", "/home/lwen/train.py"), 2),
        ("broken.py", f"{BROKEN}# see C:\\Users\\lwen\\notes\n", 3),
        ("en.md", EN.replace("Splitting stops.", "It stops in `/Users/lwen/run`."), 3),
    ],
)
def test_check_names_the_line_of_what_is_private(base, name, content, line):
    base.add_case()
    base.write(f"cases/lib/uneven/{name}", content)
    (finding,) = base.findings()
    assert finding.startswith(f"{name}:{line}: warning: private: a user name 'lwen'; write USER")


def test_a_bases_options_change_what_check_flags(base):
    base.add_case(en=f"{EN}\nPRJ-41 keeps it in /home/lwen/.\n")
    options = "[errbook: {redact: ['PRJ-\\d+'], keep: [/home/lwen/]}]"
    (base.root / "mkdocs.yml").write_text(CONFIG.replace("[errbook]", options))
    (finding,) = base.findings()
    assert "text that this base redacts 'PRJ…'" in finding


def test_a_pattern_that_does_not_compile_is_named_with_its_line(base):
    (base.root / "mkdocs.yml").write_text(CONFIG.replace("[errbook]", "[errbook: {redact: ['a(']}]"))
    assert "mkdocs.yml:4: error: 'a(' is not a regular expression" in base.run("check").stdout


def test_a_recording_is_redacted_and_still_verifies(base):
    base.add_case(fixed=f'{FIXED}print("saved to /ho" + "me/lw" + "en/out on 10.20" + ".3.41:80")\n')
    result = base.run("verify", "--update")
    assert "a user name 'lwen' with USER" in result.stdout + result.stderr
    assert "saved to /home/USER/out on IP_ADDRESS:80" in base.read("cases/lib/uneven/runs.yml")
    assert (base.verify().statuses["fixed.py"], base.findings()) == ("passed", [])
