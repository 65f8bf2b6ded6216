from argparse import Namespace

from errbook.authoring.status import unfinished
from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.kb.load import load_base
from errbook.wording.layout import indented, table

_REMEDIES = {
    "draft": "`errbook check ID` lists what one needs",
    "untranslated": "write the other language's file",
    "outdated": "update the section, or run `errbook confirm ID`",
    "unverified": "run `errbook verify ID --update` where it can run",
    "stale": "run `errbook verify ID --update`",
}


def run(arguments: Namespace) -> int:
    base = load_base(choose_base(arguments.kb, or_bundled=True), with_drift=True)
    found = unfinished(base)
    if arguments.json:
        console.say_json({kind: [{"id": i, "detail": d} for i, d in each.items()] for kind, each in found.items()})
        return 0
    for kind, details in found.items():
        if details:
            rows = [(page_id, " ".join(detail.split())[:80]) for page_id, detail in details.items()]
            console.say(f"{kind}: {_REMEDIES[kind]}\n{indented(table(rows), 2)}\n")
    tally = ", ".join(f"{len(details)} {kind}" for kind, details in found.items())
    console.say(f"{console.count(len(base.cases), 'case')} and {console.count(len(base.guides), 'guide')}; {tally}")
    return 0
