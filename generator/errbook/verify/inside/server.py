"""Imports a framework once, forks a process for each example, and ends whatever those leave behind.

It reads orders from one pipe and writes events to another, a line of JSON each. When the orders end, as they do even if
errbook is killed, it ends its examples and deletes its folder.
"""

from __future__ import annotations

import contextlib
import gc
import importlib
import json
import os
import resource
import select
import shutil
import signal
import sys
from pathlib import Path
from typing import Any

from .confine import Confinement, adopt_orphans, children
from .driver import drive, flush
from .quick_exit import exit_quickly, forget_exit_handlers

_POLL_SECONDS = 0.002


class Server:
    def __init__(self, orders: int, events: int) -> None:
        self._orders, self._events = orders, events
        self._examples: dict[int, str] = {}
        # What the import itself started.
        self._helpers = children()
        self._unread = b""

    def tell(self, **event: object) -> None:
        with contextlib.suppress(BrokenPipeError):
            os.write(self._events, json.dumps(event).encode() + b"\n")

    def serve(self) -> dict[str, Any] | None:
        """Returns an order in the process forked for it, and None in this one when there are no more."""
        while True:
            self._reap()
            if b"\n" not in self._unread:
                if select.select([self._orders], [], [], _POLL_SECONDS if self._examples else None)[0]:
                    received = os.read(self._orders, 65536)
                    if not received:
                        self._end({*self._examples, *self._helpers})
                        return None
                    self._unread += received
                continue
            line, _, self._unread = self._unread.partition(b"\n")
            order: dict[str, Any] = json.loads(line)
            pid = os.fork()
            if not pid:
                # By itself, so that it is known before its code can end this process.
                self.tell(scratch=order["scratch"], pid=os.getpid())
                os.close(self._orders)
                os.close(self._events)
                return order
            self._examples[pid] = order["scratch"]

    def _reap(self) -> None:
        for pid in list(self._examples):
            ended, status = os.waitpid(pid, os.WNOHANG)
            if ended:
                scratch = self._examples.pop(pid)
                with contextlib.suppress(OSError):
                    os.killpg(pid, signal.SIGKILL)
                self._end(set())
                self.tell(scratch=scratch, exit=-os.WTERMSIG(status) if os.WIFSIGNALED(status) else status >> 8)

    def _end(self, doomed: set[int]) -> None:
        """Those, and the orphans. A running example adopts its own, so any here are of one that has ended."""
        while True:
            for pid in doomed:
                for kill in (os.killpg, os.kill):
                    with contextlib.suppress(OSError):
                        kill(pid, signal.SIGKILL)
                with contextlib.suppress(OSError):
                    os.waitpid(pid, 0)
            doomed = children() - self._helpers - set(self._examples)
            if not doomed:
                return


def _preload(names: list[str], folder: str, orders: int, events: int) -> None:
    """Meanwhile a second process watches for errbook's end. A thread would not do: a hung import may hold the GIL."""
    server, watcher = os.getpid(), os.fork()
    if not watcher:
        os.close(events)
        os.setsid()
        hangup = select.poll()
        hangup.register(orders, select.POLLHUP)
        hangup.poll()
        with contextlib.suppress(OSError):
            os.killpg(server, signal.SIGKILL)
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(0)
    for name in names:
        importlib.import_module(name)
    os.kill(watcher, signal.SIGKILL)
    with contextlib.suppress(ChildProcessError):
        os.waitpid(watcher, 0)
    flush()
    forget_exit_handlers()


def main() -> None:
    settings = json.loads(sys.argv.pop())
    for pipe in settings["pipes"]:
        os.set_inheritable(pipe, False)
    # An abort would otherwise write the whole framework to disk.
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    confinement = Confinement()
    if settings["offline"]:
        confinement.begin(settings["read_only"])
    adopt_orphans()
    if settings["preload"]:
        _preload(settings["preload"], settings["folder"], *settings["pipes"])
    # A collection in an example then neither visits nor copies the framework's objects.
    gc.freeze()
    server = Server(*settings["pipes"])
    server.tell(offline=confinement.is_offline)
    order = server.serve()
    if order is None:
        shutil.rmtree(settings["folder"], ignore_errors=True)
        os._exit(0)

    os.setsid()
    adopt_orphans()
    if settings["preload"]:
        confinement.separate(order["stand_ins"])
    confinement.drop_privileges()
    os.environ.update(order["variables"])
    os.chdir(Path(order["scratch"], "work"))
    if "tempfile" in sys.modules:
        sys.modules["tempfile"].tempdir = None  # type: ignore[attr-defined]
    if not settings["preload"]:
        drive(Path(order["scratch"], "job"))
        return
    try:
        drive(Path(order["scratch"], "job"))
    except SystemExit as request:
        exit_quickly(request.code)
    exit_quickly(0)
