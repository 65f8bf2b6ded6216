from argparse import Namespace
from dataclasses import replace

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.kb.folder import UnreadableBaseError
from errbook.kb.load import load_base
from errbook.kb.rules import check
from errbook.model import Finding


def run(arguments: Namespace) -> int:
    try:
        folder = choose_base(arguments.kb, or_bundled=True)
    except UnreadableBaseError as error:
        root, findings, checked = error.root, error.findings, "mkdocs.yml"
    else:
        base = load_base(folder)
        root, findings = folder.root, check(base)
        checked = f"{console.count(len(base.cases), 'case')} and {console.count(len(base.guides), 'guide')}"
    if arguments.strict:
        findings = [replace(finding, severity="error") for finding in findings]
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


def _as_json(finding: Finding) -> dict[str, object]:
    where = finding.location
    return {"path": where.path, "line": where.line, "severity": finding.severity, "message": finding.message}


def _annotation(finding: Finding) -> str:
    """A workflow command, escaped as GitHub's toolkit does it."""

    def escaped(text: str, special: str = "") -> str:
        return "".join(f"%{ord(c):02X}" if c in "%\r\n" + special else c for c in text)

    where = finding.location
    return f"::{finding.severity} file={escaped(where.path, ':,')},line={where.line}::{escaped(finding.message)}"
