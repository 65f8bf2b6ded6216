"""Set everything up, and serve this checkout's site. Arguments go to `errbook serve`."""

import sys

from bootstrap import PYTHON, ensure_venv, run

ensure_venv()
run(PYTHON, "-m", "errbook", "serve", *sys.argv[1:])
