"""A process for all that is slow: bots' moves, hints, reviews and replays. It slows no table.

The first question brings the server's engine. Each is answered as the work begins, with the number
of moves `played`, and again with the `result`; or else with an `error`. In between, a review tells
the share that is `done`.
"""

import faulthandler
import os
import pickle
import signal
import sys
from contextlib import suppress
from typing import Any

from boardgame import Engine, InputError, Language, Match, Review, review
from boardgame.hosting import Presenter, commentary, explain, hint
from boardgame_web.children import Data, Reply, answer_forever

EVENTS_A_STEP = 12  # that a replay shows


class Thinker:
    """Keeps each match that it has loaded, so a choice costs no more late in a long one."""

    def __init__(self) -> None:
        self.engine = Engine([])
        self.matches: dict[str, Match] = {}
        self.replayed: tuple[Match | None, list[Match]] = None, []

    def answer(self, question: Data, reply: Reply) -> None:
        try:
            match = self._catch_up(question)
            reply({"played": match.played})
            faulthandler.dump_traceback_later(question["seconds"], exit=True, file=2)
            reply({"result": self._result(match, question, reply)})
        except Exception as error:
            reply({"error": explain(error, self.engine, Language()) or repr(error)})
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _result(self, match: Match, question: Data, reply: Reply) -> Any:
        match question:
            case {"kind": kind, "seat": seat}:
                return match.think(seat, kind) if seat in match.active else None
            case {"hint_for": seat, "language": code}:
                return hint(match, seat, Language(code))._asdict() if seat in match.active else None
            case {"judge": True}:
                with suppress(InputError):  # each reader is told why in their own language
                    found = review(match, progress=lambda done, of: reply({"done": done / of}))
                    return {"review": found.to_json()}
                return {"review_refused": True}
        language = Language(question["language"], "boardgame_web")
        try:
            return self._shown(match, question, language)
        except InputError as error:
            return {"refusal": language.say(error)}

    def _shown(self, match: Match, question: Data, language: Language) -> Data:
        """Of a match that is over, and so has no secrets left."""
        if "step" in question:
            if question["step"] > match.played:
                raise InputError("The match has no such step.")
            moment = Presenter(self._moments(match)[question["step"]], language)
            position = moment.position(question["seat"], -EVENTS_A_STEP, pauses=False)
            return {"position": position.to_json(), "steps": match.played}
        if "review_refused" in question:
            review(match)  # which says why, at once
        return {
            "review": commentary(match, Review.from_json(question["review"]), language).to_json()
        }

    def _moments(self, match: Match) -> list[Match]:
        if self.replayed[0] is not match:
            self.replayed = match, list(match.replay())
        return self.replayed[1]

    def _catch_up(self, question: Data) -> Match:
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
    answer_forever(Thinker().answer)


if __name__ == "__main__":
    main(int(sys.argv[1]))
