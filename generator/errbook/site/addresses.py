"""Where each page lives. These addresses are permanent."""

import posixpath
from dataclasses import dataclass
from urllib.parse import quote

from errbook.model import Entry, Language, Page

ASSETS = "assets/errbook"


def path_of_id(entry_id: str) -> str:
    return entry_id if entry_id.startswith("guides/") else f"cases/{entry_id}"


def path_of(page: Page) -> str:
    """Its folder within a language's part of the site; empty for the home page."""
    return path_of_id(page.id) if isinstance(page, Entry) else f"/{page.id}".removesuffix("/index").lstrip("/")


@dataclass(frozen=True)
class Place:
    """A page's position. Links are relative to it, so the site works under any sub-path."""

    language: Language
    path: str
    directory_urls: bool

    @property
    def folder(self) -> str:
        return posixpath.join(self.language, self.path).rstrip("/")

    def to_file(self, name: str) -> str:
        return self._to_root + quote(name)

    def to_page(self, path: str) -> str:
        return self._to_root + self.from_root(path, self.language)

    def from_root(self, path: str, language: Language) -> str:
        return quote(posixpath.join(language, path, self.page_name))

    @property
    def _to_root(self) -> str:
        return "../" * (self.folder.count("/") + 1)

    @property
    def page_name(self) -> str:
        return "" if self.directory_urls else "index.html"
