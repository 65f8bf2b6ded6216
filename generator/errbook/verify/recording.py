"""What runs.yml should hold after a run."""

from collections.abc import Sequence
from dataclasses import replace

from errbook.model import Base, Entry, Record, Run
from errbook.verify.output import same_output


def merged_records(base: Base, entry: Entry, runs: Sequence[Run]) -> tuple[Record, ...]:
    """New records for what ran, the old ones for what could not, and none for what is gone."""
    fresh = {run.record.example: run.record for run in runs if run.record}
    records = []
    for example in entry.examples:
        standing, new = base.standing(entry, example), fresh.get(example.key)
        old = standing.record
        if old and (new is None or _says_the_same(old, new)):
            records.append(replace(old, example=example.key))
        elif new:
            records.append(new)
    return tuple(records)


def _says_the_same(old: Record, new: Record) -> bool:
    """A new date alone is not worth a diff."""
    same_facts = (old.hash, old.outcome, dict(old.packages)) == (new.hash, new.outcome, dict(new.packages))
    return same_facts and same_output(old.output, new.output) and same_output(old.error, new.error)
