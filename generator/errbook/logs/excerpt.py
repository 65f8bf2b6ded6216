"""The parts of a long log that may hold its error."""

from typing import AnyStr

from errbook.logs.decode import decode_log, utf16_order
from errbook.logs.patterns import DATA, LIMITS

_MOST_BYTES_A_CHARACTER = 4


def excerpt(text: str) -> str:
    if len(text) <= LIMITS["whole"]:
        return text
    return "\n\n".join(text[start:end] for start, end in _spans(text, DATA["marks"], LIMITS["excerpt"]))


def decoded_excerpt(data: bytes) -> str:
    """Cut before it is decoded, because a string can take four times the memory."""
    if len(data) <= _MOST_BYTES_A_CHARACTER * LIMITS["whole"]:
        return decode_log(data)
    wide = utf16_order(data)
    marks = {
        mark.encode(each): n for mark, n in DATA["marks"].items() for each in ([wide] if wide else ["utf-8", "gbk"])
    }
    spans = _spans(data, marks, _MOST_BYTES_A_CHARACTER * LIMITS["excerpt"])
    if wide:
        return "\n\n".join(data[start - start % 2 : end].decode(wide, errors="replace") for start, end in spans)
    return decode_log(b"\n\n".join(data[start:end] for start, end in spans))


def _spans(log: AnyStr, marks: dict[AnyStr, int], reach: int) -> list[list[int]]:
    places = [len(log)]
    for mark, count in marks.items():
        places.append(log.find(mark))
        end = len(log) if places[-1] >= 0 else 0
        for _ in range(count):
            places.append(log.rfind(mark, 0, end))
            end = max(0, places[-1] - reach)
    spans: list[list[int]] = []
    for place in sorted(place for place in places if place >= 0):
        if spans and place - reach <= spans[-1][1]:
            spans[-1][1] = place + reach
        else:
            spans.append([max(0, place - reach), place + reach])
    return spans
