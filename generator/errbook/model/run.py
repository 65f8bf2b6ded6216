from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from errbook.model.finding import Location

Status = Literal["passed", "failed", "skipped"]


@dataclass(frozen=True)
class Record:
    """What runs.yml keeps of a run."""

    example: str
    environment: str
    device: str
    platform: str
    date: str
    packages: Mapping[str, str]
    outcome: Literal["passed", "failed"]
    hash: str
    output: str = ""
    error: str = ""
    tries: int = 1
    location: Location = field(default=Location(""), compare=False)


@dataclass(frozen=True)
class Run:
    """The verdict on one example."""

    id: str
    example: str
    environment: str | None
    status: Status
    reason: str
    location: Location
    expected: str | None = None
    actual: str | None = None
    record: Record | None = None
    """None if the example was never started."""
