"""A draft with nothing in it but what to write."""

from errbook.authoring.draft import Draft
from errbook.model import Base, Language, UsageError, did_you_mean

_SCRIPTS = {
    "broken.py": "# A small, believable program that fails, with its imports. It runs alone, with no file beside it.",
    "fixed.py": "# The same program with as few lines changed as possible. Assert the result that it was after.",
}


def blank_draft(entry_id: str, language: Language, environment: str | None) -> Draft:
    title = entry_id.partition("/")[2].replace("-", " ").replace("_", " ").strip().capitalize() or entry_id
    files = {} if entry_id.startswith("guides/") else _SCRIPTS
    return Draft(id=entry_id, language=language, title=title, files=files, environment=environment)


def checked_environment(base: Base, name: str | None) -> str | None:
    if name is not None and name not in base.environments:
        of_framework = [each.name for each in base.environments.values() if each.framework == name.lower()]
        otherwise = did_you_mean(name, base.environments, "`errbook env` lists them")
        hint = f"choose from {', '.join(of_framework)}" if of_framework else otherwise
        raise UsageError(f"no environment {name!r}; {hint}")
    return name
