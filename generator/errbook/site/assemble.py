"""Everything that a base's site is made of."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from errbook.model import LANGUAGES, Base, Language, in_language
from errbook.search.export import export_index
from errbook.site import index_pages
from errbook.site.addresses import ASSETS, Place, path_of, path_of_id
from errbook.site.entry_page import add_sections, entry_page, titled_page
from errbook.site.html import render
from errbook.site.page import SitePage
from errbook.site.prose import image_file, render_prose
from errbook.site.search_box import REPORT_SCRIPT, SEARCH_SCRIPT, report_script, search_script
from errbook.wording.phrases import phrases, proper_name

STYLESHEET = f"{ASSETS}/errbook.css"
SCRIPT = f"{ASSETS}/header.js"

_PACKAGE = Path(__file__).parents[1]

Navigation = list[dict[str, "str | Navigation"]]


@dataclass(frozen=True)
class Site:
    pages: list[SitePage]
    assets: dict[str, str | bytes]
    navigation: dict[Language, Navigation]


def assemble(base: Base, site_name: str, *, directory_urls: bool, report_address: str | None) -> Site:
    pages = [page for language in LANGUAGES for page in _pages(base, language, site_name, directory_urls)]
    assets: dict[str, str | bytes] = {
        STYLESHEET: (_PACKAGE / "site/browser/errbook.css").read_bytes(),
        SCRIPT: (_PACKAGE / "site/browser/header.js").read_bytes(),
        SEARCH_SCRIPT: search_script(),
        REPORT_SCRIPT: report_script(report_address),
        "index.html": render("root.html", site_name=site_name, page_name=pages[0].place.page_name),
    }
    assets |= {f"{ASSETS}/index/{name}": content for name, content in export_index(base)}
    for source in (*base.searchable.values(), *base.pages.values()):
        assets |= {image_file(source, name): data for name, data in source.images.items()}
    assets |= dict(_redirects(base, directory_urls))
    return Site(pages, assets, {language: _navigation(base, language) for language in LANGUAGES})


def _pages(base: Base, language: Language, site_name: str, directory_urls: bool) -> Iterator[SitePage]:
    def at(path: str) -> Place:
        return Place(language, path, directory_urls)

    yield index_pages.home_page(base, at(""), site_name)
    yield index_pages.search_page(base, at("search"))
    yield index_pages.cases_page(base, at("cases"))
    yield index_pages.list_page(base, phrases(language)["guides"], base.guides, at("guides"))
    for framework, cases in index_pages.frameworks(base).items():
        yield index_pages.list_page(base, proper_name(framework), cases, at(f"cases/{framework}"))
    for entry in base.searchable.values():
        yield entry_page(base, entry, at(path_of(entry)))
    for source in base.pages.values():
        if source.id != "index":
            page = titled_page(base, source, at(path_of(source)))
            add_sections(page, render_prose(base, source, page))
            yield page


def _navigation(base: Base, language: Language) -> Navigation:
    def link(title: str, path: str) -> dict[str, str | Navigation]:
        # Material prints these titles unescaped.
        return {str(Markup.escape(title)): f"{Place(language, path, True).folder}/index.md"}

    say = phrases(language)
    cases = [link(proper_name(name), f"cases/{name}") for name in index_pages.frameworks(base)]
    others = [page for page in base.pages.values() if page.id != "index"]
    return [
        link(say["home"], ""),
        link(say["search"], "search"),
        {say["cases"]: [link(say["all_cases"], "cases"), *cases]},
        *([link(say["guides"], "guides")] if base.guides else []),
        *(link(in_language(page.prose, language).title, path_of(page)) for page in others),
    ]


def _redirects(base: Base, directory_urls: bool) -> Iterator[tuple[str, str]]:
    for entry in base.entries.values():
        for alias in entry.aliases:
            for language in LANGUAGES:
                old = Place(language, path_of_id(alias.value), directory_urls)
                title, target = in_language(entry.prose, language).title, old.to_page(path_of(entry))
                page = render("redirect.html", language=language, say=phrases(language), title=title, target=target)
                yield f"{old.folder}/index.html", page
