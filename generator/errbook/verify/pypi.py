"""Wheels from PyPI, through uv."""

import os
import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

from uv import find_uv_bin

from errbook.model import ErrbookError, PypiPin
from errbook.verify.family import ending_with_us


def resolve(requirements: Sequence[str], python: Path, cutoff: str | None, cache: Path) -> tuple[PypiPin, ...]:
    arguments = ["compile", "--format", "pylock.toml", *(["--exclude-newer", f"{cutoff}T00:00:00Z"] if cutoff else [])]
    pins = []
    for package in tomllib.loads(_uv([*arguments, "-"], requirements, python, cache))["packages"]:
        files = package.get("wheels") or [package["sdist"]]
        hashes, size = tuple(file["hashes"]["sha256"] for file in files), max(file.get("size", 0) for file in files)
        pins.append(PypiPin(package["name"], package["version"], hashes, size))
    return tuple(pins)


def install(pins: Sequence[PypiPin], python: Path, cache: Path) -> None:
    if pins:
        lines = [f"{pin.name}=={pin.version} " + " ".join(f"--hash=sha256:{h}" for h in pin.sha256) for pin in pins]
        # Without bytecode every example pays for compiling the framework, which triples its import.
        _uv(["install", "--require-hashes", "--no-deps", "--compile-bytecode", "-r", "-"], lines, python, cache)


def _uv(arguments: list[str], requirements: Sequence[str], python: Path, cache: Path) -> str:
    result = subprocess.run(
        [find_uv_bin(), "pip", *arguments, "--python", str(python), "--no-python-downloads", "--system-certs"],
        input="\n".join(requirements),
        # Away from any project whose uv settings would apply.
        cwd=python.parent,
        env={"UV_CACHE_DIR": str(cache), **os.environ},
        stdout=subprocess.PIPE,
        stderr=None if sys.stderr.isatty() else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        preexec_fn=ending_with_us(),
        check=False,
    )
    if result.returncode:
        raise ErrbookError((result.stderr or "uv failed, as shown above").strip()[-1500:])
    return result.stdout
