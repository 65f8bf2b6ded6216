"""What a script did in another version of its framework."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass

from errbook.logs.clean import fold
from errbook.logs.fit import fit
from errbook.logs.frames import is_frame
from errbook.logs.patterns import PATTERNS
from errbook.logs.reader import read_log
from errbook.logs.signature import parse_signature, telling_words
from errbook.model import Example, MatrixOutcome, Signature
from errbook.verify.imports import imported
from errbook.verify.judge import has_signature, judge
from errbook.verify.observation import Observation

_OFFERED_CHARACTERS = 240
_TELLING_WORDS = 3
_LINES_READ = 20
_NO_PACKAGE = re.compile(r"ModuleNotFoundError: No module named '(\w+)'")
_NO_MEMBER = re.compile(
    r"ImportError: cannot import name '(?P<name>\w+)' from '(?P<module>\w+)"
    r"|AttributeError: module '(?P<owner>\w+)' has no attribute '(?P<attribute>\w+)'"
)
_NO_API = re.compile(
    r"""(?:ImportError|ModuleNotFoundError):\ (?:No\ module\ named|cannot\ import\ name)
    | AttributeError:\ (?:module|type\ object)\ '[\w.]+'\ has\ no\ attribute
    # A built-in type lacks an attribute because a call returned something new, not because an API went away.
    | ^AttributeError:\ '(?!(?:NoneType|bool|int|float|str|bytes|list|tuple|dict|set)')[\w.]+'\ object\ has\ no\ attr
    | TypeError:\ .*(?:unexpected\ keyword\ argument|is\ an\ invalid\ keyword\ argument)
    | ^(?:AttributeError|ImportError|NotImplementedError|RuntimeError):\ .*\b(?:was|been|is|were)\ (?:now\ )?removed\b
    | No\ such\ operator\x20                                                             # PyTorch
    | Argument\(s\)\ not\ recognized | Unrecognized\ keyword\ arguments                  # Keras
    | is\ (?:not\ available\ with|deprecated\ in)\ Keras
    | keyword\ argument\ \S+\ is\ not\ recognized | [Nn]ot\ support(?:ed)?\ to\ get\ attribute  # MindSpore
    """,
    re.VERBOSE,
)
_SOURCE_PREFIX = re.compile(r"^(?:\S+\.(?:cc|cpp|h):\d+ \w+\]|\[ERROR\]) ")
# Of several tries, the record keeps the one that comes first here.
PRECEDENCE: tuple[MatrixOutcome, ...] = (
    "same-error", "api-gone", "stopped", "fails", "another-error", "no-longer-fails", "works",
)  # fmt: skip


@dataclass(frozen=True)
class Sighting:
    outcome: MatrixOutcome
    error: str = ""
    offer: Signature | None = None
    is_near: bool = False
    """The offer reads much like one of the case's signatures."""


def sighting(script: Example, seen: Observation) -> Sighting:
    """A fix answers to its own asserts alone, since versions print the same tensor differently."""
    (statement,) = script.statements
    broken = script.role == "broken"
    if seen.stopped:
        return Sighting("stopped", seen.stopped)
    if not (seen.raised or seen.crash):
        return Sighting("no-longer-fails" if broken else "works")
    wordings = list(_wordings(seen))
    # This comes before a missing API: a case may be about one, and this only its own error in other words.
    near = next((each for each in wordings if any(_read_alike(each, own) for own in statement.errors)), None)
    wording = near or next(iter(wordings), None)
    error = wording.shown if wording else seen.headline
    if broken and judge(statement, seen, symptom=script.symptom) is None:
        return Sighting("same-error", error)
    if not near and _lacks_api(script, seen):
        return Sighting("api-gone", error)
    return Sighting("another-error", error, wording, bool(near)) if broken else Sighting("fails", error)


def unmet_need(seen: Observation) -> str | None:
    """A whole package, or a part of Python, that the environment lacks. That says nothing of the framework."""
    if seen.raised and seen.raised.causes[0][0] == "SyntaxError" and not seen.raised.traceback.startswith("Traceback"):
        return "a newer Python"
    if found := _NO_PACKAGE.fullmatch(seen.headline):
        return found[1]
    found = _NO_MEMBER.match(seen.headline)
    if found and (module := found["module"] or found["owner"]) in sys.stdlib_module_names:
        return f"Python's {module}.{found['name'] or found['attribute']}"
    return None


def _read_alike(one: Signature, other: Signature) -> bool:
    """Either may be the longer, since versions add to a message and cut it."""
    is_part = _telling_count(one) >= _TELLING_WORDS and fit(parse_signature(one.message), fold(other.shown))
    return bool(is_part or fit(parse_signature(other.message), fold(one.shown)))


def _telling_count(signature: Signature) -> int:
    return len(telling_words(parse_signature(signature.message)))


def _lacks_api(script: Example, seen: Observation) -> bool:
    errors = [f"{name}: {message}" for name, message in (seen.raised.causes if seen.raised else ())]
    # To the other frameworks an array is as good as built in.
    if imported([script.code]) != ["numpy"]:
        errors = [error for error in errors if not error.startswith("AttributeError: 'numpy.ndarray'")]
    return any(map(_NO_API.search, errors))


def _wordings(seen: Observation) -> Iterator[Signature]:
    """Signatures that would verify this failure, best first. Its own assert is no message that readers would meet."""
    if seen.raised and seen.raised.asserted:
        return
    logged = [(error.type, error.body) for error in read_log(seen.error_text).errors]
    candidates = dict.fromkeys(
        Signature(_as_signature(line), type_name)
        for type_name, message in (*logged, *(seen.raised.causes if seen.raised else ()))
        for line in map(_unwrapped, message.split("\n")[:_LINES_READ])
        if not (is_frame(line) or PATTERNS["furniture"].search(line))
    )
    telling = sorted(filter(_telling_count, candidates), key=lambda each: _telling_count(each) < _TELLING_WORDS)
    yield from (signature for signature in telling if has_signature(seen, signature))


def _unwrapped(line: str) -> str:
    """A sentence that wraps any error would match every log that it wraps."""
    line = _SOURCE_PREFIX.sub("", line.strip())
    return line.partition(". ")[2] if PATTERNS["wrapper"].search(line) else line


def _as_signature(line: str) -> str:
    text = " ".join(line.split())
    if len(text) > _OFFERED_CHARACTERS:
        opening = text[:_OFFERED_CHARACTERS]
        text = max(opening.rpartition(". ")[0], opening.rpartition("; ")[0], key=len) or opening.rsplit(" ", 1)[0]
    return re.sub(r"<(?=[\w<])", "<<", text)
