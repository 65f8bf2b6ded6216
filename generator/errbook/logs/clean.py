"""Undo what terminals, web pages and chat did to a log."""

import re
import unicodedata

from errbook.logs.patterns import DATA, LIMITS, PATTERNS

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


def clean_lines(text: str) -> list[str]:
    lines: list[str] = []
    for raw in PATTERNS["line_break"].sub("\n", fold(_excerpt(text))).split("\n"):
        line = PATTERNS["prefix"].sub("", raw).rstrip(" \t")
        if PATTERNS["run_on_line"].search(line):
            lines += filter(None, PATTERNS["run_on"].sub(_break, line).split("\n"))
        else:
            lines.append(line)
    return lines


def _break(match: re.Match[str]) -> str:
    return match[0] + "\n" if len(match[0]) < 2 else "\n"


def _entity(match: re.Match[str]) -> str:
    if match[3]:
        return str(DATA["entities"].get(match[3], match[0]))
    code = int(match[1]) if match[1] else int(match[2], 16)
    return chr(code) if code < 0xD800 or 0xE000 <= code <= 0xFFFF else match[0]


def _excerpt(text: str) -> str:
    size = LIMITS["excerpt"]
    if len(text) <= 2 * size * LIMITS["excerpts"]:
        return text
    start = len(text) - size
    kept = text[start:]
    for _ in range(LIMITS["excerpts"]):
        mark = max(text.rfind("most recent call last", 0, start), text.rfind("Error:", 0, start))
        if mark < 0:
            break
        end = min(mark + size, start)
        gap, start = "" if end == start else "\n\n", max(0, mark - size)
        kept = text[start:end] + gap + kept
    return kept
