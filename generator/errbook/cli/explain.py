"""Explain a failure that has just happened, on standard error."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from errbook.cli import console
from errbook.cli.bases import choose_base
from errbook.model import Language

if TYPE_CHECKING:
    from errbook.search.engine import Engine

_HITS = 3


class Explainer:
    def __init__(self, kb: str | None = None, language: Language | None = None) -> None:
        self._kb = kb
        self._language = language

    @cached_property
    def _engine(self) -> "Engine":
        # Imported here so that a run that succeeds pays nothing for it.
        from errbook.search.engine import Engine

        return Engine(choose_base(self._kb, or_bundled=True), console.note_indexing)

    def explain(self, log: str, status: int | None = None) -> None:
        """Never raises: the reader's own failure must stay the only one.

        `status` is the exit status of the command that printed the log, negative for a signal.
        """
        try:
            if text := self._explanation(log, status):
                console.note(f"\n--- errbook ---\n{text}")
        except KeyboardInterrupt:
            pass
        except Exception as error:
            with suppress(OSError):
                console.note(f"errbook: cannot explain this failure: {error}")

    def _explanation(self, log: str, status: int | None) -> str:
        from errbook.cli.answer_text import answer_text

        query = self._engine.read(log, status)
        if query.log.caught:
            return ""
        language = self._language or console.locale_language()
        answer = self._engine.answer(query, language, _HITS)
        if answer.error is None and answer.verdict != "match":
            return ""
        return answer_text(answer, self._engine, language, is_log=True)
