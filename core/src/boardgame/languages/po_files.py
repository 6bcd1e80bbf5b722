"""Reading a `.po` file, whichever editor saved it."""

import re
from io import StringIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from boardgame.errors import InputError
from boardgame.inputs.encodings import decode
from boardgame.words import Phrase, Words, clip

MOST_BYTES = 1_000_000

_LINE = re.compile(r'(#.*|(msgctxt|msgid|msgid_plural|msgstr(\[\d\])?)?\s*"([^"\\]|\\.)*+")?')
# Nothing needs these lines of the header, and Babel fails on an odd value in one.
_HEADER = re.compile(
    r'"(POT-Creation-Date|PO-Revision-Date|Language|Content-Type|Plural-Forms):.*\\n"'
)


def read_catalogue(path: Path) -> Catalog:
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise _unreadable(path, error.strerror or str(error)) from None
    if len(data) > MOST_BYTES:
        raise _unreadable(path, Phrase("it is over the limit of 1 MB"))
    lines = [line.strip() for line in re.split(r"\r{0,3}\n|\r", _text(data))]
    for number, line in enumerate(lines, 1):
        if line and not _LINE.fullmatch(line):  # Babel would drop a letter for a missing quote
            raise _unreadable(path, _wrong_line(number))
    text = "\n".join('""' if _HEADER.fullmatch(line) else line for line in lines)
    try:
        return read_po(StringIO(text), abort_invalid=True)
    except PoFileError as error:
        raise _unreadable(path, _wrong_line(error.lineno + 1)) from None
    except (ValueError, LookupError) as error:
        raise _unreadable(path, clip(error)) from None


def _text(data: bytes) -> str:
    """Unicode if it is that, whatever the header says; or else the charset that it names."""
    named = re.search(rb"charset=([\w-]{1,40})", data)
    try:
        return (
            decode(data, named[1].decode())
            if named and b"utf" not in named[1].lower()
            else decode(data)
        )
    except (LookupError, ValueError):
        return decode(data)


def _wrong_line(number: int) -> Phrase:
    return Phrase("line {line} needs msgid or msgstr, and text in quotes", line=number)


def _unreadable(path: Path, cause: Words) -> InputError:
    return InputError('"{path}" cannot be read: {cause}.', path=str(path), cause=cause)
