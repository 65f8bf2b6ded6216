"""Set everything up, and run lint, types and tests. Arguments go to pytest."""

import sys

from bootstrap import BIN, PYTHON, ensure_venv, run

STEPS = {
    "lint": (BIN / "ruff", "check", "."),
    "format": (BIN / "ruff", "format", "--check", "."),
    "Python types": (BIN / "mypy",),
    "layers": (BIN / "lint-imports", "--no-logo"),
    "JavaScript types": (PYTHON, "scripts/check_javascript.py"),
    "workflows": (PYTHON, "scripts/check_workflows.py"),
    "Chromium": (PYTHON, "scripts/chromium.py"),
    "tests": (PYTHON, "-m", "pytest", *sys.argv[1:]),
}

ensure_venv()
for name, command in STEPS.items():
    print(f"== {name}", flush=True)
    run(*command)
