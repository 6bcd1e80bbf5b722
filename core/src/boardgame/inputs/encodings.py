"""Turns a file's bytes into text, whichever editor saved it."""

UNICODE = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"]
UNICODE += ["utf-32", "utf-32-le", "utf-32-be"]


def decode(data: bytes, legacy: str = "cp1252") -> str:
    """Read UTF-8, 16 or 32, with or without a byte order mark, or else the `legacy` encoding."""
    return data.decode(encoding_of(data, legacy), "replace").removeprefix("\ufeff")


def encoding_of(data: bytes, legacy: str = "cp1252") -> str:
    """Name the encoding, with its byte order, so that more text can be added in the same way."""
    if data.isascii() and b"\0" not in data:  # most files are, and chardet takes 80 ms to load
        return "utf-8"
    import chardet

    found = chardet.detect(
        data, max_bytes=len(data), include_encodings=[*UNICODE, legacy], no_match_encoding=legacy
    )
    name = (found["encoding"] or "utf-8").lower().removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        name += "-le" if data.startswith(b"\xff") else "-be"
    return name
