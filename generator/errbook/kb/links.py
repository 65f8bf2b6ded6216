"""Where a relative Markdown link leads."""

import posixpath
import re

from errbook.model import Base, Page

_LANGUAGE_FILE = re.compile(r"(?:/|\.)(?:zh|en)\.md$")


def linked_page(base: Base, page: Page, address: str) -> Page | None:
    """An address is a path among the base's files, as on GitHub: `../other-case/en.md`, or just `../other-case/`."""
    path = address.partition("#")[0]
    if not path:
        return page
    return base.by_path.get(_LANGUAGE_FILE.sub("", posixpath.normpath(posixpath.join(page.folder, path))))
