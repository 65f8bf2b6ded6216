"""Run statements in a process of their own, under limits."""

import contextlib
import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from errbook.model import Example
from errbook.verify.family import uses_more_than
from errbook.verify.imports import preloadable
from errbook.verify.interpreter import Interpreter
from errbook.verify.launcher import Child, ForkServer, Launcher, LostError
from errbook.verify.observation import Observation
from errbook.verify.options import Options
from errbook.verify.scratch import MAX_OUTPUT_BYTES, Scratch
from errbook.wording.layout import size_text

DEFAULT_TIMEOUT = 60.0
_POLL_SECONDS = 0.05
_TIMED_OUT = "timed out after"
_CAN_FORK = hasattr(os, "fork")
# macOS forbids a forked process the system libraries that its parent has used.
_CAN_PRELOAD = sys.platform == "linux"

Preload = tuple[str, ...]
"""The packages that a server imports before it forks. With none, an example has a fresh interpreter."""


class CancelledError(Exception):
    pass


def preload_for(examples: Sequence[Example], options: Options) -> Preload:
    first = examples[0]
    # Forks share the state of random generators, which would make every try the same. Drivers do not survive a fork.
    needs_fresh = options.fresh or first.fresh or first.tries > 1 or first.device != "cpu"
    return () if needs_fresh or not _CAN_PRELOAD or not first.statements else preloadable(first.statements[0].code)


@dataclass
class Processes:
    """Keeps the servers of a run. Any thread may use it."""

    options: Options
    progress: Callable[[str], None]
    cancelled: threading.Event = field(default_factory=threading.Event)
    _servers: dict[tuple[Interpreter, Preload], list[ForkServer]] = field(default_factory=dict)
    """The last of each list is the one in use."""
    _lock: threading.Lock = field(default_factory=threading.Lock)
    _has_warned: bool = False

    def observe(self, interpreter: Interpreter, examples: Sequence[Example], preload: Preload) -> list[Observation]:
        """Their statements share a namespace, and each has its own time limit."""
        timeouts = [self.options.timeout or e.timeout or DEFAULT_TIMEOUT for e in examples for _ in e.statements]
        if not timeouts:
            return []
        try:
            # The import's own failure, or a neighbour that killed the server, leaves a fresh process to decide.
            with contextlib.suppress(LostError):
                if preload and (server := self._server(interpreter, preload, max(DEFAULT_TIMEOUT, *timeouts))):
                    return self._run(server, examples, timeouts)
            with self._fresh(interpreter, examples[0].device) as launcher:
                try:
                    return self._run(launcher, examples, timeouts)
                except LostError:
                    with launcher.scratch() as scratch:
                        said = launcher.results(scratch).read(1, 0, None)[0].stderr.strip().rpartition("\n")[2]
                    if isinstance(launcher, ForkServer) and launcher.has_imported:
                        return [Observation(stopped="ended the process that started it")] * len(timeouts)
        except (OSError, ValueError) as error:
            said = str(error)
        return [Observation(stopped=f"could not start {interpreter.python}: {said}", unstarted=True)] * len(timeouts)

    def release(self, interpreter: Interpreter, preload: Preload) -> None:
        """Ends a server that no example is using."""
        with self._lock:
            servers = self._servers.pop((interpreter, preload), [])
        for server in servers:
            server.close()

    def close(self) -> None:
        for key in list(self._servers):
            self.release(*key)

    @contextlib.contextmanager
    def _fresh(self, interpreter: Interpreter, device: str) -> Iterator[Launcher]:
        offline = not self.options.allow_network
        launcher = ForkServer(interpreter, device, (), offline=offline) if _CAN_FORK else Launcher(interpreter, device)
        with contextlib.closing(launcher):
            yield launcher

    def _server(self, interpreter: Interpreter, preload: Preload, timeout: float) -> ForkServer | None:
        with self._lock:
            servers = self._servers.setdefault((interpreter, preload), [])
            # A server that an example killed is replaced. One whose import failed would only fail again.
            if not servers or (servers[-1].is_lost and servers[-1].has_imported):
                servers.append(ForkServer(interpreter, "cpu", preload, offline=not self.options.allow_network))
            server = servers[-1]
        deadline = time.monotonic() + timeout
        while not server.has_answered(_POLL_SECONDS):
            if time.monotonic() > deadline or self._excess(server.process.pid, server.output_bytes()):
                server.give_up()
        return None if server.is_lost else server

    def _run(self, launcher: Launcher, examples: Sequence[Example], timeouts: Sequence[float]) -> list[Observation]:
        with launcher.scratch() as scratch:
            scratch.write_job(examples[0].location.file_name, [s for example in examples for s in example.statements])
            child = launcher.start(scratch)
            try:
                stopped = self._watch(child, scratch, timeouts)
            finally:
                launcher.end(child)
            if not (launcher.is_offline or self.options.allow_network or self._has_warned):
                self._has_warned = True
                self.progress("this system does not let errbook cut off the network, so examples can use it")
            hung = bool(stopped and stopped.startswith(_TIMED_OUT))
            return launcher.results(scratch).read(len(timeouts), child.wait(0), stopped, hung=hung)

    def _watch(self, child: Child, scratch: Scratch, timeouts: Sequence[float]) -> str | None:
        step, started = 0, time.monotonic()
        while True:
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.wait(_POLL_SECONDS)
                return self._excess(None, scratch.output_bytes())
            if excess := self._excess(child.pid, scratch.output_bytes()):
                return excess
            while step + 1 < len(timeouts) and scratch.has_finished(step):
                step, started = step + 1, time.monotonic()
            if time.monotonic() - started > timeouts[step]:
                return f"{_TIMED_OUT} {timeouts[step]:g} s"

    def _excess(self, pid: int | None, output_bytes: int) -> str | None:
        if self.cancelled.is_set():
            raise CancelledError
        if output_bytes > MAX_OUTPUT_BYTES:
            return f"printed more than {MAX_OUTPUT_BYTES // 10**6} MB"
        # A limit on address space would break frameworks that reserve far more than they use.
        if pid and uses_more_than(pid, self.options.memory):
            return f"used more than {size_text(self.options.memory)} of memory"
        return None
