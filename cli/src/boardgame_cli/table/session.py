"""A match at one terminal. The screens get positions from it, and hand it moves."""

import shlex
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from attrs import asdict, evolve

from boardgame import Dice, DiceKind, Engine, Language, Match, Phrase, Recorder, SaveError
from boardgame.hosting import HUMAN, Host, Menu, Position, Seating, running_score
from boardgame.hosting.position import Move
from boardgame.hosting.text.typed_moves import how_to_type
from boardgame.inputs.paths import quoted
from boardgame.match.reading import read_file, read_header
from boardgame.match.restoring import restore
from boardgame.play.names import find_seat
from boardgame.play.standings import Standing
from boardgame.plugins.files import flags_for
from boardgame.words import clip
from boardgame_cli.parts import TYPED, Ask, TypedDice
from boardgame_cli.streams import is_terminal
from boardgame_cli.table.match_file import MatchFile
from boardgame_cli.table.options import PlayOptions

_STOPPED = Phrase(
    "Stopped: the bots have made {count:,} moves on their own. --max-moves allows more."
)


class Session:
    """Knows who shares the screen, and what they may see."""

    def __init__(self, engine: Engine, match: Match, language: Language, max_moves: int) -> None:
        self._engine, self._max_moves = engine, max_moves
        self.warnings: list[Phrase] = []  # for the screen to take and show
        self.file = MatchFile(match, self.warnings)
        self.host = Host(match, self.file)
        self.host.faults = self.warnings
        self._presenter = self.host.presenter(language)
        self._bot_moves = 0  # since a person last moved
        self._earlier: list[list[Standing]] = []  # the results of the matches before this rematch
        self._joined: list[range] = []  # the steps of each shortcut that a person made
        self.language = self._presenter.language
        self.title = self.language.say(match.game.title)

    @classmethod
    def start(cls, engine: Engine, language: Language, options: PlayOptions, ask: Ask) -> "Session":
        """Start a match. `ask` is how typed dice are asked for."""
        assert options.seating
        session = cls(
            engine, _begin(options.seating, ask, options.seed), language, options.max_moves
        )
        session.file.start(options.save)
        return session

    @classmethod
    def resume(
        cls,
        engine: Engine,
        language: Language,
        path: Path,
        max_moves: int,
        ask: Ask,
        at: int | None = None,
    ) -> "Session":
        """Go on with a saved match. From a step `at`, it goes on in a new record."""
        dice = _typed_dice(read_header(path).dice, ask)
        if at is not None:
            session = cls.load(engine, language, path, max_moves, dice, at)
            session._check_parts()
            session.file.start()
            return session
        try:
            recorder = Recorder.resume(path, engine, dice, warn=False)
        except SaveError as error:
            session = cls.load(engine, language, path, max_moves, dice)
            session._check_parts()
            session.file.save_elsewhere(error)
        else:
            session = cls(engine, recorder.match, language, max_moves)
            session.warnings += recorder.warnings
            session.file.go_on_with(recorder)
            try:
                session._check_parts()
            except BaseException:
                recorder.close()
                raise
        return session

    @classmethod
    def load(
        cls,
        engine: Engine,
        language: Language,
        path: Path,
        max_moves: int,
        dice: Dice | None = None,
        at: int | None = None,
    ) -> "Session":
        """Open a saved match, whose file is only read."""
        match, warnings = restore(engine.registry, read_file(path), dice, at)
        session = cls(engine, match, language, max_moves)
        session.warnings += warnings
        return session

    def rematch(self, ask: Ask) -> "Session":
        session = self._saved_anew(_begin(self.host.rematch(self._engine), ask))
        session._earlier = [*self._earlier, self.match.standings()]
        return session

    def branch(self, step: int, seat: int, ask: Ask) -> "Session":
        """Go on from a step, in a new record. Among bots alone, a person takes the seat."""
        match = self.match.at(step, dice=_typed_dice(self.match.plan.dice, ask))
        if not match.plan.people:
            record, kinds = match.record, [*match.kinds[:seat], HUMAN, *match.kinds[seat + 1 :]]
            record = evolve(record, header=evolve(record.header, kinds=kinds))
            match = self._engine.load(record, dice=_typed_dice(match.plan.dice, ask))
        return self._saved_anew(match)

    def seen_by(self, seat: int | None) -> "Session":
        """Return a read-only session that shows the match as a seat or a spectator sees it."""
        session = self._watching(self.match, [] if seat is None else [seat])
        session.warnings += self.warnings
        return session

    def replay(self) -> Iterator["Session"]:
        """Yield a session with the same viewers at the start, and again after each step."""
        steps = self.match.walk()
        yield (session := self._watching(next(steps), self.people))
        for _ in steps:
            yield session

    def close(self) -> None:
        self.host.close()

    def _saved_anew(self, match: Match) -> "Session":
        session = Session(self._engine, match, self.language, self._max_moves)
        session._earlier = self._earlier
        session._check_parts()
        session.file.start()
        return session

    def _check_parts(self) -> None:
        """Refuse to go on without the match's dice and bots, which loading it did not need."""
        plan = self.match.plan
        if not self.match.over:
            if plan.dice != TYPED:
                plan.registry.find(DiceKind, plan.dice_to_go_on_with, plan.game.name)
            for seat in range(len(plan.names)):
                if seat not in self.people:
                    plan.bot(self.host.bot_for(seat))

    def _watching(self, match: Match, people: list[int]) -> "Session":
        session = Session(self._engine, match, self.language, self._max_moves)
        session.host.people = people
        return session

    @property
    def match(self) -> Match:
        return self.host.match

    @property
    def people(self) -> list[int]:
        """The seats of those who sit at this screen."""
        return self.host.people

    def seat_of(self, player: str) -> int:
        """Find a seat by its player's name, or by its number."""
        return find_seat(player, self.match.names)

    # Looking

    def position(
        self, viewer: int | None, since: int = sys.maxsize, pauses: bool = False
    ) -> Position:
        """Return `Presenter.position`, but with no events unless they are asked for."""
        return self._presenter.position(viewer, since, pauses=pauses)

    def turn(self, seat: int) -> Position:
        """Return a person's position: their own moves, in the view that the screen may show."""
        own = self.host.position(seat, self.language, sys.maxsize, pauses=False)
        if (viewer := self.viewer(seat)) == seat:
            return own
        asked = ("moves", "some", "prompt", "prompts", "sole")
        return evolve(self.position(viewer), **{name: getattr(own, name) for name in asked})

    def viewer(self, seat: int | None = None) -> int | None:
        """Return whose view the screen shows while this person holds it. `None` is a spectator."""
        if len(self.people) == 1:
            return self.people[0]
        return None if self.match.game.once_public or seat not in self.people else seat

    def seals_answers(self) -> bool:
        """Return whether several people share this screen during an ask, which is secret."""
        referee = self.match.course.referee
        is_secret = referee.is_asking and not referee.is_race
        return len(self.people) > 1 and not self.match.over and is_secret

    def has_secrets(self) -> bool:
        """Return whether someone has something to hide, so that the device must be passed."""
        match = self.match
        if self.seals_answers():
            return True
        if len(self.people) < 2 or match.game.once_public or match.over:
            return False
        first, *others = self.people
        heard, seen = match.course.log.heard, match.view(first)
        told = {seat: [one for one in heard[seat] if not one.public] for seat in self.people}
        return any(match.view(seat) != seen or told[seat] != told[first] for seat in others)

    def described(self, seat: int, move: Move) -> Move:
        """Return the move with all its words, which a position of very many moves leaves out."""
        return move if move.effect is not None else self._presenter.worded(seat, move.move)

    def running_score(self) -> str:
        """Say who has won how often at this table. It is empty until a rematch has ended."""
        results = [*self._earlier, self.match.standings()] if self.match.over else []
        return running_score(results, self.language)

    def rules(self) -> str:
        return Menu(self._engine, self.match.game.name, self.language).rules(
            self.match.setup, self.match.plan.parts
        )

    def where(self, viewer: int | None) -> list[str]:
        return self._presenter.where(viewer)

    def refusal(self, seat: int, typed: str) -> Phrase:
        """Explain why the typed text is no legal move, in the game's words if it has any."""
        if some := self.position(seat).some:
            how = how_to_type(some, self.language)
            return Phrase('Not "{typed}": {why}.', typed=clip(typed), why=how)
        moves = self.match.moves(seat)
        own = {self.language.move(word): word for word in self.match.game.move_words}
        words = [own.get(word, word) for word in typed.casefold().split()]
        if len(words) == 1 and words[0].isdecimal() and " " in moves[0]:
            words.insert(0, moves[0].split()[0])
        meant = " ".join(words)
        if why := self.match.describe(seat, "" if meant in moves else meant):
            return Phrase('Not "{typed}": {why}.', typed=clip(typed), why=why)
        return Phrase('"{typed}" is not one of your moves.', typed=clip(typed))

    def outcome(self) -> dict[str, Any]:
        """Return what `--json` writes. Standings wait for the end, as they could show secrets."""
        match = self.match
        standings = [
            asdict(one, filter=lambda _, value: value is not None)
            for one in (match.standings() if match.over else ())
        ]
        return {"game": match.game.name, "over": match.over, "standings": standings}

    def moment(self, with_state: bool) -> dict[str, Any]:
        """Return what `replay --json` adds for an author: the step, a view, and maybe the state."""
        match, seat = self.match, self.viewer()
        moves = [] if seat is None else match.moves(seat)
        moment = {"step": match.played, "seat": seat, "view": match.view(seat), "moves": moves}
        if with_state:
            from boardgame.testing import plain_state

            moment["state"] = plain_state(match)
        return moment

    # Moving

    def next_mover(self) -> int | None:
        """Return who moves next, or `None` at the end or at `--max-moves`.

        Bots go first, except in a race, which they would always win.
        """
        first = max if self.match.course.referee.is_race else min
        seat = first(self.match.active, key=self.people.__contains__, default=None)
        if seat is None or seat in self.people or self._bot_moves < self._max_moves:
            return seat
        self.warnings.append(Phrase(_STOPPED.template, count=self._max_moves))
        return None

    def play(self, seat: int, move: str) -> None:
        before = self.match.played
        self.host.play(seat, move)
        self._bot_moves = 0 if seat in self.people else self._bot_moves + 1
        if seat in self.people and self.match.played > before + 1:
            self._joined.append(range(before, self.match.played))

    def undo(self) -> bool:
        """Go back to the last real choice that a person made. A shortcut counts as one choice."""
        if not self.host.undo():
            return False
        match = self.match
        while self._joined and self._joined[-1].stop > match.played:
            start = self._joined.pop().start
            while any(step.choices > 1 for step in match.course.steps[start:]):
                self.host.undo()
        return True

    def farewell(self) -> Phrase | None:
        """Say where the match is saved, and how to go on with it."""
        if not (saved := self.file.path):
            return None
        path = str(saved)
        file = quoted(str(saved.absolute())) + flags_for(self._engine.registry)
        if not self.match.over:
            for name, program in self._engine.programs.items():
                file += " --program " + quoted(f"{name}={shlex.join(program.command)}")
            return Phrase(
                "Saved in {path}\nGo on with: boardgame resume {file}", path=path, file=file
            )
        if self.match.game.can_imagine and self.people and is_terminal():
            return Phrase(
                "Was it luck? Find out with: boardgame review {file}\nSaved in {path}",
                path=path,
                file=file,
            )
        return Phrase("Saved in {path}", path=path)


def _typed_dice(name: str, ask: Ask) -> Dice | None:
    return TypedDice(ask) if name == TYPED else None


def _begin(seating: Seating, ask: Ask, seed: int | None = None) -> Match:
    return seating.start(seed, _typed_dice(seating.parts.get("dice", ""), ask))
