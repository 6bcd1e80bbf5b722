"""A match at one terminal. The screens get positions from it, and hand it moves."""

import sys
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import Any

from attrs import asdict, evolve

from boardgame import Dice, Engine, InputError, Language, Match, Phrase, Recorder, SaveError
from boardgame.hosting import HUMAN, Menu, Position, Presenter, hint, rematch_starter
from boardgame.hosting.hints import Hint
from boardgame.hosting.position import Move
from boardgame.inputs.paths import quoted
from boardgame.match.reading import opened, read_header
from boardgame.match.restoring import RecordWarning, load
from boardgame.match.twins import replaying
from boardgame.play.decision import ask_bot
from boardgame.play.names import find_seat
from boardgame.plugins.files import flags_for
from boardgame.words import clip
from boardgame_cli.parts import TYPED, Ask, TypedDice
from boardgame_cli.streams import is_terminal
from boardgame_cli.table.match_file import MatchFile
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.seating import Seating

_STOPPED = Phrase(
    "Stopped: the bots have made {count:,} moves on their own. --max-moves allows more."
)


class Session:
    """Knows who shares the screen and what they may see, and saves each move."""

    def __init__(self, engine: Engine, match: Match, language: Language, max_moves: int) -> None:
        self._engine, self._match, self._max_moves = engine, match, max_moves
        self._presenter = Presenter(match, language)
        self._bot_moves = 0  # since a person last moved
        self.warnings = match._warnings.copy()  # for the screen to take and show
        self._file = MatchFile(match, self.warnings)
        self.language = self._presenter.language
        self.title = self.language.say(match.game.title)
        self._has_stand_ins = match.game.stand_in
        self._stand_ins = {
            s: bot for s, bot in match._stand_ins.items() if bot and self._has_stand_ins
        }
        self.people = [seat for seat in match._plan.people if seat not in self._stand_ins]

    @classmethod
    def start(cls, engine: Engine, language: Language, options: PlayOptions, ask: Ask) -> "Session":
        """A new match. `ask` is how typed dice are asked for."""
        assert options.game and options.seating
        match = engine.start(
            options.game,
            options.seating.names,
            kinds=options.seating.kinds,
            colours=options.seating.colours,
            stored_names=True,  # new ones were checked as they were seated
            first=options.seating.first,
            setup=options.setup(engine, options.game),
            seed=options.seed,
            turn_order=options.turn_order,
            scoring=options.scoring,
            dice=TypedDice(ask) if options.dice == TYPED else options.dice,
        )
        session = cls(engine, match, language, options.max_moves)
        session._file.start(options.save)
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
        """A saved match, to go on with. From a step `at`, it goes on in a new record."""
        with opened(path) as file:
            dice = TypedDice(ask) if read_header(file, path).dice == TYPED else None
        if at is not None:
            session = cls.load(engine, language, path, max_moves, dice, at)
            session._file.start()
            return session
        try:
            with warnings.catch_warnings(action="ignore", category=RecordWarning):
                recorder = Recorder.resume(path, engine, dice)
        except SaveError as error:
            session = cls.load(engine, language, path, max_moves, dice)
            session._file.cannot_save(error)
        else:
            session = cls(engine, recorder.match, language, max_moves)
            session._file.go_on_with(recorder)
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
        """A saved match, whose file is only read."""
        with warnings.catch_warnings(action="ignore", category=RecordWarning), opened(path) as file:
            match, _ = load(engine._registry, file, path, dice, at)
        return cls(engine, match, language, max_moves)

    def rematch(self, ask: Ask) -> "Session":
        """The same players and settings, with a new seed and file, and the next seat starting."""
        match, plan = self._match, self._match._plan
        options = PlayOptions(
            game=plan.game.name,
            seating=Seating(plan.names, plan.kinds, rematch_starter(match), plan.colours),
            config=match.setup,
            turn_order=plan.turn_order.name,
            dice=plan.dice_to_go_on_with,
            scoring=plan.scoring.name,
            max_moves=self._max_moves,
        )
        return Session.start(self._engine, self.language, options, ask)

    def seen_by(self, seat: int | None) -> "Session":
        """The same match, only to look at: through a seat's eyes, or a spectator's."""
        session = Session(self._engine, self._match, self.language, self._max_moves)
        session.people = [] if seat is None else [seat]
        return session

    def branch(self, step: int, seat: int, ask: Ask) -> "Session":
        """The match from a step on, in a new record. Among bots alone, a person takes the seat."""
        plan = self._match._plan
        if not plan.people:
            plan = evolve(plan, kinds=(*plan.kinds[:seat], HUMAN, *plan.kinds[seat + 1 :]))
        dice = TypedDice(ask) if plan.dice == TYPED else None
        match = Match(plan, self._match.seed, dice, self._match._opening)
        for made in islice(self._match._steps, step):
            if not match.over:
                match._repeat(made)
        session = Session(self._engine, match, self.language, self._max_moves)
        session._file.start()
        return session

    def seat_of(self, player: str) -> int:
        """A seat by its player's name, or by its number."""
        return find_seat(player, self._match.names)

    def replay(self) -> Iterator["Session"]:
        """A session with this one's eyes, yielded at the start and again after each step."""
        steps = replaying(self._match)
        session = Session(self._engine, next(steps), self.language, self._max_moves)
        session.people = self.people
        yield session
        for _ in steps:
            yield session

    def close(self) -> None:
        self._file.close()

    # Looking

    def position(
        self, viewer: int | None, since: int = sys.maxsize, pauses: bool = False
    ) -> Position:
        """As `Presenter.position`, but with no events unless they are asked for."""
        return self._presenter.position(viewer, since, pauses=pauses)

    def turn(self, seat: int) -> Position:
        """What a person chooses from: their moves, in the view that the screen may show."""
        own, viewer = self.position(seat), self.viewer(seat)
        return (
            own if viewer == seat else evolve(self.position(viewer), moves=own.moves, sole=own.sole)
        )

    def viewer(self, seat: int | None = None) -> int | None:
        """Whose view the screen shows while this person, or with `None` nobody, holds it."""
        if len(self.people) == 1:
            return self.people[0]
        return None if self._match.game.once_public or seat not in self.people else seat

    def seals_answers(self) -> bool:
        """Whether people share this screen during an ask, whose answers are always secret."""
        match = self._match
        return len(self.people) > 1 and not match.over and match._referee.turns._asked is not None

    def has_secrets(self) -> bool:
        """Whether a person at this screen has something to hide, so that it must be passed."""
        match = self._match
        if self.seals_answers():
            return True
        if len(self.people) < 2 or match.game.once_public or match.over:
            return False
        first, *others = self.people
        told, seen = match._log.heard, match.view(first)
        return any(match.view(seat) != seen or told[seat] != told[first] for seat in others)

    def described(self, seat: int, move: Move) -> Move:
        """The move with its effect, which a position of very many moves leaves out."""
        if move.effect is not None:
            return move
        return move._replace(effect=self._presenter.describe(seat, move.move))

    def rules(self) -> str:
        return Menu(self._engine, self._match.game.name, self.language).rules(self._match.setup)

    def where(self, viewer: int | None) -> list[str]:
        return self._presenter.where(viewer)

    def refusal(self, seat: int, typed: str) -> Phrase:
        """Why what was typed is no move. The game is asked in its own words."""
        moves = self._match.moves(seat)
        own = {self.language.move(word): word for word in self._match.game.move_words}
        words = [own.get(word, word) for word in typed.casefold().split()]
        if len(words) == 1 and words[0].isdecimal() and " " in moves[0]:
            words.insert(0, moves[0].split()[0])
        meant = " ".join(words)
        if why := self._match.describe(seat, "" if meant in moves else meant):
            return Phrase('Not "{typed}": {why}.', typed=clip(typed), why=why)
        return Phrase('"{typed}" is not one of your moves.', typed=clip(typed))

    def outcome(self) -> dict[str, Any]:
        """What `--json` writes. Before the end the standings could give secrets away."""
        match = self._match
        standings = [
            asdict(one, filter=lambda _, value: value is not None)
            for one in (match.standings() if match.over else ())
        ]
        return {"game": match.game.name, "over": match.over, "standings": standings}

    def moment(self, with_state: bool) -> dict[str, Any]:
        """What `replay` adds to that for an author: the step, a view, and maybe the state."""
        match, seat = self._match, self.viewer()
        moves = [] if seat is None else match.moves(seat)
        moment = {"step": match.played, "seat": seat, "view": match.view(seat), "moves": moves}
        if with_state:
            from boardgame.testing import plain_state

            moment["state"] = plain_state(match)
        return moment

    # Moving

    def next_mover(self) -> int | None:
        """`None` at the end, or once bots alone have moved too long. In an ask bots go first."""
        seat = min(self._match.active, key=self.people.__contains__, default=None)
        if seat is None or seat in self.people or self._bot_moves < self._max_moves:
            return seat
        self.warnings.append(Phrase(_STOPPED.template, count=self._max_moves))
        return None

    def play(self, seat: int, move: str) -> None:
        self._match.play(seat, move, by=self._stand_ins.get(seat))
        self._bot_moves = 0 if seat in self.people else self._bot_moves + 1
        self._file.save()

    def leave(self, seat: int) -> None:
        """A person gives up their seat: to a bot if the game needs it filled, or else they lose."""
        if self._has_stand_ins:
            self._stand_ins[seat] = self._engine.bots(self._match.game.name)[0]
            self.people.remove(seat)
        else:
            self._match.forfeit(seat)
            self._file.save()

    def leaving_question(self, seat: int) -> str:
        if self._has_stand_ins:
            return self.language.say("{seat:name}, leave your seat to a bot?", seat=seat)
        return self.language.say("{seat:name}, leave the game? You would lose it.", seat=seat)

    def thinker(self, seat: int) -> Callable[[], str]:
        """Works out a bot's move on a copy: the match may go on meanwhile."""
        plan, decision = self._match._plan, self._match.decision(seat)
        bot = plan.thinker(self._stand_ins.get(seat, plan.kinds[seat]), plan.names[seat])
        return lambda: ask_bot(bot, decision)

    def hinter(self, seat: int) -> Callable[[], Hint]:
        """Works out a person's hint, in the same way."""
        return partial(hint, self._match.copy(), seat, self.language)

    def undo(self) -> bool:
        """Back to the last real choice that a person made. False if there is none."""
        try:
            self._match.undo(self.people)
        except InputError:
            return False
        self._file.save()
        return True

    def farewell(self) -> Phrase | None:
        """Where the match is saved, and how to go on with it."""
        if not (saved := self._file.path):
            return None
        path = str(saved)
        file = quoted(str(saved.absolute())) + flags_for(self._engine._registry)
        if not self._match.over:
            return Phrase(
                "Saved in {path}\nGo on with: boardgame resume {file}", path=path, file=file
            )
        if self._match.game._can_imagine and self.people and is_terminal():
            return Phrase(
                "Was it luck? Find out with: boardgame review {file}\nSaved in {path}",
                path=path,
                file=file,
            )
        return Phrase("Saved in {path}", path=path)
