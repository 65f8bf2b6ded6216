"""The browser's index: small static files, loaded on demand."""

import json
import string
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from errbook.logs.patterns import DATA
from errbook.model import Base, Case, Entry
from errbook.model.digest import digest
from errbook.search.analyse import simplified_characters
from errbook.search.document import document_of
from errbook.search.glossary import MEANING, Glossary, compile_glossary
from errbook.search.index import ANCHOR, is_word, strongest
from errbook.search.rules import RULES

_POSTINGS_PER_SHARD = 300
_POSTINGS_PER_KEY = 3
"""About what a term's or a phrase's own letters weigh."""
_PASSAGE_CHARACTERS = 3000


def shard_of(key: str, shards: int) -> int:
    """A word, its anchor and the phrases that begin with it arrive together."""
    code = 0
    for character in key.removeprefix(ANCHOR):
        code = (code * 131 + ord(character)) % 1_000_003
    return code % shards


def export_index(base: Base) -> Iterator[tuple[str, str]]:
    """Names and contents. They are scripts, not JSON, because a page opened from disk may not fetch."""
    glossary = compile_glossary(base.terms)
    files: dict[str, object] = {}
    impacts: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    frameworks: dict[str, int] = {}
    for number, entry_id in enumerate(sorted(base.searchable)):
        document = document_of(base.searchable[entry_id], glossary)
        files[f"card-{number}"], files[f"text-{number}"] = document.card, _passages(base.searchable[entry_id])
        frameworks.setdefault(entry_id.partition("/")[0], number)
        for term, impact in document.impacts.items():
            impacts[term].append((number, impact))
    shards = _shards({term: _packed(holders) for term, holders in impacts.items()}, glossary)
    files |= {f"terms-{number}": shard for number, shard in enumerate(shards)}
    words = sorted(filter(is_word, {*impacts, *glossary}))
    files |= {f"words-{initial}": [word for word in words if word[0] == initial] for initial in string.ascii_lowercase}
    files["simplified"] = _simplified([*impacts, *(phrase for phrases in glossary.values() for phrase, _ in phrases)])
    layout = {"size": len(base.searchable), "shards": len(shards), "frameworks": list(frameworks.items())}
    for name, content in (files | {"layout": layout | {"version": digest(files)}}).items():
        yield f"{name}.js", f"errbookLoaded({_compact(name)},{_compact(content)})\n"


def _packed(holders: list[tuple[int, int]]) -> list[int]:
    """Their count, the gaps between the entries' numbers, then the impacts: in this order they compress best."""
    numbers, impacts = zip(*strongest(holders), strict=True)
    return [len(holders), *(number - previous for previous, number in pairwise((0, *numbers))), *impacts]


def _shards(postings: dict[str, list[int]], glossary: Glossary) -> list[dict[str, list[object]]]:
    # A snippet marks a meaning's words in either language.
    by_meaning: Glossary = {}
    for phrase, number in (pair for phrases in glossary.values() for pair in phrases):
        if f"{MEANING}{number}" in postings:
            by_meaning.setdefault(f"{MEANING}{number}", []).append((phrase, number))
    phrases = glossary | by_meaning
    keys = len(postings) + sum(map(len, phrases.values()))
    load = sum(map(len, postings.values())) // 2 + _POSTINGS_PER_KEY * keys
    shards: list[dict[str, list[object]]] = [
        {"terms": [], "phrases": []} for _ in range(1 + load // _POSTINGS_PER_SHARD)
    ]
    for name, table in (("terms", postings), ("phrases", phrases)):
        for key in sorted(table):
            shards[shard_of(key, len(shards))][name].append((key, table[key]))
    return shards


def _passages(entry: Entry) -> dict[str, str]:
    """What snippets are cut from."""
    facts = [*(error.shown for error in (entry.errors if isinstance(entry, Case) else ())), ", ".join(entry.apis)]
    return {
        language: "\n".join(filter(None, [*(section.text for section in prose.sections), *facts]))[:_PASSAGE_CHARACTERS]
        for language, prose in entry.prose.items()
    }


def _simplified(keys: list[str]) -> list[str]:
    """Only the Traditional characters that can lead to a hit."""
    known = set("".join([*keys, *RULES["query"]["fillers"]]))
    pairs = [(chr(code), new) for code, new in simplified_characters().items() if new in known]
    return ["".join(old for old, _ in pairs), "".join(new for _, new in pairs)]


def export_rules() -> str:
    """The constants that the JavaScript twins expect to find."""
    return f"const LOG_RULES = {_compact(DATA)};\nconst SEARCH_RULES = {_compact(RULES)};\n"


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
