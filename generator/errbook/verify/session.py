"""Run the examples that share a process, and give each its verdict."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from errbook.model import Base, Entry, Example, Record, Run
from errbook.verify.conda import current_platform
from errbook.verify.judge import Fault, error_text, judge
from errbook.verify.output import same_output, without_chatter
from errbook.verify.process import Observation, observe
from errbook.verify.provision import Interpreter

DEFAULT_TIMEOUT = 60.0
_RECORDED_CHARACTERS = 20_000


@dataclass(frozen=True)
class Session:
    base: Base
    entry: Entry
    interpreter: Interpreter
    update: bool
    timeout: float | None

    def run(self, examples: Sequence[Example]) -> list[Run]:
        if examples[0].role != "block":
            return [self._script(examples[0])]
        observations = iter(self._observe(examples))
        return [self._verdict(block, list(islice(observations, len(block.statements)))) for block in examples]

    def _observe(self, examples: Sequence[Example]) -> list[Observation]:
        statements = [statement for example in examples for statement in example.statements]
        timeouts = [self.timeout or e.timeout or DEFAULT_TIMEOUT for e in examples for _ in e.statements]
        return observe(self.interpreter, examples[0].location.file_name, statements, timeouts) if statements else []

    def _script(self, script: Example) -> Run:
        """A broken script must show its fault once; a fix must hold every time."""
        broken = script.role == "broken"
        for attempt in range(1, script.tries + 1):
            observations = self._observe([script])
            run = self._verdict(script, observations, attempt)
            if (run.status == "passed") == broken or observations[0].stopped:
                break
        if script.tries == 1:
            return run
        tally = f"try {attempt} of {script.tries}" if (run.status == "passed") == broken else f"{attempt} tries"
        return replace(run, reason=f"{run.reason} ({tally})")

    def _verdict(self, example: Example, observations: list[Observation], attempt: int = 1) -> Run:
        pairs = list(zip(example.statements, observations, strict=True))
        faults = (
            replace(fault, line=fault.line or (statement.line if statement.interactive else None))
            for statement, seen in pairs
            if (fault := judge(statement, seen, symptom=example.symptom))
        )
        fault = next(faults, None)
        output = _shortened(without_chatter("".join(seen.stdout for seen in observations)))
        error = _shortened("".join(map(error_text, observations)))
        reason = "failed as described" if error else "ran to the end"
        recorded = self._recorded_output(example)
        if fault is None and recorded is not None and not same_output(recorded, output):
            reason = "printed something new, now recorded"
            if not self.update:
                fault = Fault(
                    "printed something else than was recorded; if that is right, add --update", recorded, output
                )
        platform = current_platform()
        record = Record(
            example=example.key,
            environment=example.environment or "",
            device=example.device,
            platform=platform,
            date=datetime.datetime.now(datetime.UTC).date().isoformat(),
            packages=self.interpreter.versions(
                e.code for e in self.entry.examples if e.environment == example.environment
            ),
            outcome="failed" if fault else "passed",
            hash=self.base.hash_of(example, platform),
            output=output,
            error=error,
            tries=attempt,
        )
        run = Run(self.entry.id, example.name, example.environment, "passed", reason, example.location, record=record)
        if fault is None:
            return run
        where = replace(example.location, line=fault.line or example.location.line)
        return replace(
            run, status="failed", reason=fault.reason, location=where, expected=fault.expected, actual=fault.actual
        )

    def _recorded_output(self, example: Example) -> str | None:
        if example.role not in ("fixed", "workaround"):
            return None
        same = (example.key, example.environment, example.device, "passed")
        return next(
            (r.output for r in self.entry.records if (r.example, r.environment, r.device, r.outcome) == same), None
        )


def _shortened(text: str) -> str:
    # A tab would make YAML write the whole text as one quoted line.
    text, half = text.strip("\n").expandtabs(4), _RECORDED_CHARACTERS // 2
    return text if len(text) <= _RECORDED_CHARACTERS else f"{text[:half]}\n[…]\n{text[-half:]}"
