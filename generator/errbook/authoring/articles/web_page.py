"""A saved web page → Markdown of its article alone."""

import re
import warnings
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag
from bs4.element import NavigableString, PreformattedString

from errbook.authoring.articles.markdown import fenced
from errbook.authoring.articles.patterns import PAGES

_NEVER_CONTENT = (
    "script",
    "style",
    "noscript",
    "template",
    "svg",
    "nav",
    "aside",
    "footer",
    "button",
    "select",
    "iframe",
)
_LINES = ("div", "p", "li", "tr")
_BLOCKS = (
    *_LINES,
    "section",
    "article",
    "main",
    "header",
    "blockquote",
    "ul",
    "ol",
    "table",
    "details",
    "summary",
    "dd",
    "dt",
)


def read_page(html: str) -> tuple[str, str, str | None]:
    """Its Markdown, title and address."""
    with warnings.catch_warnings(action="ignore"):
        page = BeautifulSoup(html, "html.parser")
    addresses = (
        str(tag.get(attribute, ""))
        for selector, attribute in (("link[rel=canonical]", "href"), ('meta[property="og:url"]', "content"))
        for tag in page.select(selector)
    )
    url = next((address for address in addresses if address.startswith(("https://", "http://"))), None)
    named = page.title.get_text(" ", strip=True) if page.title else ""
    headings = [tag.get_text(" ", strip=True) for tag in page.find_all("h1")]
    # A blog's first heading is often the blog's name, which its title has last.
    title = min((h for h in headings if h and h in named), key=named.index, default=named or next(iter(headings), ""))
    length = len(page.get_text())
    for tag in page.find_all(True):
        if not tag.decomposed and _is_boilerplate(tag, length):
            tag.decompose()
    return "".join(_markdown(page)), title, url


def _marks(tag: Tag) -> str:
    return " ".join(str(mark) for name in ("class", "id", "itemprop") for mark in tag.get_attribute_list(name) if mark)


def _is_boilerplate(tag: Tag, page_length: int) -> bool:
    if tag.name in (*_NEVER_CONTENT, "head", "title"):
        return True
    marks = _marks(tag)
    if PAGES["gutter"].search(marks) and not any(map(str.isalpha, tag.get_text())):
        return True
    if tag.name in ("html", "body", "main", "article", "code") or not PAGES["boilerplate"].search(marks):
        return False
    # The whole page may be wrapped in something like `with-sidebar`.
    return not tag.find("h1") and 2 * len(tag.get_text()) < page_length


def _markdown(tag: Tag) -> Iterator[str]:
    for child in tag.children:
        if isinstance(child, Tag):
            yield from _element(child)
        elif isinstance(child, NavigableString) and not isinstance(child, PreformattedString):
            yield re.sub(r"[ \t\r\n]+", " ", child)


def _element(tag: Tag) -> Iterator[str]:
    marks = _marks(tag)
    if PAGES["accepted"].search(marks) and tag.name in _BLOCKS and tag.find(("p", "pre")):
        yield "\n\nAccepted answer\n\n"
    elif PAGES["reply"].search(marks) and tag.name in _BLOCKS:
        yield "\n\nAnswer\n\n"
    is_multiline_code = tag.name == "code" and "\n" in tag.get_text().strip()
    if (
        tag.name == "pre"
        or is_multiline_code
        or (PAGES["code"].search(marks) and tag.name in ("div", "td", "table") and not tag.find("pre"))
    ):
        text = "".join(_verbatim(tag)).replace("\xa0", " ").strip("\n")
        # A gutter that is not marked as one is a listing of its own.
        yield "" if re.fullmatch(r"\s*1(?:\s+\d+)*\s*", text) else f"\n\n{fenced(text, '')}\n\n"
    elif re.fullmatch(r"h[1-6]", tag.name):
        yield f"\n\n{'#' * int(tag.name[1])} {' '.join(tag.get_text().split())}\n\n"
    elif (
        tag.name in ("b", "strong")
        and tag.parent
        and tag.parent.get_text() == tag.get_text()
        and len(tag.get_text()) < 40
    ):
        yield f"**{' '.join(tag.get_text().split())}**"
    elif tag.name == "img":
        address = str(tag.get("src") or "")
        yield f"![{tag.get('alt') or ''}]({address if address.startswith('http') else ''})"
    elif tag.name == "code":
        yield f"`{' '.join(tag.get_text().split())}`"
    else:
        edge = "\n\n" if tag.name in _BLOCKS else "\n" if tag.name == "br" else " " if tag.name in ("td", "th") else ""
        yield edge
        yield from _markdown(tag)
        yield edge if tag.name != "br" else ""


def _verbatim(tag: Tag) -> Iterator[str]:
    """Highlighters wrap each line in an element, or in several."""
    has_rows = any(
        isinstance(child, Tag) and child.name in (*_LINES, "tbody", "td", "table", "ol") for child in tag.children
    )
    for child in tag.children:
        if isinstance(child, Tag):
            text = "\n" if child.name == "br" else "".join(_verbatim(child))
            if child.name == "td" and text.strip().isdecimal() and child.find_next_sibling("td"):
                continue
            yield text + "\n" * (child.name in _LINES and not text.endswith("\n"))
        elif not isinstance(child, PreformattedString) and (str(child).strip() or not has_rows):
            yield str(child)
