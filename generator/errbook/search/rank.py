"""A query and an index → an answer."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Protocol

from errbook.logs.signature import words_of
from errbook.model import Language, Signature, in_language
from errbook.search.analyse import stem
from errbook.search.answer import Answer, Hit, ReadError
from errbook.search.document import ANCHOR, Card
from errbook.search.match import Match, best_match, resemblance
from errbook.search.query import Query
from errbook.search.rules import RULES

_RANK = RULES["rank"]
_SHOWN_WORDS = 6


class Index(Protocol):
    @property
    def size(self) -> int: ...

    def postings(self, term: str) -> Sequence[tuple[str, int]]:
        """The id of each entry that has the term, and its impact there."""

    def card(self, entry_id: str) -> Card: ...


@dataclass
class _Tally:
    score: float = 0
    covered: float = 0
    words: dict[str, float] = field(default_factory=dict)


def rank(query: Query, index: Index, language: Language, limit: int) -> Answer:
    tallies, total = _score_text(query, index)
    cards = {entry_id: index.card(entry_id) for entry_id in _signature_candidates(query, index, tallies)}
    matches = {entry_id: match for entry_id, card in cards.items() if (match := best_match(card, query))}
    floor = total * _RANK["coverage_beside_match" if matches else "coverage_log" if query.is_log else "coverage_typed"]
    scores = {entry_id: tally.score for entry_id, tally in tallies.items() if tally.score and tally.covered >= floor}
    best_text = max((tally.score for tally in tallies.values()), default=0)
    for entry_id, match in matches.items():
        # Text alone must never outrank a match, and only breaks ties between two.
        text = tallies[entry_id].score / (best_text + 1)
        scores[entry_id] = best_text + match.strength + 10 * resemblance(cards[entry_id], query, match.error) + text
    order = _highest(scores, limit)
    hits = tuple(_hit(index.card(i), scores[i], tallies[i], matches.get(i), language) for i in order)
    error = (matches[order[0]].error if matches else query.log.errors[0]) if query.log.errors else None
    read = ReadError(error.type, error.message, query.log.framework) if error else None
    return Answer("match" if matches else "related" if hits else "none", hits, read)


def _highest(scores: dict[str, float], count: int) -> list[str]:
    """Rounded, so that the last bit of a logarithm cannot set the terminal against the browser."""
    return sorted(scores, key=lambda key: (-round(scores[key] * 1e6), key))[:count]


def _rarity(holders: int, size: int) -> float:
    return math.log(1 + (size - holders + 0.5) / (holders + 0.5))


def _score_text(query: Query, index: Index) -> tuple[defaultdict[str, _Tally], float]:
    """Each entry's tally, and the weight of the whole query."""
    tallies: defaultdict[str, _Tally] = defaultdict(_Tally)
    total = 0.0
    for text, term in query.terms.items():
        postings = index.postings(text)
        weight = term.weight * _rarity(max(1, len(postings)), index.size)
        total += 0 if term.translated else weight
        for entry_id, impact in postings:
            tally, gain = tallies[entry_id], weight * impact / 100
            tally.score += gain
            tally.covered += weight
            tally.words[term.shown] = tally.words.get(term.shown, 0) + gain
    if query.is_log and query.log.framework:
        postings = index.postings(stem(query.log.framework))
        for entry_id, impact in postings:
            if entry_id in tallies:
                tallies[entry_id].score += (
                    RULES["query"]["framework"] * _rarity(len(postings), index.size) * impact / 100
                )
    return tallies, total


def _signature_candidates(query: Query, index: Index, tallies: defaultdict[str, _Tally]) -> list[str]:
    words = dict.fromkeys(
        word.text for error in query.messages for word in words_of(f"{error.type or ''} {error.body}")
    )
    shares: defaultdict[str, int] = defaultdict(int)
    for word in list(words)[: 2 * RULES["query"]["terms"]]:
        for entry_id, share in index.postings(ANCHOR + word):
            shares[entry_id] += share
    promise = {
        i: min(share, 100) * (1 + tallies[i].score) for i, share in shares.items() if share >= _RANK["anchor_share"]
    }
    return _highest(promise, _RANK["candidates"])


def _hit(card: Card, score: float, tally: _Tally, match: Match | None, language: Language) -> Hit:
    phrases = RULES["reasons"][language]
    if match:
        values = (phrases["value"].format(name, value) for name, value in match.values.items())
        reasons = (phrases["signature"].format(Signature(match.signature).shown), *values)
    else:
        reasons = (phrases["words"].format(", ".join(_highest(tally.words, _SHOWN_WORDS))),)
    title, summary = in_language(card["titles"], language), in_language(card["summaries"], language)
    return Hit(card["id"], title, summary, round(score, 3), reasons, match is not None)
