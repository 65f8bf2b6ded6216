"""Verify the entries of a base, one after another."""

import shutil
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from errbook.kb.environments import lock_name, write_lock
from errbook.kb.folder import BaseFolder
from errbook.kb.records import write_records
from errbook.model import Base, Case, Entry, Environment, Example, Location, Run, Status, UsageError, did_you_mean
from errbook.verify.conda import current_platform
from errbook.verify.provision import InstallError, Interpreter, Progress, provide
from errbook.verify.recording import merged_records
from errbook.verify.session import Session

_DEVICES = {"gpu": ("a GPU", "nvidia-smi"), "ascend": ("an Ascend device", "npu-smi")}


@dataclass
class Verifier:
    folder: BaseFolder
    base: Base
    progress: Progress
    update: bool = False
    timeout: float | None = None
    _interpreters: dict[str, Interpreter | InstallError] = field(default_factory=dict)

    def select(self, names: Sequence[str]) -> list[Entry]:
        """By id, alias, framework or folder; everything if no name is given."""
        entries = [*self.base.entries.values(), *self.base.untitled]
        chosen: dict[str, Entry] = {}
        for name in names:
            wanted = found.id if (found := self.base.find(name)) else name.rstrip("/")
            path = Path(name).resolve()
            matches = [
                entry
                for entry in entries
                if wanted in (entry.id, entry.id.partition("/")[0]) or path == self.folder.root / entry.folder
            ]
            if not matches:
                hint = did_you_mean(name, self.base.entries, "an id is framework/slug or guides/slug")
                raise UsageError(f"no case or guide {name!r}; {hint}")
            chosen |= {entry.id: entry for entry in matches}
        return list(chosen.values()) if names else entries

    def verify(self, entry: Entry) -> Iterator[Run]:
        unreadable = list(self._unreadable(entry))
        yield from unreadable
        if unreadable:
            return
        if isinstance(entry, Case) and entry.unverified and not entry.examples:
            yield Run(entry.id, "case.yml", None, "skipped", entry.unverified.value, entry.unverified.location)
        runs = []
        for examples in entry.sessions:
            for run in self._run(entry, examples):
                runs.append(run)
                yield run
        if self.update:
            records = merged_records(self.base, entry, runs)
            if records != entry.records or not records:
                write_records(self.folder.root / entry.folder, records)

    def _unreadable(self, entry: Entry) -> Iterator[Run]:
        """Half-read facts would have the examples judged by the wrong standard."""
        for finding in self.base.load_errors(entry):
            where = finding.location
            if not (self.update and where.file_name == "runs.yml"):
                yield Run(entry.id, where.file_name, None, "failed", finding.message, where)

    def _run(self, entry: Entry, examples: Sequence[Example]) -> list[Run]:
        def unstarted(example: Example, status: Status, reason: str) -> Run:
            return Run(entry.id, example.name, example.environment, status, reason, example.location)

        obstacles = {example: obstacle for example in examples if (obstacle := self._obstacle(example))}
        runs = {example: unstarted(example, *obstacle) for example, obstacle in obstacles.items()}
        runnable = [example for example in examples if example not in obstacles]
        if runnable:
            interpreter = self._interpreter(self.base.environments[runnable[0].environment or ""])
            if isinstance(interpreter, InstallError):
                runs |= {example: unstarted(example, "failed", str(interpreter)) for example in runnable}
            else:
                session = Session(self.base, entry, interpreter, self.update, self.timeout)
                runs |= dict(zip(runnable, session.run(runnable), strict=True))
        return [runs[example] for example in examples]

    def _obstacle(self, example: Example) -> tuple[Status, str] | None:
        if example.skip:
            return "skipped", example.skip
        environment = self.base.environments.get(example.environment or "")
        if environment is None:
            return "failed", f"unknown environment {example.environment!r}; run `errbook check`"
        if example.device in _DEVICES and not shutil.which(_DEVICES[example.device][1]):
            return "skipped", f"needs {_DEVICES[example.device][0]}, and this machine has none"
        if example.device not in environment.devices:
            return "skipped", f"needs the device {example.device}, which {environment.name} is not built for"
        if environment.platforms and current_platform() not in environment.platforms:
            return (
                "skipped",
                f"{environment.name} exists for {', '.join(environment.platforms)}, not {current_platform()}",
            )
        faulty = next((f for f in self.base.findings if self._defines(f.location, environment)), None)
        return ("failed", str(faulty)) if faulty else None

    def _defines(self, where: Location, environment: Environment) -> bool:
        """Whether that place is within the environment's definition or its lock."""
        if where.path == self._lock_path(environment):
            return not self.update
        start = environment.location
        starts = [other.location for other in self.base.environments.values() if other.location <= where]
        return where.path == start.path and max(starts) == start

    def _lock_path(self, environment: Environment) -> str:
        return f"{self.folder.docs}/locks/{lock_name(environment.name, current_platform())}"

    def _interpreter(self, environment: Environment) -> Interpreter | InstallError:
        if environment.name not in self._interpreters:
            try:
                interpreter = self._interpreters[environment.name] = provide(environment, self.progress)
            except InstallError as error:
                self._interpreters[environment.name] = error
            else:
                if self.update and interpreter.lock and not environment.lock_for(current_platform()):
                    write_lock(self.folder.root / self._lock_path(environment), interpreter.lock)
                    locked = replace(environment, locks={**environment.locks, current_platform(): interpreter.lock})
                    self.base = replace(self.base, environments={**self.base.environments, locked.name: locked})
        return self._interpreters[environment.name]
