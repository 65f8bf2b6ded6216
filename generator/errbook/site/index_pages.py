"""The pages that lead to the others. Cases stay out of the navigation, where they would make a build quadratic."""

from collections.abc import Sequence

from markupsafe import Markup

from errbook.model import Base, Case, Entry, Language, in_language
from errbook.site.addresses import Place, path_of
from errbook.site.entry_page import add_sections, titled_page
from errbook.site.html import render
from errbook.site.page import SitePage
from errbook.site.prose import render_prose
from errbook.site.search_box import page_box
from errbook.wording.phrases import phrases, proper_name


def frameworks(base: Base) -> dict[str, list[Case]]:
    grouped: dict[str, list[Case]] = {}
    for case in base.cases:
        grouped.setdefault(case.framework, []).append(case)
    return grouped


def home_page(base: Base, place: Place, site_name: str) -> SitePage:
    source = base.pages.get("index")
    page = titled_page(base, source, place, ("toc",)) if source else SitePage(place, site_name, hide=("toc",))
    sections = render_prose(base, source, page) if source else []
    add_sections(page, sections[:1])
    page.add(page_box(base, place))
    page.add_heading(phrases(place.language)["cases"])
    page.add(_framework_links(base, place))
    add_sections(page, sections[1:])
    return page


def search_page(base: Base, place: Place) -> SitePage:
    page = SitePage(place, phrases(place.language)["search"], hide=("toc",))
    page.add(page_box(base, place))
    return page


def cases_page(base: Base, place: Place) -> SitePage:
    page = SitePage(place, phrases(place.language)["all_cases"], hide=("toc",), source=place.path)
    page.add(_framework_links(base, place))
    return page


def list_page(base: Base, title: str, entries: Sequence[Entry], place: Place) -> SitePage:
    page = SitePage(place, title, hide=("toc",), source=place.path)
    items = [_item(base, entry, place.language) | {"link": place.to_page(path_of(entry))} for entry in entries]
    page.add(render("entries.html", say=phrases(place.language), items=items))
    return page


def _item(base: Base, entry: Entry, language: Language) -> dict[str, object]:
    prose = in_language(entry.prose, language)
    error = entry.errors[0].shown if isinstance(entry, Case) and entry.errors else ""
    return {
        "title": prose.title,
        "summary": prose.summary[:300],
        "error": error[:300],
        "state": base.state(entry),
        "untranslated": prose.language != language,
    }


def _framework_links(base: Base, place: Place) -> Markup:
    groups = [
        (proper_name(name), len(cases), place.to_page(f"cases/{name}")) for name, cases in frameworks(base).items()
    ]
    say = phrases(place.language)
    if base.guides:
        groups.append((say["guides"], len(base.guides), place.to_page("guides")))
    return render("groups.html", say=say, groups=groups)
