"""A process in which bots think, so that their work slows no table.

It reads a question from each line of its input. It writes a line as the bot begins, with the
number of moves `played`, and another with the `move`; or a line with an `error`.
"""

import faulthandler
import json
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from boardgame import Engine, Language, Match
from boardgame.hosting import explain


class Thinker:
    """Keeps each match that it has loaded, so a choice costs no more late in a long one."""

    def __init__(self) -> None:
        self.engine = Engine()
        self.matches: dict[str, Match] = {}

    def answers(self, question: dict[str, Any]) -> Iterator[dict[str, Any]]:
        try:
            match, seat = self._catch_up(question), question["seat"]
            yield {"played": match.played}
            faulthandler.dump_traceback_later(question["seconds"], exit=True, file=2)
            move = match.think(seat, question["kind"]) if seat in match.active else None
            yield {"move": move}
        except Exception as error:
            yield {"error": explain(error, self.engine, Language()) or repr(error)}
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _catch_up(self, question: dict[str, Any]) -> Match:
        for record in question["forget"]:
            self.matches.pop(record, None)
        record = question["record"]
        if question["steps"] is None:
            self.matches[record] = self.engine.load(record)
        match = self.matches[record]
        for seat, move in question["steps"] or ():
            if move is None:
                match.forfeit(seat)
            else:
                match.play(seat, move)
        return match


def main(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to answer
    if sys.platform != "win32":
        os.nice(niceness)
    # Plugins must neither read the questions nor write among the answers.
    with os.fdopen(os.dup(0), "rb") as questions, os.fdopen(os.dup(1), "wb", 0) as answers:
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        thinker = Thinker()
        for line in questions:
            for answer in thinker.answers(json.loads(line)):
                answers.write(json.dumps(answer).encode() + b"\n")


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # the server has been killed
        main(int(sys.argv[1]))
