"""Programs from conda-forge that the checks need, kept in .venv."""

import shutil
from pathlib import Path

from bootstrap import VENV
from errbook.kb.cache import cache_folder
from errbook.verify import conda


def installed(name: str, packages: list[str]) -> Path:
    prefix, downloads = VENV / name, cache_folder() / "conda"
    stamp = prefix / "_".join(packages)
    if not stamp.exists():
        shutil.rmtree(prefix, ignore_errors=True)
        conda.install(conda.resolve(packages, downloads), prefix, downloads)
        stamp.touch()
    return prefix
