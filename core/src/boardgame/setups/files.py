"""The text of a setup file, whichever editor saved it."""

from pathlib import Path

from boardgame.inputs.encodings import decode
from boardgame.setups.limits import MOST_BYTES, TOO_BIG
from boardgame.setups.nodes import Mistake
from boardgame.words import Phrase

_NOT_TEXT = {
    (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF", b"II*\0", b"MM\0*"): Phrase("a picture"),
    (b"%PDF",): Phrase("a PDF"),
    (b"{\\rtf",): Phrase("rich text (RTF)"),
    (b"PK\3\4", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"): Phrase("an office document or an archive"),
}


def read_text(path: Path) -> str:
    try:
        if path.is_dir():
            raise Mistake("this is a folder; name a YAML file in it")
        with path.open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise Mistake("there is no such file; check the name") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", str(error))
        raise Mistake("it cannot be read: {cause}", cause=cause) from None
    for signs, what in _NOT_TEXT.items():
        if data.startswith(signs):
            raise _not_text(what)
    if len(data) > MOST_BYTES:
        raise Mistake.of(TOO_BIG)
    text = decode(data).removesuffix("\x1a")
    if "\0" in text:
        raise _not_text(Phrase("binary data"))
    return text


def _not_text(what: Phrase) -> Mistake:
    return Mistake("this is {what}, not text; save the settings as plain text", what=what)
