"""runs.yml."""

from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from errbook.kb.files import Reader, write_whole
from errbook.kb.schema import RecordKeys, RunsFile
from errbook.kb.validate import read_keys
from errbook.kb.yaml_file import dump_yaml
from errbook.model import Record


def read_records(reader: Reader, folder: str) -> tuple[Record, ...]:
    read = read_keys(reader, f"{folder}/runs.yml", RunsFile)
    if read is None:
        return ()
    return tuple(
        Record(**run.model_dump(mode="json"), location=read.document.at("runs", number))
        for number, run in enumerate(read.keys.runs)
    )


def write_records(folder: Path, records: Sequence[Record]) -> None:
    if not records:
        (folder / "runs.yml").unlink(missing_ok=True)
        return
    runs = [
        RecordKeys(**{name: value for name, value in asdict(record).items() if name != "location"})
        for record in records
    ]
    content = RunsFile(runs=runs).model_dump(mode="json", exclude_defaults=True)
    write_whole(folder / "runs.yml", dump_yaml(content, comment="Written by `errbook verify --update`. Do not edit."))
