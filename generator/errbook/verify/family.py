"""A process and all that it started."""

import contextlib
import os
import signal

import psutil


def _members(pid: int) -> list[psutil.Process]:
    try:
        leader = psutil.Process(pid)
        return [leader, *leader.children(recursive=True)]
    except psutil.Error:
        return []


def resident_bytes(pid: int) -> int:
    total = 0
    for member in _members(pid):
        with contextlib.suppress(psutil.Error):
            total += member.memory_info().rss
    return total


def kill_family(pid: int) -> None:
    for member in _members(pid):
        with contextlib.suppress(psutil.Error):
            member.kill()
    if hasattr(os, "killpg"):
        # Children that outlived their parent are still in its group.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(pid, signal.SIGKILL)
