from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    """The plugin's options in mkdocs.yml."""

    include_bundled: bool = False
    redact: tuple[str, ...] = ()
    """Regular expressions for what else is private here."""
    keep: tuple[str, ...] = ()
    """And for what only looks private."""
