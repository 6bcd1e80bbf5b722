"""Bots think in other processes, from the record, so that their work slows no table."""

import faulthandler
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import NamedTuple

from boardgame import Engine, Language
from boardgame.hosting import explain


class BotRequest(NamedTuple):
    record: Path
    seat: int
    kind: str
    played: int  # how many moves had been played when the seat's choice came up


@contextmanager
def _printing_to_the_log() -> Iterator[None]:
    """Keep what plugins write out of the standard output, which carries the answers."""
    answers = os.dup(1)
    os.dup2(2, 1)
    try:
        yield
    finally:
        os.dup2(answers, 1)
        os.close(answers)


@_printing_to_the_log()
def think(request: BotRequest, seconds: float) -> str | None:
    """A bot's move, if it still has one. Past `seconds` the process prints its stack and ends."""
    try:
        match = _engine().load(request.record)
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
        return match.think(request.seat, request.kind) if request.seat in match.active else None
    except Exception as error:
        cause = explain(error, _engine(), Language()) or str(error)
        raise RuntimeError(cause) from None  # not every error can cross to the server
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _engine() -> Engine:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if sys.platform != "win32":
        os.nice(5)
    return Engine()
