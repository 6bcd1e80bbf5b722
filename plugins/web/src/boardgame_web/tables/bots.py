"""Bots think in other processes, from the record, so that their work slows no table."""

import faulthandler
import os
import signal
import sys
from functools import cache

from anyio import CapacityLimiter, to_process

from boardgame import Engine
from boardgame_web.tables.table import Question

PROCESSES = 8  # at most; they start as they are needed


class Bots:
    def __init__(self, seconds: float) -> None:
        self.seconds = seconds
        self.limiter = CapacityLimiter(PROCESSES)

    async def think(self, question: Question) -> str | None:
        """`None` if the seat no longer has a move to make."""
        return await to_process.run_sync(
            _think, question, self.seconds, cancellable=True, limiter=self.limiter
        )


def _think(question: Question, seconds: float) -> str | None:
    """An endless bot shows the host where it is stuck, and ends its process."""
    try:
        match = _engine().load(question.record)
        faulthandler.dump_traceback_later(seconds, exit=True, file=2)
        return match.think(question.seat, question.kind) if question.seat in match.active else None
    except Exception as error:
        raise RuntimeError(str(error)) from None  # not every error can cross to the server
    finally:
        faulthandler.cancel_dump_traceback_later()


@cache
def _engine() -> Engine:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if sys.platform != "win32":
        os.nice(5)
    return Engine()
