"""The text in a file's bytes, whichever editor saved it."""

import codecs

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def decode(data: bytes, otherwise: str = "cp1252") -> str:
    """Read UTF-8, 16 or 32, with or without a mark, or else the other encoding."""
    encoding = next((name for mark, name in _MARKS.items() if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and data.count(0) > len(data) // 4:  # UTF-16 with no mark
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return data.removeprefix(codecs.BOM_UTF8).decode(otherwise, errors="replace")
