"""errbook as its users get it: installed elsewhere, with only the dependencies that it declares."""

import json
import os
import shutil
import subprocess
import sys

import pytest
from uv import find_uv_bin

from tests.support.base import ROOT


def run(*command, cwd):
    result = subprocess.run(
        [str(part) for part in command], cwd=cwd, capture_output=True, encoding="utf-8", check=False
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_errbook_searches_the_bundled_base_and_builds_another(base, tmp_path, source):
    clone, venv, uv = tmp_path / "clone", tmp_path / "venv", find_uv_bin()
    shutil.copytree(ROOT, clone, ignore=shutil.ignore_patterns(".git", ".venv", ".*_cache", "__pycache__"))
    if source == "wheel":
        run(uv, "build", "--system-certs", "--python", sys.executable, "--out-dir", tmp_path / "dist", cwd=clone)
        (requirement,) = (tmp_path / "dist").glob("*.whl")
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
        for arguments in (["init"], ["add", "."], [*identity, "commit", "-m", "All of it"]):
            run("git", *arguments, cwd=clone)
        requirement = f"git+{clone.as_uri()}"
    run(uv, "venv", "--python", sys.executable, venv, cwd=tmp_path)
    run(uv, "pip", "install", "--system-certs", "--python", venv, requirement, cwd=tmp_path)
    clone.rename(tmp_path / "gone")
    errbook = venv / ("Scripts" if os.name == "nt" else "bin") / "errbook"

    log = "ValueError: For 'Pad', all elements of paddings must be >= 0."
    answer = json.loads(run(errbook, "search", "--json", log, cwd=tmp_path))
    assert (answer["verdict"], answer["hits"][0]["id"]) == ("match", "mindspore/pad-negative-padding")
    run(errbook, "check", "--strict", cwd=tmp_path)
    run(errbook, "build", "--site-dir", "bundled", cwd=tmp_path)
    assert (tmp_path / "bundled/zh/cases/mindspore/pad-negative-padding/index.html").exists()

    base.add_case()
    run(errbook, "verify", "--update", "--kb", base.root, cwd=tmp_path)
    run(errbook, "build", "--kb", base.root, cwd=tmp_path)
    assert "批大小除不尽" in (base.root / "site/zh/cases/lib/uneven/index.html").read_text(encoding="utf-8")
