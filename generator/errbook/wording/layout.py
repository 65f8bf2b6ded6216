import unicodedata
from collections.abc import Sequence


def indented(text: str, by: int = 4) -> str:
    return "\n".join((" " * by + line).rstrip() for line in text.strip("\n").split("\n"))


def size_text(size: int) -> str:
    if size >= 995e6:
        return f"{size / 1e9:.1f} GB"
    return f"{size / 1e6:.0f} MB" if size >= 995e3 else f"{size / 1e3:.0f} kB"


def table(rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    padded = ([cell + " " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)] for row in rows)
    return "\n".join("  ".join(cells).rstrip() for cells in padded)


def _width(text: str) -> int:
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in text)
