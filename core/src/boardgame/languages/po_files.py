"""Reads a `.po` file."""

import re
from io import StringIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import PoFileError, read_po

from boardgame.errors import InputError
from boardgame.inputs.encodings import decode
from boardgame.words import Phrase, Words, clip

MOST_BYTES = 1_000_000


def read_catalogue(path: Path) -> Catalog:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise _unreadable(path, Phrase("it is over the limit of 1 MB"))
        data = path.read_bytes()
        lines = list(map(str.strip, StringIO(decode(data, _charset(data)), newline=None)))
        for number, line in enumerate(lines, 1):
            # Babel takes any last character for the closing quote, and would drop a letter.
            if line and not line.startswith("#") and not line.endswith('"'):
                raise _unreadable(path, _wrong_line(number))
        return read_po(lines, abort_invalid=True)
    except PoFileError as error:
        raise _unreadable(path, _wrong_line(error.lineno + 1)) from None
    except (OSError, ValueError, LookupError) as error:
        raise _unreadable(path, clip(error)) from None


def _charset(data: bytes) -> str:
    """Return the charset that the header names, for a file that turns out not to be Unicode."""
    named = re.search(rb"charset=(?!utf|CHARSET)([\w-]+)", data, re.IGNORECASE)
    return named[1].decode() if named else "cp1252"


def _wrong_line(number: int) -> Phrase:
    return Phrase("line {line} needs msgid or msgstr, and text in quotes", line=number)


def _unreadable(path: Path, cause: Words) -> InputError:
    return InputError('"{path}" cannot be read: {cause}.', path=str(path), cause=cause)
