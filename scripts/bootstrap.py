"""Make .venv, with the pinned packages and errbook itself. Needs only the standard library."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / "python"


def run(*command: object) -> None:
    """In the checkout; a failure ends the script with the command's own status."""
    try:
        status = subprocess.run([str(part) for part in command], cwd=ROOT, check=False).returncode
    except KeyboardInterrupt:
        status = 130
    if status:
        sys.exit(status)


def ensure_venv() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("errbook needs Python 3.11 or newer; run this script with one")
    inputs = [(ROOT / name).read_bytes() for name in ("requirements.txt", "pyproject.toml")]
    # A virtual environment does not survive a move, so its place is part of the stamp.
    wanted = hashlib.sha256(b"".join([*inputs, os.fsencode(ROOT)])).hexdigest()
    stamp = VENV / "errbook-stamp"
    if stamp.exists() and stamp.read_text(encoding="ascii") == wanted:
        return
    print(f"Setting up {VENV}, which takes a minute or two, once.", flush=True)
    if Path(sys.prefix).resolve() != VENV:
        run(sys.executable, "-m", "venv", "--clear", VENV)
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    run(*install, "--require-hashes", "--requirement", "requirements.txt")
    run(*install, "--no-deps", "--no-build-isolation", "--editable", ".")
    stamp.write_text(wanted, encoding="ascii")


if __name__ == "__main__":
    ensure_venv()
