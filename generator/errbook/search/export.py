"""The browser's index: small static files, loaded on demand."""

import json
from collections import defaultdict
from collections.abc import Iterator

from errbook.logs.patterns import DATA
from errbook.model import Base
from errbook.model.digest import digest
from errbook.search.analyse import simplified_characters
from errbook.search.document import ANCHOR, document_of
from errbook.search.glossary import compile_glossary
from errbook.search.rules import RULES

_POSTINGS_PER_SHARD = 800
_CARDS_PER_SHARD = 4


def shard_of(term: str, shards: int) -> int:
    """By its first characters, so that a word, its stem and its anchor mostly arrive together."""
    code = 0
    for character in term.removeprefix(ANCHOR)[:4]:
        code = (code * 31 + ord(character)) % 1_000_003
    return code % shards


def export_index(base: Base) -> Iterator[tuple[str, str]]:
    """Names and contents. They are scripts, not JSON, because a page opened from disk may not fetch."""
    documents = [document_of(base.entries[entry_id]) for entry_id in sorted(base.entries)]
    count = 1 + sum(len(document.impacts) for document in documents) // _POSTINGS_PER_SHARD
    shards: list[defaultdict[str, list[int]]] = [defaultdict(list) for _ in range(count)]
    latest: dict[str, int] = {}
    for number, document in enumerate(documents):
        for term, impact in document.impacts.items():
            # The gap to the previous entry is shorter to write than the entry's number.
            shards[shard_of(term, count)][term] += (number - latest.get(term, 0), impact)
            latest[term] = number
    files: dict[str, object] = {f"terms-{n}": sorted(shard.items()) for n, shard in enumerate(shards)}
    for start in range(0, len(documents), _CARDS_PER_SHARD):
        files[f"cards-{start // _CARDS_PER_SHARD}"] = [d.card for d in documents[start : start + _CARDS_PER_SHARD]]
    glossary = compile_glossary(base.glossary)
    # Only the characters that can lead to a hit.
    known = set("".join([*latest, *(zh for zh, _ in glossary)]))
    pairs = [(chr(code), new) for code, new in simplified_characters().items() if new in known]
    files["simplified"] = ["".join(old for old, _ in pairs), "".join(new for _, new in pairs)]
    files["glossary"] = glossary
    layout = {"size": len(documents), "termShards": count, "cardsPerShard": _CARDS_PER_SHARD, "version": digest(files)}
    for name, content in (files | {"layout": layout}).items():
        yield f"{name}.js", f"errbookLoaded({_compact(name)},{_compact(content)})\n"


def export_rules() -> str:
    """The constants that the JavaScript twins expect to find."""
    return f"const LOG_RULES = {_compact(DATA)};\nconst SEARCH_RULES = {_compact(RULES)};\n"


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
