"""A traceback's frames, as CPython, IPython, rich, pytest and the frameworks print them."""

from dataclasses import dataclass, replace

from errbook.logs.patterns import FRAMES, PATTERNS

_LONGEST = 300


@dataclass(frozen=True)
class Frame:
    file: str
    """A path, or a notebook's cell."""
    line: int | None
    code: str
    """Empty if the log does not quote it."""


def is_frame(line: str) -> bool:
    return frame_in(line) is not None


def own_frames(lines: list[str]) -> list[Frame]:
    """Those outside Python's library and installed packages."""
    frames: list[Frame] = []
    previous = ""
    for line in lines:
        marked = PATTERNS["marked_line"].search(line)
        if frame := frame_in(line):
            frames.append(frame)
        elif frames and marked:
            frames[-1] = replace(frames[-1], line=int(marked[1]), code=marked[2][:_LONGEST])
        elif frames and (line.endswith("<--- HERE") or (is_frame(previous) and line.startswith("  "))):
            code = previous if line.endswith("<--- HERE") else line
            frames[-1] = replace(frames[-1], code=code.strip(" \t")[:_LONGEST])
        previous = line
    return [frame for frame in frames if not PATTERNS["library"].search(frame.file)]


def frame_in(line: str) -> Frame | None:
    for pattern in FRAMES:
        if match := pattern.search(line):
            file, *number = (group for group in match.groups() if group is not None)
            return Frame(file[-_LONGEST:], int(number[0]) if number else None, "")
    return None
