"""The page of a case or a guide."""

from collections.abc import Sequence

from markupsafe import Markup

from errbook.model import SECTIONS, Base, Case, Entry, Example, Page, in_language
from errbook.site.addresses import Place, path_of
from errbook.site.html import listing, render
from errbook.site.page import SitePage
from errbook.site.prose import RenderedSection, render_prose
from errbook.wording.facts import reported_text, standing_text, state_text, versions
from errbook.wording.phrases import phrases
from errbook.wording.versions import versions_table


def titled_page(base: Base, source: Page, place: Place, hide: tuple[str, ...] = ()) -> SitePage:
    prose, say = in_language(source.prose, place.language), phrases(place.language)
    page = SitePage(place, prose.title, prose.summary[:300], hide, prose.path)
    if prose.language != place.language:
        page.add(render("notice.html", kind="untranslated", text=say["untranslated"]))
    if any(each.language == place.language and each.name == "title" for each in base.outdated.get(source.id, ())):
        page.add(render("notice.html", kind="outdated", text=say["outdated_title"]))
    return page


def add_sections(page: SitePage, sections: Sequence[RenderedSection]) -> None:
    for section in sections:
        if section.heading:
            page.add_heading(section.heading)
        page.add(section.html)


def entry_page(home: Base, entry: Entry, place: Place) -> SitePage:
    base = home.owner(entry)
    page, say = titled_page(base, entry, place), phrases(place.language)
    if base is not home:
        page.source = None
        page.add(render("notice.html", kind="bundled", text=say["bundled"]))
    if isinstance(entry, Case) or entry.examples:
        page.add(render("state.html", state=base.state(entry), text=state_text(base, entry, place.language)))
    sections = render_prose(base, entry, page)

    def add(anchor: str, *parts: Markup) -> None:
        if any(parts):
            page.add_heading(say[anchor], anchor)
            page.add(Markup().join(parts))

    def prose(key: str) -> list[Markup]:
        return [section.html for section in sections if section.key == key]

    if isinstance(entry, Case):
        page.add(Markup().join(prose("summary")))
        add("environment", _facts(base, entry, place))
        add("script", *(_script(base, entry, script, place) for script in entry.broken_scripts))
        add("error", *_errors(base, entry, place))
        add("cause", *prose("cause"))
        add("fix", *prose("fix"), *(_script(base, entry, script, place) for script in entry.remedies))
        add("steps", *prose("steps"))
        if table := versions_table(base, entry, place.language):
            add("versions", render("versions.html", say=say, table=table))
        sections = [section for section in sections if section.key not in ("summary", *SECTIONS)]
    add_sections(page, sections)
    add("verification", _verification(base, entry, place))
    add("references", _references(base, entry, place))
    return page


def _facts(base: Base, case: Case, place: Place) -> Markup:
    topics = [base.topics[topic.value].names[place.language] for topic in case.topics if topic.value in base.topics]
    environments = list(dict.fromkeys(example.environment for example in case.examples if example.environment))
    if not (case.reported or environments or case.apis or topics):
        return Markup()
    say = phrases(place.language)
    return render(
        "facts.html", say=say, reported=reported_text(case), environments=environments, apis=case.apis, topics=topics
    )


def _script(base: Base, case: Case, script: Example, place: Place) -> Markup:
    standing, say = base.standing(case, script), phrases(place.language)
    title = f"{script.name} · {say['workaround']}" if script.role == "workaround" else script.name
    html = listing(
        script.code, "python", title=title, badge=standing_text(script, standing, place.language), state=standing.state
    )
    if script.role != "broken" and standing.passed and standing.passed.output:
        html += listing(standing.passed.output, "output", title=say["output"])
    return html


def _errors(base: Base, case: Case, place: Place) -> list[Markup]:
    say = phrases(place.language)
    parts = [render("signatures.html", say=say, signatures=[error.shown for error in case.errors])]
    shown = set()
    for script in case.broken_scripts:
        standing = base.standing(case, script)
        if standing.passed:
            shown.add(standing.passed.error.strip())
            title, badge = say["recorded_error"].format(script.name), standing_text(script, standing, place.language)
            parts.append(listing(standing.passed.error, "error", title=title, badge=badge, state=standing.state))
    if case.reported_log and case.reported_log.strip() not in shown:
        parts.append(listing(case.reported_log, "error", title=say["reported_log"]))
    return parts


def _verification(base: Base, entry: Entry, place: Place) -> Markup:
    say = phrases(place.language)
    rows = []
    for example in (*entry.scripts, *in_language(entry.prose, place.language).examples):
        standing = base.standing(entry, example)
        record = standing.passed
        result = standing_text(example, standing, place.language)
        if record:
            result = f"{say[standing.state]} · {say['reproduced' if record.error else 'ran']}"
        rows.append(
            {
                "name": say["block"].format(example.ordinal) if example.ordinal else example.name,
                "versions": versions(record) if record else example.environment or "",
                "state": standing.state,
                "result": result,
                "date": record.date if record else "",
            }
        )
    return render("verification.html", say=say, rows=rows) if rows else Markup()


def _references(base: Base, entry: Entry, place: Place) -> Markup:
    related = filter(None, (base.find(name.value) for name in entry.related))
    links = [(in_language(other.prose, place.language).title, place.to_page(path_of(other))) for other in related]
    links += [(source.title, source.url or "") for source in entry.sources]
    return render("links.html", links=links) if links else Markup()
