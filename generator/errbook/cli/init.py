from argparse import Namespace
from pathlib import Path

from errbook.authoring.scaffold import NewBase, requirement, write_base
from errbook.cli import console


def run(arguments: Namespace) -> int:
    folder = Path(arguments.folder)
    name = (arguments.name or "").strip() or folder.resolve().name or "errbook"
    new = NewBase(folder, name, arguments.repo, arguments.include_bundled)
    for file, set_aside in write_base(new, force=arguments.force).items():
        console.say(f"replaced your {file}, which is now {set_aside}" if set_aside else f"kept your {file}")
    console.say(
        f"Made a base in {folder}. There, `errbook capture SCRIPT` drafts a case; CONTRIBUTING.md has the rest."
    )
    if requirement() is None:
        console.say("Before its workflows can run, say in .github/requirements.txt where to install errbook from.")
    return 0
