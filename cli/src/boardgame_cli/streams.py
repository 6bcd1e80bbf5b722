"""Prepares the standard streams for any terminal, and keeps what plugins print out of data."""

import codecs
import errno
import io
import json
import os
import re
import stat
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TextIO

_kept: list[TextIO] = []  # the real standard output, while it is diverted

_PLAIN_SIGNS = str.maketrans("♣♦♥♠×→←·", "CDHSx><-")


def prepare_streams() -> None:
    codecs.register_error("boardgame", _without_accents)
    for name in ("COLUMNS", "LINES"):  # Without a usable size here, Rich asks the terminal.
        if not re.fullmatch(r"[1-9][0-9]{0,3}", os.environ.get(name, "1")):
            del os.environ[name]
    for name in ("stdin", "stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # The caller closed it.
            setattr(sys, name, open(os.devnull, "r+", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace" if name == "stdin" else "boardgame")


def _without_accents(error: UnicodeError) -> tuple[str, int]:
    """Write "peça" as "peca" on an ASCII terminal, and "?" for a sign with no plain form."""
    assert isinstance(error, UnicodeEncodeError)
    letters = error.object[error.start : error.end].translate(_PLAIN_SIGNS)
    plain = (unicodedata.normalize("NFKD", letter).encode("ascii", "ignore") for letter in letters)
    return "".join(letter.decode() or "?" for letter in plain), error.end


@contextmanager
def diverted_output() -> Iterator[None]:
    """Send all that is written to standard output, even by C or a child process, to standard error.

    Meanwhile `results()` gives the real standard output.
    """
    sys.stdout.flush()
    stdout = sys.stdout.fileno()
    with os.fdopen(os.dup(stdout), "w", encoding=sys.stdout.encoding, errors="boardgame") as real:
        _kept.append(real)
        os.dup2(sys.stderr.fileno(), stdout)
        try:
            yield
        finally:
            sys.stdout.flush()
            os.dup2(_kept.pop().fileno(), stdout)


def results() -> TextIO:
    """Return the real standard output, whether or not it is diverted."""
    return _kept[0] if _kept else sys.stdout


def is_closed_pipe(error: BaseException) -> bool:
    """Whether the reader of the output has gone. Windows reports that as an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and stat.S_ISFIFO(os.fstat(results().fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def drop_output() -> None:
    """Discard further output once its reader has gone, so that the flush at exit succeeds."""
    for stream in (sys.stdout, results()):
        _drop(stream.fileno())


def drop_lost_terminals() -> bool:
    """Discard what is written to a terminal that has been closed. Returns whether one has."""
    lost = False
    for handle in (1, 2, *(stream.fileno() for stream in _kept)):  # sys.stdout may be redirected
        try:
            os.write(handle, b"")
        except OSError as error:
            if error.errno == errno.EIO:
                _drop(handle)
                lost = True
    return lost


def _drop(handle: int) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), handle)


def warn(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    """Write one JSON value. An infinite score, which JSON cannot hold, is `null`."""
    finite = json.loads(json.dumps(value), parse_constant=lambda _: None)
    print(json.dumps(finite), file=results(), flush=True)


def is_terminal() -> bool:
    """Whether standard input and standard output are both a terminal."""
    return sys.stdin.isatty() and results().isatty()


def can_fill_screen() -> bool:
    encoding = codecs.lookup(sys.stdout.encoding or "ascii").name
    return is_terminal() and os.environ.get("TERM") not in ("dumb", "unknown") and "utf" in encoding
