from argparse import Namespace
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.kb.folder import BaseFolder, UnreadableBaseError
from errbook.kb.load import load_base
from errbook.kb.rules import check, translation_findings
from errbook.model import Base, Finding
from errbook.search.findability import findability
from errbook.verify.plan import named_entries


def run(arguments: Namespace) -> int:
    tolerated: set[Finding] = set()
    try:
        folder = choose_base(arguments.kb, or_bundled=True)
    except UnreadableBaseError as error:
        root, findings, checked = error.root, error.findings, "mkdocs.yml"
    else:
        base = load_base(folder, with_drift=True)
        is_wanted = _selection(folder, base, arguments.ids)
        cases = [case for case in base.cases if is_wanted(case.folder)]
        root, findings = folder.root, sorted([*check(base), *findability(folder, base, cases)])
        findings = [finding for finding in findings if is_wanted(finding.location.path)]
        checked = _counted(base, is_wanted)
        tolerated.update(translation_findings(base) if arguments.allow_untranslated else ())
    if arguments.strict:
        findings = [finding if finding in tolerated else replace(finding, severity="error") for finding in findings]
    errors = sum(finding.severity == "error" for finding in findings)
    if arguments.format == "json":
        console.say_json({"findings": [_as_json(finding) for finding in findings]})
    else:
        for finding in findings:
            placed = replace(finding, location=console.from_here(finding.location, root))
            console.say(_annotation(placed) if arguments.format == "github" else " ".join(str(placed).split("\n")))
        tally = f"{console.count(errors, 'error')}, {console.count(len(findings) - errors, 'warning')}"
        console.note(f"Checked {checked} in {root}: {tally}")
    return 1 if errors else 0


def _selection(folder: BaseFolder, base: Base, names: Sequence[str]) -> Callable[[str], bool]:
    """Whether a path is one that was named, or lies in an entry that was. A file stands for its entry."""
    by_folder, places = {entry.folder: entry for entry in base.own}, set()
    for name in names:
        path = Path(name).resolve()
        if path.is_file():
            file = path.relative_to(folder.root).as_posix() if path.is_relative_to(folder.root) else name
            places.add(holder if (holder := file.rpartition("/")[0]) in by_folder else file)
        else:
            places.update(entry.folder for entry in named_entries(folder, base, [name]))
    prefixes = tuple(f"{place}/" for place in places)
    return lambda path: not names or f"{path}/".startswith(prefixes)


def _counted(base: Base, is_wanted: Callable[[str], bool]) -> str:
    kinds = (base.cases, base.guides, base.drafts.values())
    cases, guides, drafts = (sum(is_wanted(entry.folder) for entry in kind) for kind in kinds)
    besides = f", besides {console.count(drafts, 'draft')}," if drafts else ""
    return f"{console.count(cases, 'case')} and {console.count(guides, 'guide')}{besides}"


def _as_json(finding: Finding) -> dict[str, object]:
    where = finding.location
    return {"path": where.path, "line": where.line, "severity": finding.severity, "message": finding.message}


def _annotation(finding: Finding) -> str:
    """A workflow command, escaped as GitHub's toolkit does it."""

    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in "%\r\n" + special else c for c in text)

    where = finding.location
    # GitHub makes annotations of only the first ten, and its log shows nothing but the message.
    message = escaped(f"{finding.message} ({where})")
    return f"::{finding.severity} file={escaped(where.path, ':,')},line={where.line}::{message}"
