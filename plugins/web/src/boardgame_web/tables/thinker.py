"""A process in which bots think, so that their work slows no table.

The first question brings the server's engine. Each is answered as the bot begins, with the number
of moves `played`, and again with the `move`; or else with an `error`.
"""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Iterator
from typing import Any

from boardgame import Engine, Language, Match
from boardgame.hosting import explain
from boardgame_web.children import answer_forever


class Thinker:
    """Keeps each match that it has loaded, so a choice costs no more late in a long one."""

    def __init__(self) -> None:
        self.engine = Engine([])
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
        if "engine" in question:
            self.engine = pickle.loads(bytes.fromhex(question["engine"]))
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
    answer_forever(Thinker().answers)


if __name__ == "__main__":
    main(int(sys.argv[1]))
