"""Where a relative Markdown link leads."""

import posixpath
import re

from errbook.model import Base, Entry, Page

_LANGUAGE_FILE = re.compile(r"(?:/|\.)(?:zh|en)\.md$")


def linked_page(base: Base, page: Page, address: str) -> Page | None:
    """An address is a path among the base's files, as on GitHub: `../other-case/en.md`, or just `../other-case/`."""
    path = address.partition("#")[0]
    if not path:
        return page
    return base.by_path.get(_LANGUAGE_FILE.sub("", posixpath.normpath(posixpath.join(page.folder, path))))


def linked_entries(base: Base, entry: Entry) -> set[str]:
    """The ids that it leads to, by `related` or from its prose."""
    links = [link for prose in entry.prose.values() for link in prose.links]
    names = [*(name.value for name in entry.related), *(link.target for link in links if link.kind == "entry")]
    pages = (linked_page(base, entry, link.target) for link in links if link.kind == "address")
    return {page.id for page in (*map(base.find, names), *pages) if page}
