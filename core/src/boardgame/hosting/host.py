"""The one holder of a match, under the terminal, the server and the workbench."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import zip_longest
from typing import Protocol

from attrs import evolve

from boardgame.engine import Engine
from boardgame.errors import InputError
from boardgame.hosting.hints import Hint, hint
from boardgame.hosting.move_names import capital
from boardgame.hosting.opponent import default_bot
from boardgame.hosting.pending import Moves, Pending, after_tentative
from boardgame.hosting.position import Move, Position
from boardgame.hosting.presenter import Presenter
from boardgame.hosting.refusing import attempted_move
from boardgame.hosting.seating import Seat, Seating
from boardgame.hosting.seats import rematch_starter
from boardgame.hosting.shortcuts import legs_of, with_shortcuts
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
        self.pending: Pending | None = None
        self.mid_set: list[int] = []  # the counts of steps at which a set was half picked

    def close(self) -> None:
        if self.saver:
            self.saver.close()

    # Looking

    def presenter(self, language: Language) -> Presenter:
        if language.code not in self._presenters:
            self._presenters[language.code] = Presenter(self.match, language, self.stand_ins)
        return self._presenters[language.code]

    def pending_of(self, seat: int | None) -> Pending | None:
        """Return a seat's tentative moves, if it has any."""
        return self.pending if self.pending and self.pending.seat == seat else None

    def match_for(self, seat: int | None) -> Match:
        """Return the match as a reader has it, after any tentative moves of their own."""
        return pending.match if (pending := self.pending_of(seat)) else self.match

    def position(
        self, seat: int | None, language: Language, since: int = 0, *, pauses: bool = True
    ) -> Position:
        """Return `Presenter.position`, with the reader's tentative moves and their shortcuts."""
        match, presenter = self.match_for(seat), self._presenter_for(seat, language)
        position = with_shortcuts(match, presenter, presenter.position(seat, since, pauses=pauses))
        if not (pending := self.pending_of(seat)):
            return position
        players = tuple(one._replace(active=n == seat) for n, one in enumerate(position.players))
        undoable = len(pending.made)
        return evolve(position, players=players, undoable=undoable, sole=None, result=None)

    def worded(self, seat: int, move: str, language: Language) -> Move:
        return self._presenter_for(seat, language).worded(seat, move)

    def why_not(
        self, seat: int, language: Language, move: str = "", picks: Sequence[str] = ()
    ) -> str:
        """Say why a thing cannot be played: it has this `move`, or it is the last of `picks`."""
        match, presenter = self.match_for(seat), self._presenter_for(seat, language)
        say = presenter.language.say
        if seat not in match.active:
            is_waiting = self.pending_of(seat) is not None
            return say("Press Done, or Undo.") if is_waiting else say("It is not your turn.")
        if picks:
            move = attempted_move(presenter.position(seat, -1, pauses=False), picks)
        why = "" if move in match.moves(seat) else presenter.describe(seat, move)
        return f"{capital(why).rstrip('.')}." if why else say("That cannot be played now.")

    def leaving_question(self, seat: int, language: Language) -> str:
        """Ask a person whether to leave, and say what it would cost them and their partners."""
        say = self.presenter(language).language.say
        if self.match.game.stand_in:
            return say("{seat:name}, leave your seat to a bot?", seat=seat)
        if partners := self._would_lose_with(seat):
            return say(
                "{seat:name}, leave the game? You would lose it, and so would {partners:name}.",
                seat=seat,
                partners=partners,
            )
        return say("{seat:name}, leave the game? You would lose it.", seat=seat)

    def _would_lose_with(self, seat: int) -> list[int]:
        """Return the partners who would lose at once. Only the rules know, so try it on a copy."""
        match = self.match
        team = next((team for team in match.plan.teams if seat in team), ())
        partners = [other for other in team if other != seat and other not in match.leavers]
        if not (partners and match.course.can_forfeit(seat)):
            return []
        after = match.copy_unobserved()
        after.forfeit(seat)
        losers = {one.seat for one in after.standings() if after.over and not one.won}
        return [other for other in partners if other in losers]

    def _presenter_for(self, seat: int | None, language: Language) -> Presenter:
        match, presenter = self.match_for(seat), self.presenter(language)
        return presenter if match is self.match else presenter.moved_to(match)

    def is_current(self, seat: int, played: int) -> bool:
        """Return whether a move chosen after `played` steps is for the seat's present choice."""
        if pending := self.pending_of(seat):
            return played == pending.match.played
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
        return partial(hint, self.match_for(seat).copy(), seat, language)

    # Changing the match

    def play(self, seat: int, move: str, by_bot: bool = False) -> None:
        """Make a move, and save it. `by_bot` says that a bot chose it for a person who stays."""
        is_for_a_person = seat in self.stand_ins or (by_bot and seat in self.people)
        for leg in legs_of(self.match, seat, move):
            self.apply(Step(seat, leg, self.bot_for(seat) if is_for_a_person else None))

    def propose(self, seat: int, move: str) -> bool:
        """Keep a person's move as theirs alone if it is tentative, and return whether it is.

        Any other move is made, after those that were kept.
        """
        own = self.match_for(seat)
        legs = legs_of(own, seat, move)
        if self._keep(seat, legs):
            return True
        if self.pending_of(seat):
            own.copy().play(seat, legs[0])  # an illegal move must not confirm the others
            self.confirm()
        self.play(seat, move)
        return False

    def confirm(self) -> None:
        """Make the tentative moves for good."""
        pending, self.pending = self.pending, None
        for move in pending.moves if pending else ():
            assert pending
            self.apply(Step(pending.seat, move))

    def take_back(self) -> None:
        """Drop the last tentative move."""
        if self.pending:
            self.keep_again(self.pending.seat, self.pending.made[:-1])

    def keep_again(self, seat: int, made: Iterable[Moves]) -> None:
        """Have these as the tentative moves, as far as they can still be made."""
        self.pending = None
        for moves in made:
            if not self._keep(seat, moves):
                break

    def _keep(self, seat: int, moves: Moves) -> bool:
        if after := after_tentative(self.match_for(seat), seat, moves):
            made = self.pending.made if self.pending else ()
            self.pending = Pending(seat, (*made, moves), after)
        return after is not None

    def apply(self, step: Step) -> None:
        """Make a move or a forfeit, and save it."""
        referee = self.match.course.referee
        rivals = self.asked_at.keys() - {step.seat} if referee.is_race and step.move else set()
        before = self.match.played
        self.match.apply(step)
        if step.move:
            self.mid_set += range(before + 1, self.match.played + min(self.match.picks_made, 1))
        if self.match.over or referee.turns._questions != self._question:
            self._overtaken |= dict.fromkeys(rivals, (step.seat, self.match.played))
        self._changed(step.seat)

    def leave(self, seat: int) -> None:
        """Give up a person's seat: to a bot if the game needs it filled, or else by forfeit."""
        if self.pending_of(seat):
            self.pending = None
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
        if pending := self.pending:
            self.keep_again(pending.seat, () if pending.seat in answered else pending.made)
