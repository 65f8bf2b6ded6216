"""The terminal's index: Whoosh, in the user's cache, brought up to date entry by entry."""

import json
import os
import shutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import filelock
from whoosh import fields, formats
from whoosh.filedb.filestore import FileStorage, RamStorage

from errbook.kb.cache import cache_folder
from errbook.kb.files import Reader
from errbook.kb.folder import BaseFolder
from errbook.model.digest import digest
from errbook.search.document import Card, document_of


class _Impacts(fields.FieldType):  # type: ignore[misc]
    """Takes finished weights: Whoosh rounds field lengths, so its own BM25F would disagree with the browser's."""

    def __init__(self) -> None:
        super().__init__(formats.Existence(), None)

    def index(self, value: dict[str, int], **_: object) -> Iterator[tuple[bytes, int, float, bytes]]:
        return ((term.encode(), 1, float(impact), b"") for term, impact in value.items())


class StoredIndex:
    def __init__(self, reader: Any) -> None:
        self._reader = reader
        stored = [(number, document) for number, document in reader.iter_docs() if document["card"]]
        self._ids: dict[int, str] = {number: document["id"] for number, document in stored}
        self._cards: dict[str, str] = {document["id"]: document["card"] for _, document in stored}

    @property
    def size(self) -> int:
        return len(self._ids)

    def postings(self, term: str) -> list[tuple[str, int]]:
        if ("terms", term) not in self._reader:
            return []
        matcher, postings = self._reader.postings("terms", term), []
        while matcher.is_active():
            postings.append((self._ids[matcher.id()], round(matcher.weight())))
            matcher.next()
        return postings

    def card(self, entry_id: str) -> Card:
        card: Card = json.loads(self._cards[entry_id])
        return card


def open_index(folder: BaseFolder, *, rebuild: bool = False) -> StoredIndex:
    place = cache_folder() / "indexes" / digest(str(folder.root))
    try:
        place.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(f"{place}.lock"):
            if not rebuild:
                try:
                    return _updated(FileStorage(str(place)).open_index(), folder)
                except Exception:  # A missing or damaged index can raise anything that unpickling can.
                    pass
            shutil.rmtree(place, ignore_errors=True)
            return _updated(_new_index(FileStorage(str(place)).create()), folder)
    except OSError:
        return _updated(_new_index(RamStorage()), folder)


def _new_index(storage: Any) -> Any:
    schema = fields.Schema(id=fields.ID(stored=True), stamp=fields.STORED, card=fields.STORED, terms=_Impacts())
    return storage.create_index(schema)


def _updated(index: Any, folder: BaseFolder) -> StoredIndex:
    paths = folder.entry_folders(Reader(folder.root))
    stamps = {entry_id: digest(_recipe(), _stamp(folder.root / path)) for entry_id, path in paths.items()}
    with index.reader() as reader:
        indexed = {document["id"]: (number, document["stamp"]) for number, document in reader.iter_docs()}
    outdated = [number for entry_id, (number, stamp) in indexed.items() if stamps.get(entry_id) != stamp]
    changed = {entry_id for entry_id, stamp in stamps.items() if indexed.get(entry_id, (0, None))[1] != stamp}
    if outdated or changed:
        # Imported here because the loader takes longer to import than a search takes to run.
        from errbook.kb.load import load_base

        entries = load_base(folder, only=changed).entries
        with index.writer(limitmb=512) as writer:
            for number in outdated:
                writer.delete_document(number)
            for entry_id in sorted(changed):
                # An entry that does not load keeps its stamp too, or every search would try it again.
                document = document_of(entries[entry_id]) if entry_id in entries else None
                card, terms = (json.dumps(document.card), document.impacts) if document else ("", {})
                writer.add_document(id=entry_id, stamp=stamps[entry_id], card=card, terms=terms)
    return StoredIndex(index.reader())


def _stamp(folder: Path) -> list[tuple[str, int, int, int]]:
    try:
        with os.scandir(folder) as children:
            files = [(c.name, c.stat(follow_symlinks=False)) for c in children if c.name != "__pycache__"]
    except OSError:
        return []
    return sorted((name, status.st_size, status.st_mtime_ns, status.st_ctime_ns) for name, status in files)


@cache
def _recipe() -> str:
    """Changes whenever the code that makes documents does."""
    return digest([_stamp(Path(__file__).parents[1] / package) for package in ("model", "logs", "kb", "search")])
