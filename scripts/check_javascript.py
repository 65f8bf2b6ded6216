"""Check the browser code's JSDoc types, with Node and TypeScript from conda-forge."""

import os
import shutil

from bootstrap import VENV, run
from errbook.kb.cache import cache_folder
from errbook.verify import conda

PACKAGES = ["nodejs=22", "typescript=5.9.3"]

prefix, downloads = VENV / "typescript", cache_folder() / "conda"
stamp = prefix / "_".join(PACKAGES)
if not stamp.exists():
    shutil.rmtree(prefix, ignore_errors=True)
    conda.install(conda.resolve(PACKAGES, downloads), prefix, downloads)
    stamp.touch()
node = prefix / ("node.exe" if os.name == "nt" else "bin/node")
run(node, next(prefix.glob("**/typescript/lib/tsc.js")), "--project", "tsconfig.json")
