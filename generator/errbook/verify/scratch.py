"""An example's folders: the job that goes in, and the observations that come out."""

import contextlib
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from errbook.logs.clean import without_controls
from errbook.model import Statement
from errbook.verify.observation import Observation, Raised

MAX_OUTPUT_BYTES = 5_000_000
OWN_FOLDERS = ("work", "home", "tmp")
# TensorFlow quotes the whole stack within its messages.
_OUR_FRAME = re.compile(r'^ *File "/scratch.job.[^"]+\.py".*\n(?:(?! *File ").*\n)?', re.MULTILINE)


@contextlib.contextmanager
def temporary_folder(prefix: str, parent: Path | None = None) -> Iterator[Path]:
    folder = tempfile.TemporaryDirectory(prefix=prefix, dir=parent, ignore_cleanup_errors=True)
    try:
        yield Path(folder.name).resolve()
    finally:
        try:
            folder.cleanup()
        except RecursionError:
            # Python 3.11 cannot delete folders that are nested a thousand deep.
            subprocess.run([shutil.which("rm", path=os.defpath) or "rm", "-rf", folder.name], check=False)


@dataclass(frozen=True)
class Scratch:
    root: Path

    def __post_init__(self) -> None:
        for name in ("job", *OWN_FOLDERS):
            (self.root / name).mkdir()

    @property
    def job(self) -> Path:
        return self.root / "job"

    @property
    def variables(self) -> dict[str, str]:
        homes = dict.fromkeys(("HOME", "USERPROFILE"), str(self.root / "home"))
        return homes | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self.root / "tmp"))

    @property
    def disguises(self) -> dict[str, str]:
        """What a record says in place of these folders."""
        return {f"{self.root / 'work'}{os.sep}": "", str(self.root / "home"): "~", str(self.root): "/scratch"}

    def write_job(self, file_name: str, statements: Sequence[Statement]) -> None:
        source = ""
        for statement in statements:
            source += "\n" * (statement.line - 1 - source.count("\n")) + statement.code
        # Graph modes read a function's source back from its file.
        (self.root / "work" / file_name).write_text(source, encoding="utf-8")
        steps = [{"code": s.code, "line": s.line, "interactive": s.interactive} for s in statements]
        job = {"file": file_name, "source": source, "steps": steps}
        (self.job / "job.json").write_text(json.dumps(job), encoding="utf-8")

    def has_finished(self, step: int) -> bool:
        return os.path.exists(self.job / f"{step}.json")  # noqa: PTH110

    def output_bytes(self) -> int:
        try:
            return sum(file.stat().st_size for file in self.job.iterdir() if file.suffix in (".out", ".err"))
        except OSError:
            return 0

    def text(self, name: str) -> str:
        with contextlib.suppress(OSError), (self.job / name).open("rb") as file:
            return file.read(MAX_OUTPUT_BYTES).decode(errors="replace")
        return ""


@dataclass(frozen=True)
class Results:
    scratch: Scratch
    disguises: Mapping[str, str]
    opening: Observation
    """What the process printed before the first statement, as it imported what that would have."""

    def read(self, count: int, exit_code: int, stopped: str | None, *, hung: bool = False) -> list[Observation]:
        observations = []
        for step in range(count):
            before, finished = Observation() if step else self.opening, self.scratch.has_finished(step)
            stdout = self._cleaned(before.stdout + self.scratch.text(f"{step}.out"))
            stderr = self._cleaned(before.stderr + self.scratch.text(f"{step}.err"))
            try:
                raised = self._raised(step) if finished else None
            except (ValueError, LookupError, TypeError):
                raised, finished, stopped = None, False, "overwrote errbook's files in its scratch folder"
            if finished and step + 1 < count:
                observations.append(Observation(stdout, stderr, raised))
                continue
            # The last statement to run also answers for how the process ended.
            observations.append(Observation(stdout, stderr, raised, 0 if stopped else exit_code, stopped, hung))
            break
        unreached = Observation(stopped="was not reached: the process ended in an earlier example")
        return observations + [unreached] * (count - len(observations))

    def _raised(self, step: int) -> Raised | None:
        failure = json.loads(self.scratch.text(f"{step}.json"))
        if failure is None:
            return None
        causes = tuple((cause["type"], self._cleaned(cause["message"])) for cause in failure["causes"])
        return Raised(causes, self._cleaned(failure["traceback"]), failure["line"], failure["asserted"])

    def _cleaned(self, text: str) -> str:
        """Without this machine's paths, so that a record is the same wherever it was made."""
        for folder, replacement in self.disguises.items():
            if len(folder) > len("/usr/"):
                text = text.replace(folder, replacement)
        text = _OUR_FRAME.sub("", text)
        text = without_controls(text.replace("\r\n", "\n")).encode(errors="replace").decode()
        # Of a progress bar, only the last drawing is the same on every run.
        return "\n".join(line.rstrip().rpartition("\r")[2] for line in text.split("\n"))
