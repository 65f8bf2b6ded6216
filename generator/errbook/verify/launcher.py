"""Start examples' processes: by forking a server that has imported their framework, or plainly on Windows."""

import contextlib
import json
import os
import queue
import shutil
import subprocess
import tempfile
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Protocol

from errbook.verify.family import kill_family
from errbook.verify.interpreter import Interpreter
from errbook.verify.observation import Observation
from errbook.verify.scratch import OWN_FOLDERS, Results, Scratch, temporary_folder

# Windows cannot start Python without SYSTEMROOT, and old OpenBLAS builds must be told of new processors.
_INHERITED = ("SYSTEMROOT", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")
_SETTINGS = {"LANG": "C.UTF-8", "PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "PYTHONHASHSEED": "0"}
_GRACE_SECONDS = 10


class LostError(Exception):
    """The process that starts and reaps examples is gone."""


class Child(Protocol):
    pid: int

    def wait(self, timeout: float) -> int:
        """Its exit code. Raises `subprocess.TimeoutExpired` while it runs."""


class Launcher:
    """A new interpreter for each example."""

    is_offline = False
    _START = "import pathlib\nfrom errbook_inside.driver import drive\n\ndrive(pathlib.Path.cwd().parent / 'job')\n"

    def __init__(self, interpreter: Interpreter, device: str) -> None:
        self._interpreter, self._device = interpreter, device
        self._resources = contextlib.ExitStack()
        self._folder = self._resources.enter_context(temporary_folder("errbook-"))
        self._own = Scratch(Path(tempfile.mkdtemp(prefix="", dir=self._folder)))
        shutil.copytree(Path(__file__).with_name("inside"), self._own.job / "errbook_inside")
        (self._own.job / "start.py").write_text(self._START, encoding="utf-8")

    @contextlib.contextmanager
    def scratch(self) -> Iterator[Scratch]:
        with temporary_folder("", self._folder) as root:
            yield Scratch(root)

    def start(self, scratch: Scratch) -> Child:
        return self._spawn(scratch)

    def end(self, child: Child) -> None:
        """With its children, whether or not it has exited."""
        kill_family(child.pid)
        child.wait(_GRACE_SECONDS)

    def results(self, scratch: Scratch) -> Results:
        disguises = {
            **scratch.disguises,
            **self._own.disguises,
            **{f"{prefix}{os.sep}": "/env/" for prefix in self._interpreter.prefixes},
            f"{Path.home()}{os.sep}": "~/",
        }
        return Results(scratch, disguises, self._opening(scratch))

    def close(self) -> None:
        self._resources.close()

    def _opening(self, scratch: Scratch) -> Observation:
        return Observation(scratch.text("start.out"), scratch.text("start.err"))

    def _spawn(self, scratch: Scratch, *arguments: str, pipes: Sequence[int] = ()) -> subprocess.Popen[bytes]:
        variables = {
            **{name: os.environ[name] for name in _INHERITED if name in os.environ},
            **scratch.variables,
            **_SETTINGS,
            **self._interpreter.variables,
            # A framework takes a GPU that it can see, and the record would still say CPU.
            **({"CUDA_VISIBLE_DEVICES": ""} if self._device == "cpu" else {}),
        }
        with (scratch.job / "start.out").open("wb") as out, (scratch.job / "start.err").open("wb") as errors:
            return subprocess.Popen(
                [self._interpreter.python, self._own.job / "start.py", *arguments],
                cwd=scratch.root / "work",
                env=variables,
                stdin=subprocess.DEVNULL,
                stdout=out,
                stderr=errors,
                pass_fds=pipes,
                start_new_session=True,
            )


class _Fork:
    pid = 0

    def __init__(self) -> None:
        self.events: queue.SimpleQueue[dict[str, Any] | None] = queue.SimpleQueue()
        self.exit_code: int | None = None

    def next_event(self, timeout: float) -> dict[str, Any]:
        try:
            event = self.events.get(timeout=timeout)
        except queue.Empty:
            raise subprocess.TimeoutExpired("an example", timeout) from None
        if event is None:
            self.events.put(None)
            raise LostError
        return event

    def wait(self, timeout: float) -> int:
        if self.exit_code is None:
            self.exit_code = int(self.next_event(timeout)["exit"])
        return self.exit_code


class ForkServer(Launcher):
    """Runs inside/server.py. Several threads may start examples at once."""

    _START = "from errbook_inside.server import main\n\nmain()\n"

    def __init__(self, interpreter: Interpreter, device: str, preload: Sequence[str], *, offline: bool) -> None:
        super().__init__(interpreter, device)
        (their_orders, orders), (events, their_events) = os.pipe(), os.pipe()
        self._orders, self._events = os.fdopen(orders, "wb", buffering=0), os.fdopen(events, "rb")
        pipes = (their_orders, their_events)
        settings = {"pipes": pipes, "folder": str(self._folder), "preload": preload, "offline": offline}
        try:
            arguments = json.dumps(settings | {"read_only": interpreter.read_only})
            self.process = self._spawn(self._own, arguments, pipes=pipes)
        except (OSError, ValueError):
            self._orders.close()
            self._events.close()
            super().close()
            raise
        finally:
            os.close(their_orders)
            os.close(their_events)
        self._forks: dict[str, _Fork] = {}
        self._printed: Observation | None = None
        self._has_answered, self.is_lost = threading.Event(), False
        threading.Thread(target=self._listen, daemon=True).start()

    @property
    def has_imported(self) -> bool:
        return self._printed is not None

    def has_answered(self, timeout: float) -> bool:
        """Whether its import is over, one way or the other."""
        return self._has_answered.wait(timeout)

    def output_bytes(self) -> int:
        return self._own.output_bytes()

    def start(self, scratch: Scratch) -> Child:
        fork = self._forks[str(scratch.root)] = _Fork()
        folders = {str(self._own.root / name): str(scratch.root / name) for name in OWN_FOLDERS}
        order = {"scratch": str(scratch.root), "variables": scratch.variables, "stand_ins": folders}
        try:
            if not self.has_answered(_GRACE_SECONDS * 6) or self.is_lost:
                raise LostError
            for source, copy in folders.items():
                # What the import put there, such as ~/.keras, the example would have had.
                with contextlib.suppress(OSError):
                    shutil.copytree(source, copy, symlinks=True, dirs_exist_ok=True)
            self._orders.write(json.dumps(order).encode() + b"\n")
            fork.pid = fork.next_event(_GRACE_SECONDS)["pid"]
        except (OSError, ValueError, KeyError, subprocess.TimeoutExpired):
            self.give_up()
            raise LostError from None
        return fork

    def end(self, child: Child) -> None:
        if isinstance(child, _Fork) and child.exit_code is None:
            try:
                super().end(child)
            except subprocess.TimeoutExpired:
                self.give_up()
                raise LostError from None

    def close(self) -> None:
        self._orders.close()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_GRACE_SECONDS if self._has_answered.is_set() and not self.is_lost else 0)
        self.give_up()
        super().close()

    def give_up(self) -> None:
        self.is_lost = True
        self._has_answered.set()
        if self.process.returncode is None:
            kill_family(self.process.pid)
            self.process.wait()

    def _opening(self, scratch: Scratch) -> Observation:
        return self._printed or super()._opening(self._own)

    def _listen(self) -> None:
        with self._events:
            for event in map(json.loads, self._events):
                if "offline" in event:
                    self.is_offline, self._printed = event["offline"], self._opening(self._own)
                    self._has_answered.set()
                else:
                    self._forks[event["scratch"]].events.put(event)
        self.is_lost = True
        self._has_answered.set()
        for fork in list(self._forks.values()):
            fork.events.put(None)
