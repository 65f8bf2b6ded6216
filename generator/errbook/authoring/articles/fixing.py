"""A script and a remedy → the fixed script."""

from dataclasses import dataclass

from errbook.authoring.articles import patch
from errbook.authoring.articles.article import Block
from errbook.authoring.articles.episodes import lead_in
from errbook.authoring.articles.patterns import CUES
from errbook.authoring.articles.scripts import prerequisites, statements_of

_MOST_LISTINGS = 50
"""Each is tried against the whole script. A remedy with more is no patch to one script."""


@dataclass(frozen=True)
class Fixed:
    code: str
    used: list[Block]
    """The listings that went into it."""
    is_placed: bool = False
    """errbook has had to work out where their lines belong."""


def fixed_script(script: str, remedy: list[Block]) -> Fixed | None:
    code, used, is_placed, former = script, list[Block](), False, None
    listings = [(block, lead_in(remedy, n)) for n, block in enumerate(remedy) if block.kind in ("code", "diff")]
    if len(listings) > _MOST_LISTINGS:
        return None
    for block, before in listings:
        lines, is_there = block.text.split("\n"), "".join(block.text.split()) in "".join(code.split())
        if used and CUES["alternative"].search(before):
            break
        if block.kind == "diff":
            result = patch.with_diff(code, block.text)
        elif is_there and CUES["removal"].search(before):
            result = patch.replaced(code, lines, [])
        elif block is not listings[-1][0] and (is_there or CUES["former"].search(before)):
            former, result = lines, None
        elif former and (result := patch.replaced(code, former, lines)):
            former = None
        elif not script or patch.is_whole(script, block.text):
            # Leaving a setting out may be the very fix.
            needed = prerequisites(block.text, statements_of(script), with_settings=False)
            return Fixed("\n".join([*needed, block.text]), [block]) if block.text != script else None
        else:
            result = patch.with_fragment(code, block.text)
            is_placed = is_placed or bool(result)
        if result:
            code, used = result, [*used, block]
    return Fixed(code, used, is_placed) if used else None
