"""Turns loosely typed lines into YAML. Every line keeps its number, so that errors can name it."""

import re

_INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"
_SPACE = rf"[\s{_INVISIBLE}]"
_ASCII = str.maketrans(
    "\uff1a\uff0c\uff3b\uff3d\uff5b\uff5d\uff03\u201c\u201d\u201e\u00ab\u00bb\u2018\u2019\u00b4",
    ':,[]{}#"""""\'\'\'',
    _INVISIBLE,
)
_KEY = re.compile(
    rf"""( *+(?:"[^"]*+"|'[^']*+'|[^-?:\uff1a#"'\[{{][^:\uff1a#\[{{]*+){_SPACE}*+)"""
    rf"[:\uff1a](?:[ \t]|{_SPACE}*)"
)


def ascii_punctuation(text: str) -> str:
    """Replace odd spaces, curly quotes and full-width punctuation. Never use it on a text value."""
    return re.sub(r"\s", " ", text.replace("\t", "    ").translate(_ASCII))


def tidy_word(word: str) -> str:
    """Remove odd spaces, curly quotes and a comment from a number, a switch, a choice or a key."""
    return ascii_punctuation(word).partition(" #")[0].strip(" \"'")


def tidy_indent(line: str) -> str:
    """Indent with plain spaces, and turn a word processor's bullet into a dash."""
    line = re.sub(f"^{_SPACE}+", lambda indent: ascii_punctuation(indent[0]), line)
    return re.sub(r"^( *)[-\u2013\u2014\u2022]\s", r"\1- ", line)


def tidy_key(line: str) -> str:
    """Tidy a line up to its value, which stays as it was typed."""
    line = tidy_indent(line)
    key = _KEY.match(line)
    return f"{ascii_punctuation(key[1])}: {line[key.end() :]}" if key else line


def tidy_keys(lines: list[str]) -> list[str]:
    """Tidy the key of each line, except in lines that continue the value above them."""
    tidied, continued = [], None
    for line in lines:
        if continued and line.startswith(continued):
            tidied.append(line)
            continue
        tidied.append(line := tidy_key(line))
        if line.strip():
            has_value = re.match(r"( *(?:- )?)[^#:]*: +(?:&\S+ *)?+[^\s#]", line)
            continued = " " * (len(has_value[1]) + 1) if has_value else None
    return tidied


def entry_spans(lines: list[str]) -> list[slice]:
    """Find the lines of each top-level setting. A file inside braces counts as one setting."""
    starts: list[int] = []
    margin = 0
    for index, line in enumerate(map(tidy_indent, lines)):
        indent, first = len(line) - len(line.lstrip()), line.lstrip()[:1]
        if first in ("", "#", "\uff03"):
            continue
        if not starts or (indent <= margin and first not in "-:]}"):
            starts.append(index)
            margin = indent
            if first == "{":
                break
    return list(map(slice, starts, [*starts[1:], len(lines)]))
