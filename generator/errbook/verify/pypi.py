"""Wheels from PyPI, through uv."""

import subprocess
import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path

from uv import find_uv_bin

from errbook.model import ErrbookError, PypiPin


def resolve(requirements: Sequence[str], python: Path, cutoff: str | None) -> tuple[PypiPin, ...]:
    if not requirements:
        return ()
    packages = tomllib.loads(_uv(["compile", "--format", "pylock.toml"], requirements, python, cutoff))["packages"]
    return tuple(
        PypiPin(
            package["name"],
            package["version"],
            tuple(file["hashes"]["sha256"] for file in package.get("wheels") or [package["sdist"]]),
        )
        for package in packages
    )


def install(pins: Sequence[PypiPin], python: Path) -> None:
    if pins:
        lines = [f"{pin.name}=={pin.version} " + " ".join(f"--hash=sha256:{h}" for h in pin.sha256) for pin in pins]
        # Without bytecode every example pays for compiling the framework, which triples its import.
        _uv(["install", "--require-hashes", "--no-deps", "--compile-bytecode", "-r"], lines, python, None)


def _uv(arguments: list[str], requirements: Sequence[str], python: Path, cutoff: str | None) -> str:
    options = ["--python", str(python), "--no-python-downloads", "--system-certs"]
    options += ["--exclude-newer", f"{cutoff}T00:00:00Z"] if cutoff else []
    result = subprocess.run(
        [find_uv_bin(), "pip", *arguments, "-", *options],
        input="\n".join(requirements),
        # Away from any project whose uv settings would apply.
        cwd=python.parent,
        stdout=subprocess.PIPE,
        stderr=None if sys.stderr.isatty() else subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode:
        raise ErrbookError((result.stderr or "uv failed, as shown above").strip()[-1500:])
    return result.stdout
