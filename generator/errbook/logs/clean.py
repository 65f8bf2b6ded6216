"""Undo what terminals, web pages and chat did to a log's characters."""

import re
import unicodedata

from errbook.logs.patterns import DATA, PATTERNS

_CHARACTERS = str.maketrans(DATA["characters"])


def without_controls(text: str) -> str:
    """Text that a terminal shows and does not obey."""
    return PATTERNS["invisible"].sub("", PATTERNS["escape"].sub("", text))


def fold(text: str) -> str:
    """Plain characters for full-width ones and for entities, which forums often encode twice."""
    text = unicodedata.normalize("NFKC", text)
    for _ in range(2):
        text = PATTERNS["entity"].sub(_entity, text)
    return without_controls(unicodedata.normalize("NFKC", text).translate(_CHARACTERS))


def _entity(match: re.Match[str]) -> str:
    if match[3]:
        return str(DATA["entities"].get(match[3], match[0]))
    code = int(match[1]) if match[1] else int(match[2], 16)
    return chr(code) if code < 0xD800 or 0xE000 <= code <= 0xFFFF else match[0]
