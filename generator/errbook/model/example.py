from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from errbook.model.digest import digest
from errbook.model.finding import Location

Role = Literal["broken", "fixed", "workaround", "block"]


@dataclass(frozen=True)
class Signature:
    """An error as it is printed, with `<name>` where the text varies."""

    message: str
    type: str | None = None
    location: Location = Location("")  # noqa: RUF009

    def __str__(self) -> str:
        return f"{self.type}: {self.message}".removesuffix(": ") if self.type else self.message

    @property
    def shown(self) -> str:
        """For readers, who need not know that `<<` stands for `<`."""
        return str(self).replace("<<", "<")


@dataclass(frozen=True)
class Statement:
    """Code that is run in one go, and what its author says must happen."""

    code: str
    line: int
    interactive: bool = False
    """Typed at a `>>>` prompt, so the value of an expression is printed."""
    output: str | None = None
    errors: tuple[Signature, ...] = ()
    """It must fail with one of these."""


@dataclass(frozen=True)
class Example:
    """A case's script, or a fenced block of Python in Markdown."""

    location: Location
    role: Role
    statements: tuple[Statement, ...]
    environment: str | None
    device: str = "cpu"
    skip: str | None = None
    symptom: bool = False
    """Failing its own `assert` counts as showing the fault."""
    tries: int = 1
    timeout: float | None = None
    fresh: bool = False
    """It must not be forked from a process that has imported its framework."""
    ordinal: int = 0
    """A block's number within its file."""
    after: str = ""
    """The digest of the block that ran before it in the same namespace."""

    @property
    def name(self) -> str:
        file_name = self.location.file_name
        return f"{file_name}:{self.location.line}" if self.role == "block" else file_name

    @property
    def key(self) -> str:
        """Its name in runs.yml, which an edit of the prose around a block must not change."""
        file_name = self.location.file_name
        return f"{file_name}#{self.ordinal}" if self.role == "block" else file_name

    @property
    def code(self) -> str:
        return "".join(statement.code for statement in self.statements)

    @cached_property
    def digest(self) -> str:
        statements = [
            (s.code, s.interactive, s.output, [(error.type, error.message) for error in s.errors])
            for s in self.statements
        ]
        return digest(self.role, statements, self.environment, self.device, self.symptom, self.tries, self.after)
