"""The whole pipeline, over one base."""

import threading
from functools import cache, partial

from errbook.kb.folder import BaseFolder
from errbook.logs.patterns import LIMITS
from errbook.model import LANGUAGES, Language, UsageError
from errbook.search.analyse import CHINESE
from errbook.search.answer import Answer
from errbook.search.glossary import compile_glossary
from errbook.search.query import Query, read_query
from errbook.search.rank import rank
from errbook.search.store import open_index


class Engine:
    def __init__(self, folder: BaseFolder) -> None:
        self._folder = folder
        self._index = open_index(folder)
        self._glossary = cache(partial(compile_glossary, _own_glossary(folder)))
        # A Whoosh reader seeks in shared files.
        self._reading = threading.Lock()

    def read(self, text: str) -> Query:
        refuse_if_too_long(len(text))
        return read_query(text, self._glossary)

    def answer(self, query: Query, language: Language, limit: int) -> Answer:
        if limit < 1 or language not in LANGUAGES:
            raise UsageError(f"limit must be at least 1 and lang 'zh' or 'en', not {limit!r} and {language!r}")
        with self._reading:
            try:
                return rank(query, self._index, language, limit)
            except Exception:  # Damage to the cached index shows only when the damaged part is read.
                self._index = open_index(self._folder, rebuild=True)
                return rank(query, self._index, language, limit)


def language_of(query: Query, otherwise: Language) -> Language:
    return "zh" if CHINESE.search(query.log.text) else otherwise


def refuse_if_too_long(length: int) -> None:
    if length > LIMITS["input_bytes"]:
        raise UsageError(f"the log is longer than {LIMITS['input_bytes'] // 10**6} MB; give the part around the error")


def _own_glossary(folder: BaseFolder) -> tuple[tuple[str, str], ...]:
    if not (folder.root / folder.docs / "glossary.yml").exists():
        return ()
    from errbook.kb.load import load_base

    return load_base(folder, only=()).glossary
