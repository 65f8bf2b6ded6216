"""Which base a command works on."""

from pathlib import Path

from errbook.kb.folder import BaseFolder, bundled_base, nearest_base, open_base
from errbook.model import UsageError


def choose_base(kb: str | None, *, or_bundled: bool, needs_docs: bool = True) -> BaseFolder:
    if kb is not None:
        return open_base(Path(kb), needs_docs=needs_docs)
    base = nearest_base(Path.cwd(), needs_docs=needs_docs)
    if base is None and not or_bundled:
        raise UsageError("no base in this folder or above it; go to one, or name it with --kb DIR")
    return base or bundled_base()
