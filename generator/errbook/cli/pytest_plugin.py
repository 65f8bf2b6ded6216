"""`pytest kb/`. Every pytest run loads this where errbook is installed, whatever its version.

So it imports the rest only for a base, and gives an older pytest nothing that it does not know.
"""

from __future__ import annotations

import os
from fnmatch import fnmatch
from pathlib import Path

import pytest

_ENTRY_FILES = ("case.yml", "guide.yml", "zh.md", "en.md")


def pytest_addoption(parser: pytest.Parser) -> None:
    group = parser.getgroup("errbook")
    group.addoption("--errbook-matrix", action="store_true", help="also run scripts in their other versions")
    group.addoption("--errbook-fresh", action="store_true", help="start a new interpreter for each example")
    group.addoption("--errbook-unconfined", action="store_true", help="run examples with all your rights")


def pytest_configure(config: pytest.Config) -> None:
    # Before pytest 8, which brought this class, the hooks below are unknown or take other arguments.
    if hasattr(pytest, "Directory"):
        config.pluginmanager.register(_Collection(), "errbook-collection")


def _may_be_entry(path: Path) -> bool:
    in_place = path.parent.name == "guides" or path.parent.parent.name == "cases"
    return in_place and any(os.path.exists(path / name) for name in _ENTRY_FILES)  # noqa: PTH110


class _Collection:
    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path, config: pytest.Config) -> bool | None:
        """pytest passes over folders such as `build` and `dist`, which are fair names for a case or a library."""
        path = collection_path
        if not any(fnmatch(path.name, pattern) for pattern in config.getini("norecursedirs")):
            return None
        is_ours = _may_be_entry(path) or (path.parent.name == "cases" and any(map(_may_be_entry, path.glob("*"))))
        is_unwanted = path in [Path(ignored).absolute() for ignored in config.getoption("ignore") or ()]
        return False if is_ours and not is_unwanted else None

    def pytest_collect_directory(self, path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        if not _may_be_entry(path):
            return None
        from errbook.cli.pytest_nodes import entry_folder

        return entry_folder(path, parent)
