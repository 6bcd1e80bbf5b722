"""Standard streams that take any text on any terminal."""

import codecs
import io
import json
import os
import sys
import unicodedata

_PLAIN_SIGNS = str.maketrans("♣♦♥♠×→←·", "CDHSx><-")


def prepare_streams() -> None:
    codecs.register_error("boardgame", _without_accents)
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # closed by the caller
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if name == "stdin" else "boardgame")


def _without_accents(error: UnicodeError) -> tuple[str, int]:
    """What an ASCII terminal gets: "peca" for "peça", and "?" for what has no plain form."""
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    plain = (unicodedata.normalize("NFKD", letter).encode("ascii", "ignore") for letter in letters)
    return "".join(letter.decode() or "?" for letter in plain), error.end


def drop_output() -> None:
    """After the reader has gone, so that the flush at exit fails no more."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    print(json.dumps(value))


def is_terminal() -> bool:
    """Whether a person is at both ends."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def can_fill_screen() -> bool:
    encoding = codecs.lookup(sys.stdout.encoding or "ascii").name
    return is_terminal() and os.environ.get("TERM") not in ("dumb", "unknown") and "utf" in encoding
