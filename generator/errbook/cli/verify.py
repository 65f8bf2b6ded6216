from argparse import Namespace
from collections import Counter
from pathlib import Path

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.kb.load import load_base
from errbook.model import Run
from errbook.verify.verifier import Verifier
from errbook.wording.layout import indented

_JSON_FIELDS = ("id", "example", "environment", "status", "reason", "expected", "actual")
_SHOWN_LINES = 30


def run(arguments: Namespace) -> int:
    folder = choose_base(arguments.kb, or_bundled=False)
    verifier = Verifier(folder, load_base(folder), console.note, arguments.update, arguments.timeout)
    runs = []
    for entry in verifier.select(arguments.ids):
        for result in verifier.verify(entry):
            runs.append(result)
            (console.note if arguments.json else console.say)(_describe(result, folder.root))
    counts = Counter(result.status for result in runs)
    if arguments.json:
        console.say_json({"runs": [_as_json(result) for result in runs]})
    else:
        console.say(f"{counts['passed']} passed, {counts['failed']} failed, {counts['skipped']} skipped")
    if not counts["passed"] and not counts["failed"]:
        console.note("errbook: nothing was run, so nothing is verified")
    return 0 if counts["passed"] and not counts["failed"] else 1


def _as_json(result: Run) -> dict[str, object]:
    fields = {name: getattr(result, name) for name in _JSON_FIELDS}
    return fields | {"path": result.location.path, "line": result.location.line}


def _describe(result: Run, root: Path) -> str:
    headline = f"{result.status:8}{result.id} {result.example} [{result.environment or 'no environment'}]"
    if result.status != "failed":
        return f"{headline}: {result.reason}"
    lines = [headline, f"{console.from_here(result.location, root)}: {result.reason}"]
    for label, text in (("expected", result.expected), ("actual", result.actual)):
        if text is not None:
            lines += [f"  {label}:", indented(_abridged(text) or "(nothing)")]
    return "\n".join(lines)


def _abridged(text: str) -> str:
    lines, half = [line[:1000] for line in text.strip("\n").split("\n")], _SHOWN_LINES // 2
    if len(lines) > _SHOWN_LINES:
        lines[half:-half] = [f"... {len(lines) - _SHOWN_LINES} more lines ..."]
    return "\n".join(lines)
