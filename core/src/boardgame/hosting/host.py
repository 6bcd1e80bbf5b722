"""The one holder of a match, under the terminal, the server and the workbench."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import zip_longest
from typing import Protocol

from boardgame.engine import Engine
from boardgame.errors import InputError
from boardgame.hosting.hints import Hint, hint
from boardgame.hosting.opponent import default_bot
from boardgame.hosting.presenter import Presenter
from boardgame.hosting.seating import Seat, Seating
from boardgame.hosting.seats import rematch_starter
from boardgame.hosting.whole_sets import only_move, open_set, whole_move
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.match.record import Step
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import Bot
from boardgame.words import Phrase


class Saver(Protocol):
    """Keeps a match in a file, as a `Recorder` does."""

    def flush(self) -> None: ...

    def close(self) -> None: ...


class Host:
    """Saves each move, has bots stand in for people, and gives hints, undo and the rematch.

    It has no input, output or clock. A front end decides when things happen, and calls it.
    """

    def __init__(
        self, match: Match, saver: Saver | None = None, stand_ins: Mapping[int, str] | None = None
    ) -> None:
        """`stand_ins` names the bot at each seat whose person left. The default is the record's."""
        self.match, self.saver = match, saver
        if stand_ins is None:
            stand_ins = match.course.stand_ins if match.game.stand_in else {}
        self.stand_ins = dict(stand_ins)
        self.people = [seat for seat in match.plan.people if seat not in self.stand_ins]
        # For each seat that must move: how many steps had been made when its choice came up.
        self.asked_at = dict.fromkeys(match.active, match.played)
        self._question = match.course.referee.turns._questions
        self._overtaken: dict[int, tuple[int, int]] = {}  # by seat: who spoke first, at which step
        self._presenters: dict[str, Presenter] = {}  # by language
        self.faults: list[Phrase] = []  # those of programs, for a front end to take and tell

    def close(self) -> None:
        if self.saver:
            self.saver.close()

    # Looking

    def presenter(self, language: Language) -> Presenter:
        if language.code not in self._presenters:
            self._presenters[language.code] = Presenter(self.match, language)
        return self._presenters[language.code]

    def is_current(self, seat: int, played: int) -> bool:
        """Return whether a move chosen after `played` steps is for the seat's present choice."""
        return seat in self.asked_at and self.asked_at[seat] <= played <= self.match.played

    def check_is_current(self, seat: int, played: int) -> None:
        quicker, step = self._overtaken.get(seat, (None, 0))
        if played < step:
            raise InputError("{seat:name} was quicker.", seat=quicker)
        if seat not in self.asked_at:
            raise InputError("It is not your turn.")
        if not self.is_current(seat, played):
            raise InputError("The match has moved on since you chose that move.")

    def only_move(self, seat: int) -> str | None:
        """Return an active seat's move, if it has only one way to answer."""
        return only_move(self.match, seat)

    # Bots

    def bot_for(self, seat: int) -> str:
        """Return the kind of bot that moves for a seat. For a person it is the game's default."""
        plan = self.match.plan
        if seat in self.people:
            return default_bot(plan)
        return self.stand_ins.get(seat, plan.kinds[seat])

    def thinker(self, seat: int, kind: str | None = None) -> Callable[[], str]:
        """Return a function that works out a bot's move. It may run while the match goes on."""
        plan = self.match.plan
        bot = plan.thinker(kind or self.bot_for(seat), plan.names[seat])
        if open_set(self.match):
            return partial(
                whole_move, self.match.copy(), seat, lambda now: self._ask(bot, now.decision(seat))
            )
        return partial(self._ask, bot, self.match.decision(seat))

    def _ask(self, bot: Bot, decision: Decision) -> str:
        move = ask_bot(bot, decision)
        if decision.fault:
            self.faults.append(decision.fault)
        return move

    def hinter(self, seat: int, language: Language) -> Callable[[], Hint]:
        """Return a function that works out a hint. It may run while the match goes on."""
        return partial(hint, self.match.copy(), seat, language)

    # Changing the match

    def play(self, seat: int, move: str, by_bot: bool = False) -> None:
        """Make a move, and save it. `by_bot` says that a bot chose it for a person who stays."""
        is_for_a_person = seat in self.stand_ins or (by_bot and seat in self.people)
        self.apply(Step(seat, move, self.bot_for(seat) if is_for_a_person else None))

    def apply(self, step: Step) -> None:
        """Make a move or a forfeit, and save it."""
        referee = self.match.course.referee
        rivals = self.asked_at.keys() - {step.seat} if referee.is_race and step.move else set()
        self.match.apply(step)
        if self.match.over or referee.turns._questions != self._question:
            self._overtaken |= dict.fromkeys(rivals, (step.seat, self.match.played))
        self._changed(step.seat)

    def leave(self, seat: int) -> None:
        """Give up a person's seat: to a bot if the game needs it filled, or else by forfeit."""
        if self.match.game.stand_in:
            self.stand_ins[seat] = self.bot_for(seat)
            self.people.remove(seat)
        else:
            self.match.forfeit(seat)
            self._changed(seat)

    def undo(self) -> bool:
        """Go back to the last real choice that a person made. Return whether there was one."""
        try:
            self.match.undo(self.people)
        except InputError:
            return False
        self._overtaken.clear()
        self._changed(*self.asked_at)
        return True

    def rematch(self, engine: Engine) -> Seating:
        """Return the same players and settings, with the next seat starting."""
        plan = self.match.plan
        seats = [
            Seat(*row) for row in zip_longest(plan.kinds, plan.names, plan.colours, fillvalue="")
        ]
        parts = {part: name for part, name in plan.parts.items() if part not in plan.game.fixed}
        first = rematch_starter(self.match)
        return Seating(engine, plan.game, self.match.setup, seats, first, parts)

    def _changed(self, *answered: int) -> None:
        """Save the match. Seats that are asked together keep their choices open until they move."""
        match = self.match
        question, self._question = self._question, match.course.referee.turns._questions
        still = {seat: at for seat, at in self.asked_at.items() if seat not in answered}
        still = still if question == self._question else {}
        self.asked_at = {seat: still.get(seat, match.played) for seat in match.active}
        if self.saver:
            self.saver.flush()
