"""What the reader gave → weighted terms, and the messages to hold against signatures."""

from collections.abc import Callable
from dataclasses import dataclass

from errbook.logs.reader import Log, LoggedError, read_log
from errbook.search.analyse import CHINESE, PATH, normalise, token_terms, tokens
from errbook.search.glossary import Glossary, english_stems
from errbook.search.rules import RULES

_QUERY = RULES["query"]


@dataclass(frozen=True)
class Term:
    weight: float
    shown: str
    """The reader's own word behind it; for a translation, the glossary's Chinese."""
    translated: bool = False


@dataclass(frozen=True)
class Query:
    log: Log
    is_log: bool
    messages: tuple[LoggedError, ...]
    """The log's errors, or else the text itself, which may be a bare message."""
    terms: dict[str, Term]


def read_query(text: str, glossary: Callable[[], Glossary]) -> Query:
    """The glossary is asked for only when the text is typed words: a log is never translated."""
    log = read_log(text)
    is_long = len(log.text) > _QUERY["typed_characters"] or log.text.count("\n") >= _QUERY["typed_lines"]
    tail = log.text[-_QUERY["tail"] :]
    messages = log.errors or (LoggedError(None, tail, tail),)
    first, *others = (normalise(PATH.sub(" ", f"{error.type or ''} {error.message}")) for error in messages)
    sources = [(first, 1.0), (normalise(log.code), _QUERY["code"]), *((other, _QUERY["secondary"]) for other in others)]
    if not is_long:
        sources.insert(1, (normalise(log.text), 1.0))
    terms: dict[str, Term] = {}
    for source, weight in sources:
        for token in tokens(source):
            for term in token_terms(token):
                if len(terms) < _QUERY["terms"]:
                    shown = term if CHINESE.match(term) else token
                    share = _QUERY["filler"] if shown.lower() in _QUERY["fillers"] else 1
                    terms.setdefault(term, Term(weight * share, shown))
    is_log = is_long or bool(log.errors)
    return Query(log, is_log, messages, terms if is_log else _translations(first, glossary()) | terms)


def _translations(text: str, glossary: Glossary) -> dict[str, Term]:
    stems = f" {english_stems(text)} "
    translations: dict[str, Term] = {}
    for zh, en in glossary:
        if zh in text:
            found = en.split(" ")
        elif f" {en} " in stems:
            found = [term for token in tokens(zh) for term in token_terms(token)]
        else:
            continue
        for term in found:
            translations.setdefault(term, Term(_QUERY["translation"] / len(found), zh, translated=True))
    return translations
