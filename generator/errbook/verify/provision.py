"""An Environment → an interpreter on this machine."""

import ast
import importlib.metadata
import os
import platform
import re
import shutil
import site
import sys
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import filelock

from errbook.kb.cache import cache_folder
from errbook.kb.environments import read_lock, write_lock
from errbook.kb.files import Reader
from errbook.model import HOST, Environment, ErrbookError, Lock
from errbook.verify import conda, pypi

Progress = Callable[[str], None]

_RECEIPT = "errbook-installed.yml"
_HOST_VARIABLES = ("PATH", "PYTHONPATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "CUDA_VISIBLE_DEVICES")


class InstallError(ErrbookError):
    pass


@dataclass(frozen=True)
class Interpreter:
    python: Path
    prefixes: tuple[str, ...]
    """This machine's folders, which a record must not mention."""
    variables: Mapping[str, str]
    lock: Lock | None = None
    requested: tuple[str, ...] = ()

    def versions(self, code: Iterable[str]) -> dict[str, str]:
        """Of what the environment asks for by name; on the host, of what the code imports."""
        if self.lock:
            pinned = {_canonical(name): version for name, version in self.lock.versions.items()}
            return {name: pinned[name] for name in map(_canonical, (*self.requested, "python")) if name in pinned}
        names = sorted({name for module in _imports(code) for name in _distributions().get(module, [])})
        return {name: importlib.metadata.version(name) for name in names} | {"python": platform.python_version()}


def provide(environment: Environment, progress: Progress) -> Interpreter:
    """Install the environment unless the cache has it whole."""
    if environment is HOST:
        variables = {name: os.environ[name] for name in _HOST_VARIABLES if name in os.environ}
        # HOME will be a scratch folder, which would hide packages installed with --user.
        variables["PYTHONUSERBASE"] = site.getuserbase()
        return Interpreter(Path(sys.executable), (sys.prefix, sys.base_prefix), variables)
    prefix = cache_folder() / "environments" / f"{environment.name}-{environment.definition[:8]}"
    python = prefix / ("python.exe" if os.name == "nt" else "bin/python")
    try:
        prefix.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(f"{prefix}.lock"):
            wanted, lock = environment.lock_for(conda.current_platform()), read_lock(Reader(prefix), _RECEIPT)
            if lock is None or (wanted and wanted != lock) or not python.exists():
                lock = _install(environment, wanted, prefix, python, progress)
    except Exception as error:  # py-rattler's exceptions share no base class.
        hint = "check the network, the disk and environments.yml, then run the command again"
        raise InstallError(f"cannot install {environment.name}: {error}; {hint}") from error
    variables = {name: value.replace("{prefix}", str(prefix)) for name, value in environment.variables.items()}
    path = [python.parent, *([prefix / "Library" / "bin"] if os.name == "nt" else []), os.defpath]
    variables.setdefault("PATH", os.pathsep.join(map(str, path)))
    return Interpreter(python, (str(prefix),), variables, lock, (*environment.pypi, *environment.conda))


def _install(environment: Environment, lock: Lock | None, prefix: Path, python: Path, progress: Progress) -> Lock:
    # The receipt goes first and is written last, so an install cut short at any point is begun again.
    (prefix / _RECEIPT).unlink(missing_ok=True)
    if prefix.exists():
        progress(f"{environment.name}: replacing an unfinished or outdated install")
        shutil.rmtree(prefix)
    downloads = cache_folder() / "conda"
    if lock is None:
        progress(f"{environment.name}: no lock for this platform, resolving versions")
    natives = lock.conda if lock else conda.resolve([f"python={environment.python}", *environment.conda], downloads)
    size = sum(pin.size for pin in natives) / 1e6
    progress(f"{environment.name}: installing {len(natives)} conda-forge packages ({size:.0f} MB) into {prefix}")
    conda.install(natives, prefix, downloads)
    wheels = lock.pypi if lock else pypi.resolve(environment.pypi, python, environment.cutoff)
    if wheels:
        progress(f"{environment.name}: installing {len(wheels)} PyPI packages")
    pypi.install(wheels, python)
    installed = Lock(environment.definition, natives, wheels)
    write_lock(prefix / _RECEIPT, installed)
    return installed


def _canonical(requirement: str) -> str:
    return re.split(r"[^\w.-]", requirement, maxsplit=1)[0].lower().replace("_", "-").replace(".", "-")


@cache
def _distributions() -> Mapping[str, list[str]]:
    return importlib.metadata.packages_distributions()


def _imports(sources: Iterable[str]) -> set[str]:
    modules = set()
    for source in sources:
        try:
            nodes = list(ast.walk(ast.parse(source)))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
        modules |= {alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names}
        modules |= {node.module for node in nodes if isinstance(node, ast.ImportFrom) and node.module}
    return {module.partition(".")[0] for module in modules}
