"""Whether an error that has a case's words can be the fault of that case's library."""

from errbook.logs.fit import Fit
from errbook.logs.libraries import mentioned_frameworks, shows_sign_of
from errbook.logs.patterns import DATA, FRAMEWORKS, PATTERNS, compile_shared
from errbook.logs.reader import Log
from errbook.search.index import Card

_ANYONES = [*DATA["patterns"]["anyones"], DATA["patterns"]["anyones_name"]]


def is_anyones(sentence: str) -> bool:
    """Whether it is a sentence of Python, its standard library, the system or the shell."""
    return any(compile_shared(source).search(sentence) for source in _ANYONES)


def can_be_its_own(card: Card, signature: str, found: Fit, log: Log) -> bool:
    """`signature` is the case's wording, as `Type: message`, and `found` is how the log's error fits it."""
    library = card["library"]
    if library is None:
        return True
    if _is_of_another_framework(library, signature, log):
        return False
    if not _could_come_from_anywhere(library, signature, found, log):
        return True
    return _has_coined_name(signature) or shows_its_library(card, log)


def shows_its_library(card: Card, log: Log) -> bool:
    """A case's own recorded failure counts as a sign, because it may have no other and must still lead to the case."""
    failures = [f"{log.code}\n{error.message}" for error in log.errors[:1] if log.code]
    is_its_own = any(failure.startswith(seen) for failure in failures for seen in card["seen"])
    return card["library"] is None or is_its_own or shows_sign_of(card["library"], log.text)


def _is_of_another_framework(library: str, signature: str, log: Log) -> bool:
    """NumPy's errors surface in every framework, and a team's own library may be built on any."""
    if library == "numpy" or library not in FRAMEWORKS or library in log.involved:
        return False
    # Paddle's messages speak of `state_dict` too.
    return bool(set(log.involved) - {"numpy", *mentioned_frameworks(signature)})


def _could_come_from_anywhere(library: str, signature: str, found: Fit, log: Log) -> bool:
    if is_anyones(signature) or is_anyones(found.line) or log.raiser == "python":
        return True
    if log.raiser == "reader" and found.words < DATA["match"]["telling"]:
        return True
    return "numpy" in log.involved and library not in log.involved


def _has_coined_name(signature: str) -> bool:
    if PATTERNS["anyones_name"].search(signature):
        return False
    return bool(PATTERNS["coined_name"].search(PATTERNS["not_coined"].sub(" ", signature)))
