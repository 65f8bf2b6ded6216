"""An entry → what is indexed of it. Both languages make one document."""

import string
from collections import Counter
from dataclasses import dataclass
from typing import TypedDict

from errbook.logs.reader import read_log
from errbook.logs.signature import parse_signature, telling_words
from errbook.model import Case, Entry, Language
from errbook.search.analyse import CHINESE, terms
from errbook.search.rules import RULES

ANCHOR = "="
"""Marks the terms that lead to a signature, apart from those that rank text."""
_SUMMARY_CHARACTERS = 240
_SEEN_CHARACTERS = 500


class Card(TypedDict):
    """What ranking and a list of results need to know of an entry."""

    id: str
    titles: dict[Language, str]
    summaries: dict[Language, str]
    signatures: list[tuple[str | None, str]]
    seen: list[str]
    """Its own failures as they were logged, which tell apart the cases that share a signature."""


@dataclass(frozen=True)
class Document:
    card: Card
    impacts: dict[str, int]
    """For each term, its BM25F weight here as a percentage, all but the factor for rarity."""


def document_of(entry: Entry) -> Document:
    signatures = entry.errors if isinstance(entry, Case) else ()
    card = Card(
        id=entry.id,
        titles={language: prose.title for language, prose in entry.prose.items()},
        summaries={language: _shortened(prose.summary) for language, prose in entry.prose.items()},
        signatures=[(signature.type, signature.message) for signature in signatures],
        seen=_seen(entry) if isinstance(entry, Case) else [],
    )
    titles = " ".join(card["titles"].values())
    fields = {
        # Single characters too, so that a query of one finds something.
        "title": terms(titles) + terms(" ".join(CHINESE.findall(titles))),
        "error": terms("\n".join(map(str, signatures))),
        "apis": terms(" ".join([entry.id.partition("/")[0], *entry.apis, *(topic.value for topic in entry.topics)])),
        "prose": terms("\n".join(f"{s.heading}\n{s.markdown}" for p in entry.prose.values() for s in p.sections)),
        "code": terms("\n".join([*(script.code for script in entry.scripts), *card["seen"]])),
    }
    return Document(card, _impacts(fields) | _anchors([signature.message for signature in signatures]))


def _shortened(summary: str) -> str:
    if len(summary) <= _SUMMARY_CHARACTERS:
        return summary
    return summary[:_SUMMARY_CHARACTERS].rstrip(string.ascii_letters).rstrip() + "…"


def _seen(case: Case) -> list[str]:
    logs = [r.error for r in case.records if r.outcome == "passed" and r.example.startswith("broken")]
    read = [read_log(log) for log in (*logs, case.reported_log) if log]
    return list(dict.fromkeys(f"{log.code}\n{log.errors[0].message}"[:_SEEN_CHARACTERS] for log in read if log.errors))


def _impacts(fields: dict[str, list[str]]) -> dict[str, int]:
    bm25 = RULES["bm25"]
    frequencies: dict[str, float] = {}
    for name, found in fields.items():
        weight, typical_length = bm25["fields"][name]
        weight /= 1 - bm25["b"] + bm25["b"] * len(found) / typical_length
        for term, count in Counter(found).items():
            frequencies[term] = frequencies.get(term, 0) + weight * count
    return {term: max(1, round(100 * value / (bm25["k1"] + value))) for term, value in frequencies.items()}


def _anchors(messages: list[str]) -> dict[str, int]:
    """A signature's longest words share a hundred points."""
    anchors: dict[str, int] = {}
    for message in messages:
        words = list(dict.fromkeys(telling_words(parse_signature(message))))[: 2 * RULES["rank"]["anchors"]]
        longest = sorted(words, key=len, reverse=True)[: RULES["rank"]["anchors"]]
        for word in longest:
            anchors[ANCHOR + word] = max(anchors.get(ANCHOR + word, 0), round(100 / len(longest)))
    return anchors
