"""Run statements in a fresh process, in a scratch folder, under limits."""

import contextlib
import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import psutil

from errbook.logs.clean import without_controls
from errbook.model import Statement
from errbook.verify.provision import Interpreter

MAX_OUTPUT_BYTES = 5_000_000
MAX_RESIDENT_BYTES = 8_000_000_000
_POLL_SECONDS = 0.05
# TensorFlow quotes the whole stack within its messages.
_DRIVER_FRAME = re.compile(r'^ *File "/scratch.job.driver\.py".*\n.*\n', re.MULTILINE)
# Windows cannot start Python without SYSTEMROOT, and old OpenBLAS builds must be told of new processors.
_INHERITED = ("SYSTEMROOT", "OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


@dataclass(frozen=True)
class Raised:
    causes: tuple[tuple[str, str], ...]
    """Type and message of the exception, then of those that it wraps."""
    traceback: str
    line: int | None
    """The last line of the author's own file that was running."""
    asserted: bool


@dataclass(frozen=True)
class Observation:
    """What one statement did."""

    stdout: str = ""
    stderr: str = ""
    raised: Raised | None = None
    exit_code: int = 0
    """Negative for a signal."""
    stopped: str | None = None
    """Why it was not allowed to finish, or to begin."""

    @property
    def crash(self) -> str | None:
        """How the process died, if it did."""
        if self.exit_code < 0:
            return signal.strsignal(-self.exit_code) or f"signal {-self.exit_code}"
        return f"exit status {self.exit_code}" if self.exit_code else None


def observe(
    interpreter: Interpreter, file_name: str, statements: Sequence[Statement], timeouts: Sequence[float]
) -> list[Observation]:
    """The statements share a namespace, and each has its own time limit."""
    with tempfile.TemporaryDirectory(prefix="errbook-", ignore_cleanup_errors=True) as name:
        scratch = Path(name).resolve()
        _prepare(scratch, file_name, statements)
        try:
            with (scratch / "job" / "start.err").open("wb") as start_errors:
                process = subprocess.Popen(
                    [interpreter.python, scratch / "job" / "driver.py"],
                    cwd=scratch / "work",
                    env=_variables(interpreter, scratch),
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=start_errors,
                    start_new_session=True,
                )
        except (OSError, ValueError) as error:
            return [Observation(stopped=f"could not start {interpreter.python}: {error}")] * len(statements)
        try:
            stopped = _watch(process, scratch / "job", timeouts)
        finally:
            _end(process)
        return _Results(scratch, interpreter).read(len(statements), process.returncode, stopped)


def _prepare(scratch: Path, file_name: str, statements: Sequence[Statement]) -> None:
    for name in ("job", "work", "home", "tmp"):
        (scratch / name).mkdir()
    source = ""
    for statement in statements:
        source += "\n" * (statement.line - 1 - source.count("\n")) + statement.code
    # Graph modes read a function's source back from its file.
    (scratch / "work" / file_name).write_text(source, encoding="utf-8")
    steps = [{"code": s.code, "line": s.line, "interactive": s.interactive} for s in statements]
    job = {"file": file_name, "source": source, "steps": steps}
    (scratch / "job" / "job.json").write_text(json.dumps(job), encoding="utf-8")
    shutil.copy(Path(__file__).with_name("driver.py"), scratch / "job")


def _variables(interpreter: Interpreter, scratch: Path) -> dict[str, str]:
    return {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        **dict.fromkeys(("HOME", "USERPROFILE"), str(scratch / "home")),
        **dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(scratch / "tmp")),
        "LANG": "C.UTF-8",
        "PYTHONUTF8": "1",
        "PYTHONUNBUFFERED": "1",
        "PYTHONHASHSEED": "0",
        **interpreter.variables,
    }


def _watch(process: subprocess.Popen[bytes], job: Path, timeouts: Sequence[float]) -> str | None:
    step, started = 0, time.monotonic()
    while True:
        with contextlib.suppress(subprocess.TimeoutExpired):
            process.wait(_POLL_SECONDS)
        if sum(file.stat().st_size for file in job.glob("*.[oe][ur][tr]")) > MAX_OUTPUT_BYTES:
            return f"printed more than {MAX_OUTPUT_BYTES // 10**6} MB"
        if process.returncode is not None:
            return None
        while step + 1 < len(timeouts) and (job / f"{step}.json").exists():
            step, started = step + 1, time.monotonic()
        if time.monotonic() - started > timeouts[step]:
            return f"timed out after {timeouts[step]:g} s"
        # A limit on address space would break frameworks that reserve far more than they use.
        if _resident_bytes(process) > MAX_RESIDENT_BYTES:
            return f"used more than {MAX_RESIDENT_BYTES // 10**9} GB of memory"


def _family(process: subprocess.Popen[bytes]) -> list[psutil.Process]:
    try:
        leader = psutil.Process(process.pid)
        return [leader, *leader.children(recursive=True)]
    except psutil.Error:
        return []


def _resident_bytes(process: subprocess.Popen[bytes]) -> int:
    total = 0
    for member in _family(process):
        with contextlib.suppress(psutil.Error):
            total += member.memory_info().rss
    return total


def _end(process: subprocess.Popen[bytes]) -> None:
    for member in _family(process) if process.returncode is None else ():
        with contextlib.suppress(psutil.Error):
            member.kill()
    if hasattr(os, "killpg"):
        # Children that outlived their parent are still in its group.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
    process.wait()


@dataclass(frozen=True)
class _Results:
    scratch: Path
    interpreter: Interpreter

    def read(self, count: int, exit_code: int, stopped: str | None) -> list[Observation]:
        observations = []
        for step in range(count):
            finished = (self.scratch / "job" / f"{step}.json").exists()
            stdout, stderr = self._text(f"{step}.out"), self._text("start.err") + self._text(f"{step}.err")
            raised = self._raised(step) if finished else None
            if finished and step + 1 < count:
                observations.append(Observation(stdout, stderr, raised))
                continue
            # The last statement to run also answers for how the process ended.
            observations.append(Observation(stdout, stderr, raised, 0 if stopped else exit_code, stopped))
            break
        unreached = Observation(stopped="was not reached: the process ended in an earlier example")
        return observations + [unreached] * (count - len(observations))

    def _raised(self, step: int) -> Raised | None:
        failure = json.loads((self.scratch / "job" / f"{step}.json").read_bytes())
        if failure is None:
            return None
        causes = tuple((cause["type"], self._cleaned(cause["message"])) for cause in failure["causes"])
        return Raised(causes, self._cleaned(failure["traceback"]), failure["line"], failure["asserted"])

    def _text(self, name: str) -> str:
        try:
            with (self.scratch / "job" / name).open("rb") as file:
                return self._cleaned(file.read(MAX_OUTPUT_BYTES).decode(errors="replace"))
        except FileNotFoundError:
            return ""

    def _cleaned(self, text: str) -> str:
        """Without this machine's paths, so that a record is the same wherever it was made."""
        folders = {
            f"{self.scratch / 'work'}{os.sep}": "",
            str(self.scratch / "home"): "~",
            str(self.scratch): "/scratch",
            **{f"{prefix}{os.sep}": "/env/" for prefix in self.interpreter.prefixes},
            f"{Path.home()}{os.sep}": "~/",
        }
        for folder, replacement in folders.items():
            if len(folder) > len("/usr/"):
                text = text.replace(folder, replacement)
        text = _DRIVER_FRAME.sub("", text)
        text = without_controls(text.replace("\r\n", "\n")).encode(errors="replace").decode()
        return "\n".join(line.rstrip() for line in text.split("\n"))
