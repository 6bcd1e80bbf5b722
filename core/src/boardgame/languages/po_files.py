"""Reads a `.po` file."""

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
        lines = list(map(str.strip, StringIO(decode(path.read_bytes()), newline=None)))
        for number, line in enumerate(lines, 1):
            # Babel takes any last character for the closing quote, and would drop a letter.
            if line and not line.startswith("#") and not line.endswith('"'):
                raise _unreadable(path, _wrong_line(number))
        return read_po(lines, abort_invalid=True)
    except PoFileError as error:
        raise _unreadable(path, _wrong_line(error.lineno + 1)) from None
    except (OSError, ValueError, LookupError) as error:
        raise _unreadable(path, clip(error)) from None


def _wrong_line(number: int) -> Phrase:
    return Phrase("line {line} needs msgid or msgstr, and text in quotes", line=number)


def _unreadable(path: Path, cause: Words) -> InputError:
    return InputError('"{path}" cannot be read: {cause}.', path=str(path), cause=cause)
