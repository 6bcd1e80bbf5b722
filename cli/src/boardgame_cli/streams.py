"""Standard streams that take any text on any terminal."""

import codecs
import errno
import io
import json
import os
import re
import stat
import sys
import unicodedata
from collections.abc import Callable
from types import FrameType
from typing import Any, TextIO

_kept: list[TextIO] = []  # the real standard output, while it is diverted

_PLAIN_SIGNS = str.maketrans("♣♦♥♠×→←·", "CDHSx><-")


def prepare_streams() -> None:
    codecs.register_error("boardgame", _without_accents)
    for name in ("COLUMNS", "LINES"):  # with no sensible size there, the terminal is asked
        if not re.fullmatch(r"[1-9][0-9]{0,3}", os.environ.get(name, "1")):
            del os.environ[name]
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


def divert_output() -> None:
    """Send all that is written to standard output, even by C or a child process, to standard error.

    The real one is kept for `results`.
    """
    if not _kept:
        sys.stdout.flush()
        handle = os.dup(sys.stdout.fileno())
        _kept.append(os.fdopen(handle, "w", encoding=sys.stdout.encoding, errors="boardgame"))
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())


def restore_output() -> None:
    sys.stdout.flush()
    with _kept.pop() as real:
        os.dup2(real.fileno(), sys.stdout.fileno())


class SortedOutput:
    """Standard output, but for what a stray caller writes, which goes to standard error."""

    def __init__(self, is_stray: Callable[[FrameType], bool]) -> None:
        self._real, self._is_stray = sys.stdout, is_stray

    def write(self, text: str) -> int:
        return (sys.stderr if self._is_stray(sys._getframe()) else self._real).write(text)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._real, name)


def results() -> TextIO:
    """The real standard output, whether or not it is diverted."""
    return _kept[0] if _kept else sys.stdout


def is_closed_pipe(error: BaseException) -> bool:
    """Whether the reader of the output has gone. Windows reports that as an invalid argument."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.errno == errno.EINVAL:
        return error.filename is None and stat.S_ISFIFO(os.fstat(results().fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def drop_output() -> None:
    """After the reader has gone, so that the flush at exit fails no more."""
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
    """Whether a person is at both ends."""
    return sys.stdin.isatty() and results().isatty()


def can_fill_screen() -> bool:
    encoding = codecs.lookup(sys.stdout.encoding or "ascii").name
    return is_terminal() and os.environ.get("TERM") not in ("dumb", "unknown") and "utf" in encoding
