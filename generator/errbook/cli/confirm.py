from argparse import Namespace

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.kb.load import load_base
from errbook.kb.translations import confirm
from errbook.model import LANGUAGES, Page, UsageError
from errbook.verify.plan import named_entries


def run(arguments: Namespace) -> int:
    folder = choose_base(arguments.kb, or_bundled=False)
    base = load_base(folder, with_drift=True)
    pages: list[Page] = [base.pages[name] for name in arguments.ids if name in base.pages]
    if names := [name for name in arguments.ids if name not in base.pages]:
        pages += named_entries(folder, base, names)
    bilingual = [page for page in pages if len(page.prose) == len(LANGUAGES)]
    if not bilingual:
        raise UsageError(f"{pages[0].id} is not in both languages; write the other one first")
    for page in bilingual:
        confirm(folder.root, page)
        outdated = ", ".join(f"{section.language} {section.name}" for section in base.outdated.get(page.id, ()))
        console.say(f"{page.id}: both languages agree" + (f"; no longer outdated: {outdated}" if outdated else ""))
    return 0
