"""Which libraries a log shows, and whose code raised its error."""

from typing import Literal

from errbook.logs.frames import frame_in
from errbook.logs.patterns import FRAMEWORKS, PATTERNS

Raiser = Literal["python", "reader"]


def main_framework(stack: list[str], whole: str) -> str | None:
    """Return the innermost frame's framework, or else the one that the log speaks of."""
    for line in map(_without_environments, reversed(stack)):
        for name, (files, _, _) in FRAMEWORKS.items():
            if files.search(line):
                return str(name)
    return next((str(name) for name, (_, mention, _) in FRAMEWORKS.items() if mention.search(whole)), None)


def frameworks_in_failure(stack: list[str], messages: list[str]) -> list[str]:
    """Return the frameworks that the failure passed through or, if its frames show none, that it mentions."""
    frames = _without_environments("\n".join(stack))
    shown = [str(name) for name, (files, _, _) in FRAMEWORKS.items() if files.search(frames)]
    shown += dict.fromkeys(PATTERNS["other_framework"].findall(frames))
    if set(shown) <= {"numpy"}:
        words = "\n".join([*(line for line in stack if not frame_in(line)), *messages])
        shown += mentioned_frameworks(_without_environments(words))
    return shown


def mentioned_frameworks(text: str) -> list[str]:
    """NumPy is left out, because any program and any framework's message may mention it."""
    return [str(name) for name, (_, mention, _) in FRAMEWORKS.items() if name != "numpy" and mention.search(text)]


def shows_sign_of(library: str, log: str) -> bool:
    """Whether anything in the log suggests that its program uses the library."""
    text = _without_environments(log)
    if library not in FRAMEWORKS:
        return library.lower() in text.lower()
    signs = [*FRAMEWORKS[library], *([] if library == "numpy" else [PATTERNS["any_framework"]])]
    return any(sign.search(text) for sign in signs)


def raiser(stack: list[str]) -> Raiser | None:
    """Say who worded the message, where the last frame is a `raise` in Python's library or the reader's own code."""
    places = [(number, frame) for number, line in enumerate(stack) if (frame := frame_in(line))]
    if not places:
        return None
    number, frame = places[-1]
    quoted = stack[number + 1 :]
    if not any(map(PATTERNS["raises_anew"].search, quoted)):
        return None
    if PATTERNS["standard_library"].search(frame.file) and "-packages" not in frame.file:
        return "python"
    return None if PATTERNS["library"].search(frame.file) else "reader"


def _without_environments(text: str) -> str:
    return PATTERNS["environment_name"].sub("", text)
