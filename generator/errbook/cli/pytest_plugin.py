"""`pytest kb/`. It is loaded by every pytest run where errbook is installed, so it imports the rest only for a base."""

import os
from fnmatch import fnmatch
from pathlib import Path

import pytest

_ENTRY_FILES = ("case.yml", "guide.yml", "zh.md", "en.md")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("errbook")
    group.addoption("--errbook-matrix", action="store_true", help="also run scripts in their other versions")
    group.addoption("--errbook-fresh", action="store_true", help="start a new interpreter for each example")


def _may_be_entry(path: Path) -> bool:
    in_place = path.parent.name == "guides" or path.parent.parent.name == "cases"
    return in_place and any(os.path.exists(path / name) for name in _ENTRY_FILES)  # noqa: PTH110


@pytest.hookimpl(tryfirst=True)
def pytest_ignore_collect(collection_path: Path, config: pytest.Config) -> bool | None:
    """pytest passes over folders such as `build` and `dist`, which are fair names for a case or a library."""
    path = collection_path
    if not any(fnmatch(path.name, pattern) for pattern in config.getini("norecursedirs")):
        return None
    is_ours = _may_be_entry(path) or (path.parent.name == "cases" and any(map(_may_be_entry, path.glob("*"))))
    is_unwanted = path in [Path(ignored).absolute() for ignored in config.getoption("ignore") or ()]
    return False if is_ours and not is_unwanted else None


# Optional, because pytest 7 does not know this hook and would refuse to start.
@pytest.hookimpl(optionalhook=True)
def pytest_collect_directory(path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if not _may_be_entry(path):
        return None
    from errbook.cli.pytest_nodes import entry_folder

    return entry_folder(path, parent)
