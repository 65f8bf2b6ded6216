"""What a script did in another version of its framework."""

import re
from dataclasses import dataclass

from errbook.logs.clean import fold
from errbook.logs.fit import fit
from errbook.logs.reader import read_log
from errbook.logs.signature import parse_signature, telling_words
from errbook.model import Example, MatrixOutcome, Signature
from errbook.verify.judge import has_signature, judge
from errbook.verify.observation import Observation

_OFFERED_CHARACTERS = 240
_TELLING_WORDS = 3
_NO_PACKAGE = re.compile(r"No module named '(\w+)'")
_NO_API = re.compile(
    r"""(?:ImportError|ModuleNotFoundError):\ (?:No\ module\ named|cannot\ import\ name)
    | AttributeError:\ (?:module|type\ object)\ '[\w.]+'\ has\ no\ attribute
    # A built-in type lacks an attribute because a call returned something new, not because an API went away.
    | ^AttributeError:\ '(?!(?:NoneType|bool|int|float|str|bytes|list|tuple|dict|set)')[\w.]+'\ object\ has\ no\ attr
    | TypeError:\ .*(?:unexpected\ keyword\ argument|is\ an\ invalid\ keyword\ argument)
    | ^(?:AttributeError|ImportError|NotImplementedError|RuntimeError):\ .*\b(?:was|been|is|were)\ removed\b""",
    re.VERBOSE,
)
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
    wording = _wording(seen)
    error = wording.shown if wording else seen.headline
    if broken and judge(statement, seen, symptom=script.symptom) is None:
        return Sighting("same-error", error)
    # A case may be about a missing API, and this only its own error in other words.
    is_near = any(fit(parse_signature(signature.message), fold(error)) for signature in statement.errors)
    if (
        not is_near
        and seen.raised
        and any(_NO_API.search(f"{name}: {message}") for name, message in seen.raised.causes)
    ):
        return Sighting("api-gone", error)
    if not broken:
        return Sighting("fails", error)
    return Sighting("another-error", error, wording, is_near)


def missing_package(seen: Observation) -> str | None:
    """A whole package that the environment was not given says nothing of the framework's version."""
    name, message = seen.raised.causes[0] if seen.raised else ("", "")
    found = _NO_PACKAGE.fullmatch(message) if name == "ModuleNotFoundError" else None
    return found[1] if found else None


def _wording(seen: Observation) -> Signature | None:
    """A signature that would verify this failure. The script's own assert is no message that readers would meet."""
    if seen.raised and seen.raised.asserted:
        return None
    logged = [(error.type, error.message) for error in read_log(seen.error_text).errors]
    errors = [*logged, *(seen.raised.causes if seen.raised else ())]
    for enough in (_TELLING_WORDS, 1):
        for type_name, message in errors:
            for line in message.split("\n"):
                text = " ".join(line.split())
                text = text if len(text) <= _OFFERED_CHARACTERS else text[:_OFFERED_CHARACTERS].rsplit(" ", 1)[0]
                signature = Signature(re.sub(r"<(?=[\w<])", "<<", text), type_name)
                if len(telling_words(parse_signature(signature.message))) >= enough and has_signature(seen, signature):
                    return signature
    return None
