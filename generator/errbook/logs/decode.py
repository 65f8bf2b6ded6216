"""Bytes → text, in the encodings that this field's readers save files in."""

import codecs


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or GBK. Anything else raises the UnicodeDecodeError of reading it as UTF-8."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16")
    for encoding, high_bytes in (("utf-16-le", data[1:400:2]), ("utf-16-be", data[0:400:2])):
        if len(high_bytes) > 3 and 2 * high_bytes.count(0) > len(high_bytes):
            return data.decode(encoding)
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
        wide = len(text) - len(text.encode("ascii", errors="ignore"))
        return text if 2 * text.count("\ufffd") <= wide else data.decode("gb18030", errors="replace")
