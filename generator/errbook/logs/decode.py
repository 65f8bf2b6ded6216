"""Bytes → text, in the encodings that this field's readers save files in."""

import codecs

from errbook.logs.patterns import PATTERNS


def utf16_order(data: bytes) -> str | None:
    """By its byte order mark, or by the zeros that Latin letters have in UTF-16."""
    orders = (("utf-16-le", codecs.BOM_UTF16_LE, data[1:400:2]), ("utf-16-be", codecs.BOM_UTF16_BE, data[0:400:2]))
    for encoding, mark, high_bytes in orders:
        if data.startswith(mark) or (len(high_bytes) > 3 and 2 * high_bytes.count(0) > len(high_bytes)):
            return encoding
    return None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or GBK. Anything else raises the UnicodeDecodeError of reading it as UTF-8."""
    if order := utf16_order(data):
        return data.decode(order).removeprefix("\ufeff")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = data.decode("gb18030", errors="replace")
        # Almost any bytes are valid GB18030, but only real Chinese keeps to its common part.
        wide = [character for character in text[:1_000_000] if not character.isascii()]
        uncommon = "".join(wide).encode("gb2312", errors="replace").count(b"?")
        if "\ufffd" in text or uncommon > len(wide) / 4:
            raise
        return text


def decode_log(data: bytes) -> str:
    """A log may be cut mid-character or mix encodings, and is still worth reading."""
    try:
        return decode(data)
    except UnicodeDecodeError as error:
        if error.encoding.startswith("utf-16"):
            return data.decode(error.encoding, errors="replace")
        text = data.decode("utf-8", errors="replace")
        # GBK often happens to be two bytes of UTF-8, but seldom three.
        damaged, long = text.count("\ufffd"), sum(character >= "\u0800" for character in text)
        return text if 2 * damaged <= long else data.decode("gb18030", errors="replace")


def is_binary(text: str) -> bool:
    """By its end: a log that was truncated while in use begins with zeros."""
    end = text[-4000:]
    return 40 * len(PATTERNS["binary"].findall(end)) > max(len(end), 200)
