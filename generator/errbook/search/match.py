"""Whether the reader's error is a case's error."""

from dataclasses import dataclass
from itertools import pairwise

from errbook.logs.patterns import DATA, FRAMEWORKS, compile_shared
from errbook.logs.reader import LoggedError, bare
from errbook.logs.signature import Pattern, fit, parse_signature, types_within, words_of
from errbook.search.document import Card
from errbook.search.query import Query
from errbook.search.rules import RULES

_PIECE = compile_shared(r"\w+|[^\w\s]")


@dataclass(frozen=True)
class Match:
    error: LoggedError
    signature: str
    values: dict[str, str]
    strength: float
    """About the number of words that agree."""


def best_match(card: Card, query: Query) -> Match | None:
    best = None
    types = [name for error in query.messages for name in (error.type, *types_within(error.body)) if name]
    framework = card["id"].partition("/")[0]
    # NumPy's errors surface in every framework.
    same_framework = query.log.framework in (None, framework) or framework not in FRAMEWORKS or framework == "numpy"
    for type_name, message in card["signatures"]:
        pattern = parse_signature(message)
        same_type = not type_name or type_name == "Error" or not types or bare(type_name) in types
        for error in query.messages:
            found = fit(pattern, f"{error.type}: {error.body}" if error.type else error.body)
            if found is None or not _is_distinctive(pattern, error, query):
                continue
            is_telling = found.closeness == 1 and len(pattern.words) >= DATA["match"]["telling"]
            strength = found.closeness * len(pattern.words)
            if ((same_type and same_framework) or is_telling) and (best is None or strength > best.strength):
                best = Match(error, message, found.values, strength)
    return best


def _is_distinctive(pattern: Pattern, error: LoggedError, query: Query) -> bool:
    """A few plain words turn up by chance in a long message, and in a log with no error at all."""
    if len(pattern.words) >= RULES["rank"]["brief"]:
        return True
    if query.log.errors and (pattern.placeholders or any(word.essential for word in pattern.words)):
        return True
    return 2 * len(pattern.words) >= len(words_of(error.message.split("\n")[0] if query.log.errors else error.body))


def resemblance(card: Card, query: Query, error: LoggedError) -> float:
    """From 0 to 1: how much of a failure that the case recorded is in the reader's, shapes and source lines too."""
    given = _pairs(f"{query.log.code}\n{error.message}")
    return max((2 * len(given & seen) / (len(given) + len(seen) or 1) for seen in map(_pairs, card["seen"])), default=0)


def _pairs(text: str) -> set[str]:
    return {f"{first} {second}" for first, second in pairwise(_PIECE.findall(text))}
