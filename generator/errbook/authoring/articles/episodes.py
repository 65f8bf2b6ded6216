"""The failures that an article shows, each with the code that led to it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from errbook.authoring.articles.article import Article, Block
from errbook.authoring.articles.facts import frameworks_in
from errbook.authoring.articles.patterns import CHINESE, COLONS, CUES
from errbook.authoring.articles.scripts import likeness, prerequisites, statements_of
from errbook.logs.clean import fold
from errbook.logs.patterns import PATTERNS
from errbook.logs.reader import Log, read_log

_NOT_THE_PROBLEM = ("fix", "tried", "steps", "references", "cause")
_MOST_EPISODES = 50
_VARIANT = 0.7


@dataclass
class Episode:
    log: Log | None
    place: int
    """Of the error among the opening post's blocks."""
    anchor: int | None = None
    """Of the listing that failed."""
    other_logs: list[Log] = field(default_factory=list)
    """What else the same code raised."""

    @property
    def span(self) -> tuple[int, int]:
        places = [self.place, *([] if self.anchor is None else [self.anchor])]
        return min(places), max(places)


def error_in(block: Block) -> Log | None:
    errors = block.log.errors if block.kind == "log" else ()
    return block.log if errors and errors[0].type not in ("KeyboardInterrupt", "SystemExit") else None


def quoted_error(text: str) -> Log | None:
    """Within a sentence, up to where the author's own words go on."""
    for piece in (*re.findall(r"`([^`]+)`+", text), *re.findall(r'["“]([^"“”]+)["”]', text), text):
        found = PATTERNS["header_within"].search(fold(piece.replace("**", "")))
        if found and not PATTERNS["not_a_header"].search(found[0]):
            message = re.split(r"[\u4e00-\u9fff`]|[.,]? (?:I|[Aa]ny|[Ww]hat|[Hh]ow|[Ww]hy|when I|and I) ", found[2])[0]
            if message := message.rstrip(" ,;(*"):
                return read_log(f"{found[1]}: {message}")
    return None


def lead_in(blocks: list[Block], place: int) -> str:
    return blocks[place - 1].text if place and blocks[place - 1].kind in ("text", "heading") else ""


def episodes_of(article: Article) -> list[Episode]:
    """One with no log, where the article shows none."""
    blocks, episodes = article.opening, list[Episode]()
    for place, log in _errors(article):
        since = range(episodes[-1].span[1] + 1 if episodes else 0, place)
        listings = [number for number in since if blocks[number].kind == "code"]
        if not episodes or _begins_anew(blocks, episodes[-1], place, since):
            episodes.append(Episode(log, place, _anchor(blocks, place, since, log)))
        elif not listings and blocks[place].role not in _NOT_THE_PROBLEM and blocks[place].kind == "log":
            episodes[-1].other_logs.append(log)
    if episodes:
        return episodes[:_MOST_EPISODES]
    end = next(
        (n for n, block in enumerate(blocks) if block.role in ("fix", "tried") or _says_fixed(block)), len(blocks)
    )
    anchor = _anchor(blocks, end, range(end), None)
    return [Episode(None, 0 if anchor is None else anchor, anchor)]


def _errors(article: Article) -> Iterator[tuple[int, Log]]:
    """Logs, or else errors within sentences, or else a message with no type, or else the title's."""
    blocks = list(enumerate(article.opening))
    in_problem = [(place, block) for place, block in blocks if block.role not in _NOT_THE_PROBLEM[:-1]]
    logged = [(place, log) for place, block in blocks if (log := error_in(block))]
    quoted = [
        (p, log) for p, b in in_problem if b.kind in ("text", "heading", "output") and (log := quoted_error(b.text))
    ]
    has_own = any(article.opening[place].role not in _NOT_THE_PROBLEM[:-1] for place, _ in logged)
    if has_own or (logged and not quoted):
        yield from logged
    elif quoted:
        yield from quoted
    elif bare := next(((p, b) for p, b in in_problem if _is_message(b, lead_in(article.opening, p))), None):
        yield bare[0], read_log(f"ERROR: {bare[1].text}")
    elif log := quoted_error(article.title):
        yield next((p for p, b in blocks if _begins_fix(b)), len(blocks)) - 1, log


def _is_message(block: Block, before: str) -> bool:
    is_announced = CUES["trouble"].search(before) and before.endswith(COLONS)
    is_listed = block.kind == "output" and (block.role == "error" or is_announced)
    is_worded = block.kind in ("output", "text") and len(re.findall(r"[a-z]{2} ", block.text)) > 2
    is_pasted = is_listed or (block.role == "error" and bool(CHINESE.search(before)))
    return bool(is_worded and is_pasted and not CHINESE.search(block.text) and not CUES["picture"].search(block.text))


def _says_fixed(block: Block) -> bool:
    return block.kind == "text" and bool(CUES["success"].search(block.text)) and not CUES["contrast"].search(block.text)


def _begins_anew(blocks: list[Block], last: Episode, place: int, since: range) -> bool:
    """Not if it is the same error again, or comes of an attempt to mend it."""
    listings = [number for number in since if blocks[number].kind in ("code", "shell", "diff")]
    was_fixed = any(_begins_fix(blocks[number]) for number in since)
    is_same = last.log and _headline(last.log) == _headline(blocks[place].log) and not was_fixed
    if is_same or blocks[place].role in ("cause", "tried", "steps"):
        return False
    if not listings or blocks[listings[-1]].kind != "code":
        return was_fixed and blocks[place].role != "fix"
    code, before = blocks[listings[-1]], lead_in(blocks, listings[-1])
    if code.role == "fix":
        is_denied = CUES["failure"].search(f"{before} {lead_in(blocks, place)}")
        return len(listings) > 1 and not is_denied
    is_attempt = len(listings) == 1 and code.role != "script" and CUES["attempt"].search(before)
    return not is_attempt and (was_fixed or last.anchor is not None)


def _headline(log: Log) -> list[str]:
    return [error.message for error in log.errors[:1]]


def _anchor(blocks: list[Block], place: int, since: range, log: Log | None) -> int | None:
    """The listing just before the error, or else the one with the traceback's line, or else the nearest."""
    end = next((n for n in range(place + 1, len(blocks)) if _begins_fix(blocks[n])), len(blocks))
    listings = [n for n in reversed(since) if blocks[n].kind == "code" and not _only_asks_version(blocks[n].text)]
    if listings and listings[0] == place - 1 and log:
        return listings[0]
    # In a tutorial the last error's fix has no heading to end it, so what stands just before this error is not of it.
    before = [n for n in listings if not _is_remedy(blocks, n) or (n == listings[0] and blocks[place].role == "fix")]
    after = [n for n in range(place + 1, end) if blocks[n].kind == "code" and not _is_remedy(blocks, n)]
    after = [n for n in after if not _only_asks_version(blocks[n].text) and not _is_foreign(blocks[n].text, log)]
    candidates = [n for n in (*before, *after) if not is_contrast(blocks, n)] or before
    line = "".join(log.frame.code.split()) if log and log.frame else ""
    quoting = [n for n in candidates if line and line in "".join(blocks[n].text.split())]
    return next(iter([*quoting, *candidates]), None)


def _begins_fix(block: Block) -> bool:
    return block.role == "fix" or _says_fixed(block)


def _only_asks_version(code: str) -> bool:
    return "__version__" in code and all(
        "__version__" in line or "import " in line for line in code.split("\n") if line
    )


def is_contrast(blocks: list[Block], place: int) -> bool:
    before = lead_in(blocks, place)
    return before.endswith(COLONS) and bool(CUES["contrast"].search(before))


def _is_remedy(blocks: list[Block], place: int) -> bool:
    before = lead_in(blocks, place)
    is_introduced = before.endswith(COLONS) and (_says_fixed(blocks[place - 1]) or CUES["failure"].search(before))
    return blocks[place].role in ("fix", "tried") or bool(is_introduced and any(map(error_in, blocks[:place])))


def _is_foreign(code: str, log: Log | None) -> bool:
    own = set(frameworks_in(code)) - {"numpy"}
    return bool(own and log and log.framework and log.framework not in own)


def script_of(blocks: list[Block], episode: Episode, failed: set[int], *, is_tutorial: bool) -> str:
    """A report's listings are all its script. In a tutorial only what the failing one depends on is."""
    if episode.anchor is None:
        return ""
    code = blocks[episode.anchor].text
    own = set(frameworks_in(code)) - {"numpy"}
    earlier = {
        number: block.text
        for number, block in enumerate(blocks[: episode.anchor])
        if block.kind == "code" and not (own and set(frameworks_in(block.text)) - {"numpy"} - own)
    }
    is_complete = "import " in code and not prerequisites(
        code, [s for each in earlier.values() for s in statements_of(each)]
    )
    parts = [
        text
        for number, text in earlier.items()
        if not is_tutorial and not is_complete and likeness(text, code) < _VARIANT and not is_contrast(blocks, number)
    ]
    # Of a listing that failed, the last statement did not take effect.
    pool = [s for n, text in earlier.items() for s in statements_of(text)[: -1 if n in failed else None]]
    whole = "\n".join([*parts, code])
    return "\n".join([*prerequisites(whole, pool), whole])
