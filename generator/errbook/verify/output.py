"""Whether two outputs say the same."""

import math
import re

_CHATTER = re.compile(
    r"^(?:\d{4}-\d\d-\d\d \d\d:\d\d:\d\d\.\d+: [IWE] |[IW]\d{4} \d\d:\d\d:\d\d\.\d+ "
    r"|\[(?:DEBUG|INFO|WARNING)\] \w+\(\d+).*",
    re.MULTILINE,
)
_ADDRESS = re.compile(r"\b0x[0-9a-fA-F]{8,}\b")
_FLOAT = re.compile(r"(?<![\w.])(-?(?:\d+\.\d*(?:e[-+]?\d+)?|\.\d+|\d+e[-+]?\d+))(?![\d.])")
_PIECE = re.compile(r"\w+|\S")


def without_chatter(output: str) -> str:
    return "\n".join(line for line in output.split("\n") if not _CHATTER.match(line))


def same_output(expected: str, actual: str) -> bool:
    """Forgives float noise, addresses, log lines and spacing. Whole numbers, and so shapes, must be equal."""
    left, right = _pieces(expected), _pieces(actual)
    return len(left) == len(right) and all(
        math.isclose(a, b, rel_tol=1e-5, abs_tol=1e-7) if isinstance(a, float) and isinstance(b, float) else a == b
        for a, b in zip(left, right, strict=True)
    )


def _pieces(output: str) -> list[str | float]:
    pieces: list[str | float] = []
    for index, part in enumerate(_FLOAT.split(_ADDRESS.sub("0x", without_chatter(output)))):
        pieces += [float(part)] if index % 2 else _PIECE.findall(part)
    return pieces
