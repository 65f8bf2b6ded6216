"""Linux's means of confining a process. They need no privilege, but a system may forbid them."""

from __future__ import annotations

import contextlib
import ctypes
import fcntl
import os
import socket
import struct
import sys
from pathlib import Path

_NEW_MOUNTS, _NEW_USER, _NEW_NETWORK = 0x20000, 0x10000000, 0x40000000
_READ_ONLY, _REMOUNT, _BIND, _RECURSIVE, _PRIVATE = 0x1, 0x20, 0x1000, 0x4000, 0x40000
_SET_CHILD_SUBREAPER = 36
_SET_INTERFACE_FLAGS, _UP = 0x8914, 0x1
_CAPABILITIES_V3 = 0x20080522
_LIBC = ctypes.CDLL(None, use_errno=True)


def _call(name: str, *arguments: object) -> None:
    if getattr(_LIBC, name)(*arguments):
        raise OSError(ctypes.get_errno(), name)


def adopt_orphans() -> None:
    """Descendants that detach themselves become this process's children, where they can be found."""
    if sys.platform == "linux":
        _LIBC.prctl(_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def children() -> set[int]:
    listing = Path(f"/proc/self/task/{os.getpid()}/children")
    if listing.exists():
        return set(map(int, listing.read_text().split()))
    found = set()
    for status in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, IndexError):
            if int(status.read_bytes().rpartition(b")")[2].split()[1]) == os.getpid():
                found.add(int(status.parent.name))
    return found


class Confinement:
    def __init__(self) -> None:
        self._namespaces = 0

    @property
    def is_offline(self) -> bool:
        return bool(self._namespaces)

    def begin(self, read_only: str | None) -> None:
        """For this process and all that it starts. It must have no threads yet."""
        # Root needs no user namespace, and within one could not read another user's files.
        choices = (_NEW_USER | _NEW_NETWORK, _NEW_NETWORK) if sys.platform == "linux" else ()
        self._namespaces = next(filter(_works, choices), 0)
        if self._namespaces:
            _enter(self._namespaces)
        if self._namespaces and read_only:
            with contextlib.suppress(OSError):
                _bind({read_only: read_only})
                # These three may not be cleared by a user who did not set them.
                kept = os.statvfs(read_only).f_flag & (os.ST_NOSUID | os.ST_NODEV | os.ST_NOEXEC)
                _mount(None, read_only, _REMOUNT | _BIND | _READ_ONLY | kept)

    def separate(self, stand_ins: dict[str, str]) -> None:
        """Gives a forked example its own ports, and its own folders in place of those that its parent knows."""
        if not self._namespaces:
            return
        with contextlib.suppress(OSError):
            _enter(_NEW_NETWORK)
            _bind(stand_ins)

    def drop_privileges(self) -> None:
        """A user namespace comes with the right to undo the mounts and to ignore files' permissions."""
        if self._namespaces & _NEW_USER:
            _call("capset", (ctypes.c_uint32 * 2)(_CAPABILITIES_V3, 0), (ctypes.c_uint32 * 6)())


def _works(namespaces: int) -> bool:
    """Tried in a child, because a failure half-way cannot be undone."""
    child = os.fork()
    if not child:
        try:
            _enter(namespaces)
            os._exit(not all(os.access(path, os.R_OK) for path in (os.__file__, sys.executable)))
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] == 0


def _enter(namespaces: int) -> None:
    user, group = os.geteuid(), os.getegid()
    _call("unshare", namespaces)
    if namespaces & _NEW_USER:
        for name, text in (("setgroups", "deny"), ("uid_map", f"{user} {user} 1"), ("gid_map", f"{group} {group} 1")):
            Path("/proc/self", name).write_text(text)
    # Its own loopback, over which the workers of a distributed job can talk.
    with contextlib.suppress(OSError), socket.socket() as handle:
        fcntl.ioctl(handle, _SET_INTERFACE_FLAGS, struct.pack("16sH22x", b"lo", _UP))


def _bind(stand_ins: dict[str, str]) -> None:
    _call("unshare", _NEW_MOUNTS)
    _mount(None, "/", _RECURSIVE | _PRIVATE)
    for target, source in stand_ins.items():
        _mount(source, target, _BIND)


def _mount(source: str | None, target: str, flags: int) -> None:
    _call("mount", source and os.fsencode(source), os.fsencode(target), None, ctypes.c_ulong(flags), None)
