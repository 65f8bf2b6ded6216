from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from errbook.authoring.articles.drafting import PERMISSION
from errbook.authoring.articles.importer import Imported, Importer, files_in
from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.cli.draft_text import Say, say_drafts_json, say_replacements, shown
from errbook.kb.folder import BaseFolder
from errbook.kb.load import load_base
from errbook.kb.privacy import redactor_for
from errbook.kb.turns import turn_at
from errbook.model import ErrbookError


def run(arguments: Namespace) -> int:
    folder = choose_base(arguments.kb, or_bundled=False, needs_docs=False)
    with turn_at(folder.root, console.note):
        return _import_into(folder, arguments)


def _import_into(folder: BaseFolder, arguments: Namespace) -> int:
    base = load_base(folder)
    importer, say = Importer(folder, base, arguments.force), console.note if arguments.json else console.say
    results: list[tuple[str, Imported]] = []
    failures = []
    for name in _files(arguments.files, say):
        redactor = None if arguments.no_redact else redactor_for(base)
        try:
            for imported in importer.add(Path(name), redactor):
                results.append((name, imported))
                _report(name, imported, say)
        except ErrbookError as error:
            failures.append({"source": name, "reason": str(error)})
            console.note(f"{name}: not imported: {error}")
        say_replacements(redactor, say)
    written = [imported.draft for _, imported in results if imported.draft]
    tally = f"{len(results) - len(written)} there already, {console.count(len(failures), 'file')} not imported"
    say(f"{console.count(len(written), 'draft')} written, {tally}.")
    if any(PERMISSION in draft.todo for draft in written):
        say(f"{PERMISSION}.")
    if written:
        say("Nothing was run. `errbook check` lists what each draft still needs.")
    if arguments.json:
        say_drafts_json([(name, imported.id, imported.path) for name, imported in results], failed=failures)
    return 1 if failures else 0


def _files(given: list[str], say: Say) -> Iterator[str]:
    for name in given:
        files, others = files_in(name)
        if others:
            say(f"{name}: passed over {', '.join(others)}")
        yield from files


def _report(name: str, imported: Imported, say: Say) -> None:
    draft = imported.draft
    if draft is None:
        say(f"{name}: already imported as {imported.id}, which is left as it is; --force replaces a draft")
        return
    say(f"{name}: drafted {imported.id} in {shown(imported.path)}")
    found = {"version": draft.reported.version, "error": draft.errors, "script": "broken.py" in draft.files}
    lacking = [
        part
        for part, value in (found | {"fix": draft.sections.get("fix") or "fixed.py" in draft.files}).items()
        if not value
    ]
    if lacking and not draft.is_guide:
        say(f"  not found in it, and left empty: {', '.join(lacking)}")
    for item in draft.todo:
        if item != PERMISSION:
            say(f"  {item}")
