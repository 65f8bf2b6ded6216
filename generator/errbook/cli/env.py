"""`errbook env`: list, lock and remove environments."""

from argparse import Namespace
from collections import Counter
from collections.abc import Sequence

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.kb.environments import lock_path, write_lock
from errbook.kb.folder import BaseFolder
from errbook.kb.load import load_base
from errbook.model import HOST, Base, Environment, ErrbookError, UsageError
from errbook.verify import installs, provision
from errbook.verify.conda import current_platform
from errbook.verify.installs import Install
from errbook.verify.obstacles import errors_in, exists_here, fault_in
from errbook.verify.plan import named_environments
from errbook.wording.layout import size_text, table


def run(arguments: Namespace) -> int:
    folder = choose_base(arguments.kb, or_bundled=arguments.action != "lock")
    base = load_base(folder)
    unread = errors_in(folder, base, "environments.yml", "locks/")
    if arguments.action == "remove":
        if unread and arguments.unused:
            raise ErrbookError(f"cannot tell what is unused: {unread[0]}")
        _remove(base, arguments)
        return 0
    if arguments.action == "lock":
        _lock(folder, base, arguments.names, upgrade=arguments.upgrade, unconfined=arguments.unconfined)
        # It has just replaced the locks that it could not read.
        unread = errors_in(folder, base, "environments.yml")
    else:
        _list(base, as_json=arguments.json)
    for finding in unread:
        console.note(str(finding))
    return int(bool(unread))


def _defined(base: Base) -> list[Environment]:
    return [environment for environment in base.environments.values() if environment is not HOST]


def _unused(base: Base) -> list[Install]:
    used = {Install.of(each.name, pins) for each in _defined(base) if (pins := provision.known_pins(each))}
    return [install for install in installs.all_installs() if install not in used]


def _list(base: Base, *, as_json: bool) -> None:
    examples = Counter(example.environment for entry in base.entries.values() for example in entry.examples)
    rows, listed = [("NAME", "EXAMPLES", "LOCK", "HERE")], []
    for environment in _defined(base):
        pins = provision.known_pins(environment)
        install = pins and Install.of(environment.name, pins)
        size = installs.disk_bytes([install.prefix]) if install and install.is_whole else None
        download = provision.download_bytes([pins]) if pins and size is None else None
        lock = _lock_state(environment)
        rows.append((environment.name, str(examples[environment.name]), lock, _presence(environment, size, download)))
        listed.append({"name": environment.name, "lock": lock, "installed_bytes": size, "download_bytes": download})
    if as_json:
        console.say_json({"environments": listed})
        return
    for install in _unused(base):
        rows.append((install.name, "", "", f"unused by this base, {size_text(installs.disk_bytes([install.prefix]))}"))
    console.say(table(rows) if rows[1:] else "This base defines no environment; `host` is always there.")
    whole = installs.disk_bytes([*(each.prefix for each in installs.all_installs()), *installs.download_folders()])
    console.say(f"\n{size_text(whole)} in {installs.environments_folder().parent}, with the downloads that they share")


def _lock_state(environment: Environment) -> str:
    if environment.lock_for(current_platform()):
        return "locked"
    return "stale" if current_platform() in environment.locks else "none"


def _presence(environment: Environment, size: int | None, download: int | None) -> str:
    if not exists_here(environment):
        return f"only for {', '.join(environment.platforms)}"
    if size is not None:
        return f"installed, {size_text(size)}"
    if download is None:
        return "not installed"
    return "not installed, " + (f"up to {size_text(download)} to download" if download else "already downloaded")


def _lock(folder: BaseFolder, base: Base, names: Sequence[str], *, upgrade: bool, unconfined: bool) -> None:
    platform, pins = current_platform(), provision.resolve if upgrade else provision.pins
    for environment in named_environments(base, names) or _defined(base):
        path, former = lock_path(folder.docs, environment.name, platform), environment.lock_for(platform)
        if environment is HOST:
            raise UsageError("`host` is the Python that runs errbook, and has no lock")
        if fault := fault_in(folder, base, environment, lock_too=False):
            raise ErrbookError(str(fault))
        if not exists_here(environment):
            console.say(f"{environment.name}: skipped, as it is only for {', '.join(environment.platforms)}")
        elif former and not upgrade:
            console.say(f"{environment.name}: already locked; --upgrade looks for newer versions")
        elif (lock := pins(environment, console.note, unconfined=unconfined)) == former:
            console.say(f"{environment.name}: nothing newer")
        else:
            write_lock(folder.root / path, lock)
            size = size_text(sum(pin.size for pin in lock.conda) + sum(pin.size for pin in lock.pypi))
            console.say(f"{environment.name}: wrote {path} ({len(lock.conda) + len(lock.pypi)} packages, {size})")


def _remove(base: Base, arguments: Namespace) -> None:
    if not (arguments.names or arguments.unused or arguments.downloads or arguments.all):
        raise UsageError("name the environments to remove, or give --unused, --downloads or --all")
    if HOST.name in arguments.names:
        raise UsageError("`host` is the Python that runs errbook, which did not install it")
    present = installs.all_installs()
    # One that the base no longer defines is still known by the name of its folder.
    undefined = {install.name for install in present} - set(base.environments)
    names = [each.name for each in named_environments(base, [n for n in arguments.names if n not in undefined])]
    for name in sorted(set(names) - {install.name for install in present}):
        console.say(f"{name}: not installed")
    unused = _unused(base) if arguments.unused else []
    for install in present:
        if arguments.all or install in unused or install.name in (*names, *arguments.names):
            size = installs.disk_bytes([install.prefix])
            install.remove()
            console.say(f"{install.name}: removed, {size_text(size)}")
    size = installs.disk_bytes(installs.download_folders())
    if arguments.downloads or arguments.all:
        installs.remove_downloads()
        console.say(f"downloads: removed, {size_text(size)}")
        for link in installs.linked_downloads():
            console.say(f"{link}: kept, since it is a link and errbook does not delete through one")
    elif size:
        console.say(f"the downloads, {size_text(size)}, are kept for the next install; --downloads removes them too")
