"""An Environment → its pins → an install on this machine."""

import contextlib
import os
import re
import subprocess
import tempfile
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path

import filelock

from errbook.kb.environments import read_lock, write_lock
from errbook.kb.files import Reader
from errbook.model import Environment, ErrbookError, Lock
from errbook.verify import conda, pypi
from errbook.verify.access import inherited_variables
from errbook.verify.confinement.launch import supervised
from errbook.verify.confinement.policy import Policy
from errbook.verify.family import ending_with_us
from errbook.verify.installs import Install, downloads, downloads_turn, environments_folder, python_in
from errbook.verify.uv_runner import Uv, build_scratch
from errbook.wording.layout import size_text

Progress = Callable[[str], None]
_PASSWORD = re.compile(r"(?<=://)[^/\s@]+@")
"""In a mirror's address."""


class InstallError(ErrbookError):
    pass


def known_pins(environment: Environment) -> Lock | None:
    """The base's lock, or else what this machine resolved when it found none."""
    return environment.lock_for(conda.current_platform()) or read_lock(
        Reader(environments_folder()), _resolved_name(environment)
    )


def pins(environment: Environment, progress: Progress, *, unconfined: bool) -> Lock:
    return known_pins(environment) or resolve(environment, progress, unconfined=unconfined)


def resolve(environment: Environment, progress: Progress, *, unconfined: bool) -> Lock:
    """The newest versions that fit the requirements."""
    progress(f"{environment.name}: resolving versions, which downloads its Python and the package lists")
    with _explained("resolve", environment), _waiting(downloads_turn(), progress):
        natives = conda.resolve([f"python={environment.python}", *environment.conda], downloads("conda"))
        lock = Lock(environment.definition, natives, ())
        if environment.pypi:
            # Only the real interpreter can say what a package without a wheel depends on.
            with tempfile.TemporaryDirectory(prefix="errbook-") as folder:
                bare = conda.resolve([f"python={lock.versions['python']}"], downloads("conda"))
                conda.install(bare, Path(folder), downloads("conda"))
                uv = Uv(python_in(Path(folder)), downloads("pypi"))
                wheels = pypi.resolve(environment.pypi, environment.cutoff, uv, unconfined=unconfined)
            lock = Lock(environment.definition, natives, wheels)
        write_lock(environments_folder() / _resolved_name(environment), lock)
    return lock


def download_bytes(locks: Collection[Lock]) -> int:
    """An upper bound, because uv does not tell which wheels it already has."""
    natives, wheels = {pin for lock in locks for pin in lock.conda}, {pin for lock in locks for pin in lock.pypi}
    missing = (pin for pin in natives if not conda.is_downloaded(pin, downloads("conda")))
    return sum(pin.size for pin in missing) + sum(pin.size for pin in wheels)


def announcement(locks: Mapping[str, Lock]) -> str | None:
    """What installing those of the environments that are missing will cost."""
    missing = {name: lock for name, lock in locks.items() if not Install.of(name, lock).is_whole}
    if not missing:
        return None
    each = ", ".join(f"{name} ({size_text(download_bytes([lock]))})" for name, lock in missing.items())
    unsized = {pin.name for lock in missing.values() for pin in lock.pypi if not pin.size}
    others = f", and {len(unsized)} packages of unknown size" if unsized else ""
    size = download_bytes(missing.values())
    if not size and not unsized:
        return f"to install: {', '.join(missing)}; there is nothing to download"
    return f"to install: {each}\nthis downloads up to {size_text(size)}{others}"


@contextlib.contextmanager
def installed(environment: Environment, lock: Lock, progress: Progress, *, unconfined: bool) -> Iterator[Install]:
    """Installs it unless the cache has it whole."""
    install = Install.of(environment.name, lock)
    with contextlib.ExitStack() as claimed:
        with _explained("install", environment), _waiting(install.turn(), progress):
            if not install.is_whole:
                again = "replacing an unfinished install" if install.prefix.exists() else "installing"
                progress(f"{environment.name}: {again} in {install.prefix}")
                with _waiting(downloads_turn(), progress):
                    install.begin()
                    conda.install(lock.conda, install.prefix, downloads("conda"))
                    if lock.pypi:
                        progress(f"{environment.name}: adding its packages from PyPI")
                    uv = Uv(install.python, downloads("pypi"))
                    pypi.install(lock.pypi, install.prefix, uv, unconfined=unconfined)
                    _compile_bytecode(install, unconfined=unconfined)
                    install.mark_whole()
            claimed.enter_context(install.claim())
        yield install


def _compile_bytecode(install: Install, *, unconfined: bool) -> None:
    """Examples cannot write it, and an import without it takes thrice as long. A file that fails does no harm."""
    libraries = install.prefix.glob("Lib" if os.name == "nt" else "lib/python3.*")
    folders = [str(library) for library in libraries if not library.is_symlink()]
    # With -S no package's code runs.
    command = [str(install.python), "-I", "-S", "-m", "compileall", "-qq", "-j0", "-x", r"[/\\]tests?[/\\]", *folders]
    with build_scratch() as scratch:
        variables = inherited_variables()
        if not unconfined:
            shared_memory = str(scratch.shared_memory)
            writable = [shared_memory, *folders]
            policy = Policy(command, variables, [str(install.prefix)], writable, shared_memory, str(scratch.root))
            command, variables = supervised(policy)
        ending = ending_with_us() if unconfined else None
        subprocess.run(command, env=variables, stdin=subprocess.DEVNULL, capture_output=True, preexec_fn=ending)


def _resolved_name(environment: Environment) -> str:
    return f"{environment.name}.{environment.definition}.yml"


@contextlib.contextmanager
def _waiting(turn: filelock.BaseFileLock, progress: Progress) -> Iterator[None]:
    try:
        held = turn.acquire(timeout=2)
    except filelock.Timeout:
        progress("waiting for another errbook to finish installing")
        held = turn.acquire()
    with held:
        yield


@contextlib.contextmanager
def _explained(action: str, environment: Environment) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # py-rattler's exceptions share no base class.
        hint = "check the network, the disk and environments.yml, then run the command again"
        if isinstance(error, PermissionError):
            hint = "set ERRBOOK_CACHE to a folder that you can write to"
        # errbook's own errors come with their remedy.
        said = str(error) if type(error) is ErrbookError else f"{error}; {hint}"
        raise InstallError(f"cannot {action} {environment.name}: {_PASSWORD.sub('', said)}") from error
