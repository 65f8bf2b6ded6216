"""`pytest kb/`. It is loaded by every pytest run where errbook is installed, so it imports the rest only for a base."""

import os
from pathlib import Path

import pytest

_ENTRY_FILES = ("case.yml", "guide.yml", "zh.md", "en.md")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("errbook")
    group.addoption("--errbook-matrix", action="store_true", help="also run scripts in their other versions")
    group.addoption("--errbook-fresh", action="store_true", help="start a new interpreter for each example")


# Optional, because pytest 7 does not know this hook and would refuse to start.
@pytest.hookimpl(optionalhook=True)
def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    in_place = path.parent.name == "guides" or path.parent.parent.name == "cases"
    if not in_place or not any(os.path.exists(path / name) for name in _ENTRY_FILES):  # noqa: PTH110
        return None
    from errbook.cli.pytest_nodes import entry_folder

    return entry_folder(path, parent)
