"""Check the GitHub workflows and the shell in them, with actionlint and ShellCheck from conda-forge."""

import os

from bootstrap import run
from conda_tools import installed

programs = installed("actionlint", ["actionlint=1.7", "shellcheck"]) / ("Library/bin" if os.name == "nt" else "bin")
run(programs / "actionlint", "-shellcheck", programs / "shellcheck")
