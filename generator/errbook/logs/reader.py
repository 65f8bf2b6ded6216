"""Find the errors in a log, and pick the one that matters."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from errbook.logs.clean import clean_lines
from errbook.logs.patterns import CRASHES, FRAMEWORKS, LIMITS, PATTERNS

_Relation = Literal["new", "handled", "caused", "wrapped", "ignored"]
"""How an exception stands to the one before it."""


@dataclass(frozen=True)
class LoggedError:
    type: str | None
    """The bare class name; None for a crash with no exception."""
    message: str
    body: str
    """The message and all that is printed under it, where a signature may lie too."""


@dataclass(frozen=True)
class Log:
    errors: tuple[LoggedError, ...]
    """The failure that ended the run: its root cause first, then what wrapped or announced it."""
    framework: str | None
    code: str
    """The source lines that the traceback quotes from the reader's own files."""
    text: str


@dataclass
class _Raised:
    type: str
    relation: _Relation
    frames: list[str]
    lines: list[str] = field(default_factory=list)

    @cached_property
    def is_wrapper(self) -> bool:
        return bool(PATTERNS["wrapper"].search(self.lines[0]))

    @property
    def is_noise(self) -> bool:
        return self.relation == "ignored" or bool(PATTERNS["noise"].search(f"{bare(self.type)}: {self.lines[0]}"))


def bare(type_name: str) -> str:
    return type_name.rpartition(".")[2]


def read_log(text: str) -> Log:
    lines = clean_lines(text)
    chain = _final_chain(_exceptions(lines) or _mentioned(lines))
    exceptions = [_logged(raised) for raised in chain]
    crashes = _crashes(lines)
    only_noise = all(raised.is_noise for raised in chain)
    errors = crashes + exceptions if only_noise else exceptions + crashes
    frames = [line for raised in chain for line in raised.frames]
    cleaned = "\n".join(lines).strip(" \t\n")
    own_part = "\n".join(frames + [raised.type for raised in chain])
    return Log(tuple(errors), _framework(own_part, cleaned), _own_code(frames), cleaned)


def _exceptions(lines: list[str]) -> list[_Raised]:
    found: list[_Raised] = []
    current: _Raised | None = None
    relation: _Relation = "new"
    frames: list[str] = []
    for line in lines:
        in_wrapper = current is not None and current.is_wrapper
        header = PATTERNS["header"].search(line)
        if not header and frames and current is None and PATTERNS["source_line"].search(frames[-1]):
            header = PATTERNS["header_after_frames"].search(line)
        marker = _marker(line)
        if marker:
            current, relation = None, marker
        elif header and not PATTERNS["not_a_header"].search(line):
            opening = (header[2] or "")[: LIMITS["body"]]
            current = _Raised(header[1], "wrapped" if in_wrapper else relation, frames, [opening])
            found.append(current)
            relation, frames = "new", []
        elif not in_wrapper and (PATTERNS["traceback"].search(line) or PATTERNS["frame"].search(line)):
            current = None
            frames.append(line)
        elif PATTERNS["body_end"].search(line):
            current, frames = None, []
        elif current is not None:
            current.lines.append(line)
        elif frames and line:
            frames.append(line)
    return found


def _marker(line: str) -> _Relation | None:
    markers: tuple[_Relation, ...] = ("handled", "caused", "ignored")
    return next((marker for marker in markers if PATTERNS[marker].search(line)), None)


def _mentioned(lines: list[str]) -> list[_Raised]:
    """An exception within a line, as in "I get ValueError: …"."""
    for number in reversed(range(len(lines))):
        header = PATTERNS["header_within"].search(lines[number])
        if header and not PATTERNS["not_a_header"].search(lines[number]) and "Warning" not in lines[number]:
            return [_Raised(header[1], "new", lines[:number], [header[2][: LIMITS["body"]], *lines[number + 1 :]])]
    return []


def _final_chain(exceptions: list[_Raised]) -> list[_Raised]:
    chain: list[_Raised] = []
    for raised in exceptions:
        if chain and raised.relation == "wrapped":
            chain.insert(len(chain) - 1 if chain[-1].relation == "caused" else 0, raised)
        elif chain and raised.relation == "caused":
            chain.append(raised)
        elif not chain or not raised.is_noise:
            chain = [raised]
    return chain[:8]


def _logged(raised: _Raised) -> LoggedError:
    body = _without_frames(raised.lines)[: LIMITS["body_lines"]]
    message: list[str] = []
    for line in body:
        paragraph_ended = not line and message and not raised.is_wrapper and not message[-1].endswith(":")
        if paragraph_ended or PATTERNS["message_end"].search(line):
            break
        if line and not PATTERNS["furniture"].search(line):
            message.append(line.strip(" \t"))
    return LoggedError(bare(raised.type), "\n".join(message)[: LIMITS["message"]], "\n".join(body)[: LIMITS["body"]])


def _without_frames(lines: list[str]) -> list[str]:
    kept = lines[:1]
    after_frame = False
    for line in lines[1:]:
        is_frame = bool(PATTERNS["frame"].search(line))
        if not is_frame and not (after_frame and PATTERNS["source_line"].search(line)):
            kept.append(line)
        after_frame = is_frame
    return kept


def _crashes(lines: list[str]) -> list[LoggedError]:
    messages: list[str] = []
    for pattern in CRASHES:
        matches = filter(None, map(pattern.search, lines))
        messages += [next(filter(None, match.groups()))[: LIMITS["message"]] for match in matches][:4]
    return [LoggedError(None, message, message) for message in dict.fromkeys(messages)]


def _framework(own_part: str, whole: str) -> str | None:
    """The innermost frame's, or else the one that the log speaks of."""
    for line in reversed(own_part.split("\n")):
        for name, (files, _) in FRAMEWORKS.items():
            if files.search(line):
                return str(name)
    return next((str(name) for name, (_, mention) in FRAMEWORKS.items() if mention.search(whole)), None)


def _own_code(frames: list[str]) -> str:
    code: list[str] = []
    own = False
    for line in frames:
        if PATTERNS["frame"].search(line):
            own = "-packages" not in line
        elif own and PATTERNS["source_line"].search(line):
            code.append(line.strip(" \t"))
    return "\n".join(code[-6:])[: LIMITS["message"]]
