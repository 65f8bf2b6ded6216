from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from errbook.model.digest import digest
from errbook.model.finding import Location


@dataclass(frozen=True)
class CondaPin:
    file: str
    """The archive within conda-forge, such as `linux-64/python-3.8.20-h4a871b0_2_cpython.conda`."""
    sha256: str
    size: int
    noarch: str | None = None

    @property
    def name_version_build(self) -> list[str]:
        return self.file.partition("/")[2].removesuffix(".conda").removesuffix(".tar.bz2").rsplit("-", 2)


@dataclass(frozen=True)
class PypiPin:
    name: str
    version: str
    sha256: tuple[str, ...]
    size: int = 0
    """Of its largest file; 0 if the index did not say."""


@dataclass(frozen=True)
class Lock:
    """Every package of one environment on one platform."""

    definition: str
    """The digest of the requirements that it was resolved from."""
    conda: tuple[CondaPin, ...]
    pypi: tuple[PypiPin, ...]

    @cached_property
    def digest(self) -> str:
        return digest([pin.file for pin in self.conda], [(pin.name, pin.version) for pin in self.pypi])

    @property
    def versions(self) -> dict[str, str]:
        conda = (pin.name_version_build for pin in self.conda)
        return {name: version for name, version, _ in conda} | {pin.name: pin.version for pin in self.pypi}


@dataclass(frozen=True)
class Environment:
    name: str
    location: Location
    python: str = ""
    conda: tuple[str, ...] = ()
    pypi: tuple[str, ...] = ()
    cutoff: str | None = None
    variables: Mapping[str, str] = field(default_factory=dict)
    platforms: tuple[str, ...] = ()
    """Empty for every platform."""
    devices: tuple[str, ...] = ("cpu",)
    locks: Mapping[str, Lock] = field(default_factory=dict)
    """By platform."""
    framework: str | None = None
    """Environments with the same one are versions of each other."""

    @cached_property
    def definition(self) -> str:
        return digest(self.python, self.conda, self.pypi, self.cutoff)

    def lock_for(self, platform: str) -> Lock | None:
        lock = self.locks.get(platform)
        return lock if lock and lock.definition == self.definition else None

    def digest_on(self, platform: str) -> str:
        """Per platform, so that locking a second one leaves the records of the first fresh."""
        lock = self.lock_for(platform)
        return digest(self.definition, dict(self.variables), lock.digest if lock else None)


HOST = Environment("host", Location(""), devices=("cpu", "gpu", "ascend"))
"""The Python that runs errbook."""
