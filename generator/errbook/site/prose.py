"""An author's Markdown → HTML in which nothing runs and nothing loads from elsewhere."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup

from errbook.kb.blocks import fence_language, fence_title
from errbook.kb.images import is_external
from errbook.kb.links import linked_page
from errbook.kb.markdown import heading_text, line_of, new_parser, outline
from errbook.model import Base, Entry, Page, Prose, in_language
from errbook.site.addresses import ASSETS, path_of
from errbook.site.html import listing, render
from errbook.site.page import SitePage
from errbook.wording.facts import standing_text
from errbook.wording.phrases import phrases

_SAFE_SCHEMES = ("https://", "http://", "mailto:")


@dataclass(frozen=True)
class RenderedSection:
    key: str | None
    heading: str
    html: Markup


@dataclass(frozen=True)
class _Context:
    base: Base
    source: Page
    prose: Prose
    page: SitePage


def render_prose(base: Base, source: Page, page: SitePage) -> list[RenderedSection]:
    prose = in_language(source.prose, page.place.language)
    environment = {"errbook": _Context(base, source, prose, page)}
    sections, say = [], phrases(page.place.language)
    behind = [each for each in base.outdated.get(source.id, ()) if each.language == prose.language]
    outdated = {each.location.line for each in behind if each.location.line > 1 or each.name == "summary"}
    notice = render("notice.html", kind="outdated", text=say["outdated"]) if outdated else Markup()
    for part in outline(prose.source)[1]:
        html = Markup(_PARSER.renderer.render(part.tokens, _PARSER.options, environment))
        if html and prose.language != page.place.language:
            html = Markup('<div lang="{}">{}</div>').format(prose.language, html)
        if part.line in outdated:
            html = notice + html
        sections.append(RenderedSection(part.key, part.heading, html))
    if absent := [each.heading for each in behind if each.location.line == 1 and each.name.startswith("section-")]:
        text = say["outdated_absent"].format(absent[0])
        sections.append(RenderedSection(None, "", render("notice.html", kind="outdated", text=text)))
    return sections


def image_file(source: Page, name: str) -> str:
    return posixpath.join(ASSETS, "images", path_of(source), name)


def _fence(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, environment: Any) -> str:
    context: _Context = environment["errbook"]
    token, language = tokens[index], context.page.place.language
    kind, title = fence_language(token), fence_title(token)
    example = next((e for e in context.prose.examples if e.location.line == line_of(token)), None)
    if example and isinstance(context.source, Entry):
        standing = context.base.standing(context.source, example)
        badge = standing_text(example, standing, language)
        return listing(token.content, kind, title=title, badge=badge, state=standing.state)
    return listing(token.content, kind, title=title or (phrases(language)[kind] if kind in ("output", "error") else ""))


def _heading_open(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, environment: Any) -> str:
    anchor = environment["errbook"].page.anchor_for(heading_text(tokens[index + 1]))
    return Markup('<{} id="{}">').format(tokens[index].tag, anchor)


def _entry_link(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, environment: Any) -> str:
    context: _Context = environment["errbook"]
    entry, place = context.base.find(tokens[index].content), context.page.place
    if entry is None:
        return Markup.escape(f"[[{tokens[index].content}]]")
    title = in_language(entry.prose, place.language).title
    return Markup('<a href="{}">{}</a>').format(place.to_page(path_of(entry)), title)


def _link_open(_: RendererHTML, tokens: Sequence[Token], index: int, _options: Any, environment: Any) -> str:
    context: _Context = environment["errbook"]
    address = str(tokens[index].attrGet("href"))
    if not is_external(address) and (target := linked_page(context.base, context.source, unquote(address))):
        _path, mark, anchor = address.partition("#")
        return Markup('<a href="{}">').format(context.page.place.to_page(path_of(target)) + mark + anchor)
    return Markup('<a href="{}">').format(address) if address.lower().startswith(_SAFE_SCHEMES) else "<a>"


def _image(renderer: RendererHTML, tokens: Sequence[Token], index: int, options: Any, environment: Any) -> str:
    context: _Context = environment["errbook"]
    address = str(tokens[index].attrGet("src"))
    text = renderer.renderInlineAsText(tokens[index].children, options, environment)
    name = posixpath.normpath(unquote(address))
    if name in context.source.images:
        return Markup('<img src="{}" alt="{}">').format(
            context.page.place.to_file(image_file(context.source, name)), text
        )
    if address.lower().startswith(_SAFE_SCHEMES):
        return Markup('<a href="{}">{}</a>').format(address, text or address)
    return Markup.escape(text)


_PARSER = new_parser()
for _rule in (_fence, _heading_open, _entry_link, _link_open, _image):
    # Adding Markup to the renderer's plain string would escape all that came before.
    _PARSER.add_render_rule(_rule.__name__.lstrip("_"), lambda *arguments, rule=_rule: str(rule(*arguments)))
