from argparse import Namespace

from errbook.authoring.blank import blank_draft, checked_environment
from errbook.authoring.draft import checked_id, refuse_if_taken, write_draft
from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.cli.draft_text import say_drafts_json, shown
from errbook.kb.load import load_base
from errbook.kb.turns import turn_at


def run(arguments: Namespace) -> int:
    folder, entry_id = choose_base(arguments.kb, or_bundled=False, needs_docs=False), checked_id(arguments.id)
    language = arguments.lang or console.locale_language()
    with turn_at(folder.root, console.note):
        base = load_base(folder)
        refuse_if_taken(folder, base, entry_id, force=arguments.force)
        path = write_draft(folder, blank_draft(entry_id, language, checked_environment(base, arguments.env)))
    if arguments.json:
        say_drafts_json([(None, entry_id, path)])
    else:
        console.say(f"Drafted {entry_id} in {shown(path)}\nFill it in; `errbook check {entry_id}` lists what it needs.")
    return 0
