"""What the commands that write drafts print."""

from collections.abc import Callable
from pathlib import Path

from errbook.cli import console
from errbook.logs.redact import Redactor, replacements

Say = Callable[[str], None]


def shown(path: Path) -> str:
    here = Path.cwd().resolve()
    return str(path.relative_to(here) if path.is_relative_to(here) else path)


def say_replacements(redactor: Redactor | None, say: Say) -> None:
    for replacement in replacements(redactor) if redactor else ():
        say(f"  redacted {replacement}")


def say_drafts_json(drafts: list[tuple[str | None, str, Path]], **more: object) -> None:
    listed = [{"source": source, "id": entry_id, "path": str(path)} for source, entry_id, path in drafts]
    console.say_json({"drafts": listed, **more})
