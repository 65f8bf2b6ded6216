"""Did a statement do what its author says it must?"""

from dataclasses import dataclass

from errbook.logs.chain import bare
from errbook.logs.reader import read_log
from errbook.logs.signature import fits_exactly, parse_signature, telling_words, types_within
from errbook.model import Signature, Statement
from errbook.verify.observation import Observation
from errbook.verify.output import same_output


@dataclass(frozen=True)
class Fault:
    reason: str
    expected: str | None = None
    actual: str | None = None
    line: int | None = None


def judge(statement: Statement, seen: Observation, *, symptom: bool) -> Fault | None:
    if seen.stopped:
        return Fault(seen.stopped)
    failed, line = seen.raised or seen.crash, seen.raised.line if seen.raised else None
    if statement.errors or symptom:
        expected = "\n".join([*map(str, statement.errors), *(["its own assert fails"] if symptom else [])])
        if not failed:
            return Fault("did not fail", expected, "it ran to the end")
        shown = symptom and seen.raised and seen.raised.asserted
        if not shown and not any(has_signature(seen, signature) for signature in statement.errors):
            return Fault(f"failed with another error: {seen.headline}", expected, seen.error_text, line)
    elif failed:
        return Fault(f"failed: {seen.headline}", "it runs to the end", seen.error_text, line)
    if statement.output is not None and not same_output(statement.output, seen.stdout):
        return Fault("printed something else", statement.output, seen.stdout)
    return None


def _errors(seen: Observation) -> list[tuple[str | None, str]]:
    if seen.raised:
        return list(seen.raised.causes)
    # With no exception, the last words of the process are all there is.
    last_words = seen.error_text
    return [(None, last_words), *((error.type, error.body) for error in read_log(last_words).errors)]


def has_signature(seen: Observation, signature: Signature) -> bool:
    pattern, errors = parse_signature(signature.message), _errors(seen)
    types = {type_name for type_name, _ in errors} | {name for _, message in errors for name in types_within(message)}
    # A script that prints an exception's name and exits has not raised it. A signal leaves no other evidence.
    if signature.type and (bare(signature.type) not in types or (not seen.raised and seen.exit_code > 0)):
        return False
    if not telling_words(pattern) and not (signature.type and (pattern.words or not signature.message)):
        return False
    return any(fits_exactly(pattern, f"{type_name or ''}: {message}") for type_name, message in errors)
