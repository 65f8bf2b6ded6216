"""Merge a run's records into runs.yml."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import filelock

from errbook.kb.cache import cache_folder
from errbook.kb.records import Records, salvage_records, write_records
from errbook.logs.signature import words_of
from errbook.model import Base, Entry, Example, Record, Run
from errbook.verify.output import same_output, without_chatter


def record_runs(root: Path, base: Base, entry: Entry, runs: Sequence[Run]) -> list[Record]:
    """Returns the stale records of other versions that it dropped."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    # Read again, and in turn: another shard may have written since the base was loaded.
    with filelock.FileLock(cache_folder() / "records.lock"):
        old, is_sound = salvage_records(root, entry.folder)
        own = [run.record for run in runs if run.record and not run.matrix]
        others = [run.record for run in runs if run.record and run.matrix]
        new = Records(_in_own_environment(base, entry, old.runs, own), _in_others(base, entry, old.matrix, others))
        if new != old or not is_sound:
            write_records(root / entry.folder, new)
    kept = {(record.example, record.environment) for record in new.matrix}
    return [record for record in old.matrix if (record.example, record.environment) not in kept]


def _in_own_environment(base: Base, entry: Entry, old: Sequence[Record], new: Sequence[Record]) -> tuple[Record, ...]:
    examples = entry.examples
    stale = [record for record in old if not any(base.fits(record, example) for example in examples)]
    kept: list[Record] = []
    for example in examples:
        fitting = _merged(base, example, example.environment, old, (r for r in new if r.example == example.key))
        # A stale record stays, to say so, until its example is run again on that kind of device.
        renewed = {record.device for record in fitting} | ({"cpu"} if fitting or example.skip else set())
        leftovers = (record for record in stale if record.example == example.key and record.device not in renewed)
        kept += [*(replace(record, example=example.key) for record in fitting), *_latest(leftovers).values()]
    return tuple(kept)


def _in_others(base: Base, entry: Entry, old: Sequence[Record], new: Sequence[Record]) -> tuple[Record, ...]:
    """Stale ones go, so that editing a script does not oblige its author to install every version."""
    kept: list[Record] = []
    for script in entry.scripts:
        for other in base.other_versions(entry, script):
            theirs = [r for r in old if (r.example, r.environment) == (script.key, other.name)]
            from_elsewhere = _latest(record for record in theirs if not record.is_repeatable)
            kept += _merged(base, script, other.name, theirs, new) or from_elsewhere.values()
    return tuple(kept)


def _merged(
    base: Base, example: Example, environment: str | None, old: Iterable[Record], new: Iterable[Record]
) -> list[Record]:
    """Those that fit, one for each kind of machine."""
    records = _latest(record for record in old if base.fits(record, example, environment))
    for machine, record in _latest(record for record in new if base.fits(record, example, environment)).items():
        if machine not in records or not _says_the_same(example, records[machine], record):
            records[machine] = record
    locked = {record.device for record in records.values() if not record.own_interpreter}
    # What CI can repeat needs no second witness.
    return [r for _, r in sorted(records.items()) if not (r.own_interpreter and r.device == "cpu" and "cpu" in locked)]


def _latest(records: Iterable[Record]) -> dict[tuple[bool, str, str], Record]:
    return {(r.own_interpreter, r.device, r.platform): r for r in sorted(records, key=lambda record: record.date)}


def _says_the_same(example: Example, old: Record, new: Record) -> bool:
    """A new date is not worth a diff, nor are the process ids and timings in an error."""
    if (old.outcome, dict(old.packages)) != (new.outcome, dict(new.packages)):
        return False
    if example.role == "broken":
        # An intermittent fault shows in another way each time.
        return example.tries > 1 or _words(old.error) == _words(new.error)
    return same_output(old.output, new.output) and _words(old.error) == _words(new.error)


def _words(error: str) -> list[str]:
    return [word.text.strip("0123456789") for word in words_of(without_chatter(error))]
