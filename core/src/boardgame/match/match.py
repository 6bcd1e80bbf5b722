"""A match as its host holds it: checked, recorded, and never left half moved."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import cached_property, partial
from itertools import islice
from os import PathLike
from typing import TYPE_CHECKING, Any, NamedTuple

from attrs import evolve

from boardgame.bots.outlook import evaluate
from boardgame.errors import IllegalMove, InputError, PluginError, warn
from boardgame.game import Dice, Event, Game, as_json, clone
from boardgame.game.questions import SomeChoice
from boardgame.inputs.values import checked_count, whole
from boardgame.match.blaming import blame, blames_game
from boardgame.match.chance import Chance, named_dice
from boardgame.match.course import Course
from boardgame.match.naming import named
from boardgame.match.observing import observers_of, tell_observers
from boardgame.match.pickling import dumps
from boardgame.match.record import Draw, FinalResult, Header, Record, Step
from boardgame.match.saving import save
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import MOST_PLAYOUTS, Entrant
from boardgame.play.loop import BOT_SEED_BITS
from boardgame.play.names import check_seat
from boardgame.play.plan import Plan
from boardgame.play.seeds import seeded_rng
from boardgame.play.standings import Standing, verdict
from boardgame.plugins.blame import FAILURES
from boardgame.setups.writing import as_settings
from boardgame.words import Phrase, Words, clip

if TYPE_CHECKING:
    from boardgame.scene import Thing


class KeptResult(NamedTuple):
    """The result of a finished record, which stands even if the rules now give another."""

    result: FinalResult
    note: Phrase | None = None  # tells the players, if the rules do give another
    unplayed: tuple[Step, ...] = ()  # the record's last steps, if the rules now end before them


class Match:
    """One playing of a game, from `boardgame.start` or `boardgame.load`.

    It belongs to the host. Until it is over, give a player only what takes their seat:
    `view`, `scene`, `moves`, `describe` and `events`.
    """

    course: Course

    def __init__(
        self,
        plan: Plan,
        seed: int,
        dice: Dice | None = None,
        opening: Sequence[Draw] | None = None,
        version: str | None = None,
    ) -> None:
        """Start a match. One from a record has its `opening` chance, and its game's `version`."""
        self.plan, self.seed = plan, seed
        self.is_edited: Callable[[Match], bool] | None = None  # `testing.state` sets it
        self._version = plan.game.version if version is None else version
        self._kept: KeptResult | None = None
        self._bot_seeds: list[int] = []  # one for each real choice
        self._bots_rng = seeded_rng(seed, "bots")
        self._observers = observers_of(plan)
        self._last_scene: Thing | None = None
        self._open(Chance(partial(named_dice, plan, seed) if dice is None else dice), opening)

    # What was settled at the start

    @property
    def game(self) -> Game:
        return self.plan.game

    @property
    def names(self) -> tuple[str, ...]:
        return self.plan.names

    @property
    def kinds(self) -> tuple[str, ...]:
        """Each seat's kind of player: "human", or a bot's name."""
        return self.plan.kinds

    @property
    def colours(self) -> tuple[str, ...]:
        """The colours that the host gave for its screens, if any."""
        return self.plan.colours

    @property
    def setup(self) -> Any:
        return clone(self.plan.setup)

    # Where it stands

    @property
    def over(self) -> bool:
        return self.course.referee.turns.over or self._kept is not None

    @property
    def active(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return tuple(self.course.legal)

    @property
    def leavers(self) -> tuple[int, ...]:
        """The seats that have forfeited."""
        if self._kept and self._kept.note:
            return tuple(one.seat for one in self._kept.result.standings if one.forfeited)
        return self.course.referee.leavers

    @property
    def played(self) -> int:
        """How many moves and forfeits have been made."""
        return len(self.course.steps) + (len(self._kept.unplayed) if self._kept else 0)

    def moves(self, seat: int) -> list[str]:
        """Return a seat's legal moves. It has none if it is not active."""
        return list(self.course.legal.get(whole(seat), ()))

    def view(self, seat: int | None) -> Any:
        """Return all that a seat sees, ready for `json.dumps`. `None` is a spectator."""
        return as_json(self.seen(seat))

    @blames_game
    def seen(self, seat: int | None) -> Any:
        """Return a seat's view in the types that the game's `view` returns."""
        return self.course.referee.view(self._reader(seat))

    def scene(self, seat: int | None, pause: int = 0) -> "Thing":
        """Return a seat's drawing of the game: now, or at the `pause` of an event."""
        return named(self.drawing(seat, pause), self.names)

    @blames_game
    def drawing(self, seat: int | None, pause: int = 0) -> "Thing":
        """Return the scene as the game drew it, for a `Language` that knows the names itself."""
        from boardgame.game.drawing import draw

        seat, pauses = self._reader(seat), self.course.log.pauses
        pause = checked_count("pause", pause, len(pauses), least=0)
        view = clone(pauses[pause - 1][seat]) if pause else self.seen(seat)
        self._last_scene = draw(self.game, view, seat, len(self.names), self._last_scene)
        return self._last_scene

    @blames_game
    def describe(self, seat: int, move: str) -> Words | None:
        """Say what a legal move would do, or why another is refused, if the game can."""
        seat = whole(seat)
        if seat not in self.course.legal:
            return None
        if move not in self.course.legal[seat]:
            return named(self.course.referee.refusal(seat, move), self.names)
        return self.describe_in(self.seen(seat), seat, move)

    @blames_game
    def describe_in(self, view: Any, seat: int, move: str) -> Words | None:
        describe = self.game.describe
        return named(describe(view, seat, move), self.names) if describe else None

    def events(self, seat: int | None, since: int = 0) -> list[Event]:
        """Return all that a seat has been told, less the first `since` events."""
        return self.course.log.told(self._reader(seat), since)

    @blames_game
    def standings(self) -> list[Standing]:
        """Return every seat's result, best first. Nobody has won before the end."""
        kept, course = self._kept, self.course
        standings = kept.result.standings if kept and kept.note else course.referee.standings()
        bots = {step.seat: step.by for step in course.steps if step.by}
        return [
            evolve(one, team=self.plan.team_of(one.seat), by=bots.get(one.seat))
            for one in standings
        ]

    def verdict(self) -> Event:
        """Return a sentence on who won, with the tie-break if one decided it."""
        words = self._verdict()
        return Event(words.template, words.facts, names=self.names)

    # Changing it

    def play(self, seat: int, move: str, *, by: str | None = None) -> None:
        """Make a move. If it fails for any reason, the match is left as it was.

        `by` is the kind of bot that chose it in place of the seat's own player.
        """
        if type(seat) is not int:
            seat = check_seat(seat, len(self.names))
        if by is not None and self.plan.bot(by) is None:
            raise InputError("{name} is not a bot. Name a kind of bot.", name=clip(by))
        self.apply(Step(seat, move or "", by))

    def forfeit(self, seat: int) -> None:
        """Have a seat leave and lose. This does nothing if it is already out, or after the end."""
        seat = check_seat(seat, len(self.names))
        if not self.over and self.course.can_forfeit(seat):
            self.apply(Step(seat, None))

    def apply(self, step: Step) -> None:
        """Make a new step, or one from a record. Observers hear only new ones."""
        course = self.course
        told = len(course.log.heard[None])
        try:  # this does what `blames_game` does, without the cost of a call
            if step.move not in course.legal.get(step.seat, ()):
                if step.chance is None and len(steps := self.steps_for(step)) > 1:
                    self._apply_all(steps)
                    return
                step = steps[0] if step.chance is None else step
                self._check(step)
            try:
                course.apply(step)
            except BaseException:
                self._go_back(len(course.steps))
                raise
        except FAILURES as error:
            blame(error, self.plan)
            raise
        if self._observers and step.chance is None:
            tell_observers(self._observers, course.log, told)

    @blames_game
    def undo(self, seats: Sequence[int] | None = None) -> None:
        """Take back the last move; or all back to the last real choice of one of these seats."""
        seats = None if seats is None else [check_seat(seat, len(self.names)) for seat in seats]
        self._check_unedited()
        for count, step in reversed(list(enumerate(self.course.steps))):
            if seats is None or (step.seat in seats and step.choices > 1):
                self._go_back(count)
                if seats is not None and (picks := self.picks_made):
                    self._go_back(self._before_picks(picks))
                return
        raise InputError("There is no move to take back.")

    def steps_for(self, step: Step) -> list[Step]:
        """Split a whole set for `table.choose_some` into its steps. Any other move is one step."""
        question = self.course.referee.question
        is_set = isinstance(question, SomeChoice) and step.move and step.seat == question.seat
        moves = question.steps_of(step.move) if is_set else None
        return [Step(step.seat, move, step.by) for move in moves] if moves else [step]

    @property
    def picks_made(self) -> int:
        """How many items a seat has picked in a choice of several that is still open."""
        question = self.course.referee.question
        return len(question.picked) if isinstance(question, SomeChoice) else 0

    def keep_result(self, kept: KeptResult) -> None:
        """End the match with the result of its record."""
        self._kept, self.course.legal = kept, {}
        if kept.note:
            self.course.log.add(kept.note.template, dict(kept.note.facts))

    # Bots

    @blames_game
    def decision(self, seat: int) -> Decision:
        """Return what a bot at an active seat is given. Later moves do not change it."""
        seat, course = whole(seat), self.course
        if seat not in course.legal:
            self._check(Step(seat, ""))
        while len(self._bot_seeds) <= course.choices:
            self._bot_seeds.append(self._bots_rng.getrandbits(BOT_SEED_BITS))
        log, told = course.log, len(course.log.heard[seat])
        return Decision(
            course.referee.copy(Dice(seeded_rng(0, "unused"))),
            seat,
            self.moves(seat),
            self._bot_seeds[course.choices],
            lambda seat: log.heard[seat][:told],
        )

    def think(self, seat: int, kind: Entrant | None = None) -> str:
        """Return the move that the seat's bot, or this kind or function, would make."""
        decision = self.decision(seat)
        move = ask_bot(self.plan.thinker(kind or self.kinds[seat], self.names[seat]), decision)
        if decision.fault:
            warn(decision.fault)
        return move

    @blames_game
    def evaluate(self, seat: int, playouts: int = 600) -> dict[str, float]:
        """Estimate each legal move's chance to win, or its score, from what the seat knows."""
        decision = self.decision(seat)
        playouts = checked_count("playouts", playouts, MOST_PLAYOUTS)
        return evaluate(decision, decision.moves, playouts)

    # Records and copies

    @property
    def record(self) -> Record:
        """The match so far, as a value."""
        self._check_unedited()
        steps = (*self.course.steps, *(self._kept.unplayed if self._kept else ()))
        return Record(self._header, steps, self.over, self._result() if self.over else None)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the record so far. It replaces any undamaged record there, but no other file."""
        save(self.record, path)

    def at(self, step: int, *, dice: Dice | None = None) -> "Match":
        """Return a new match, as this one stood after so many steps.

        It goes on with the dice that came next in this one, or with these.
        """
        step = checked_count("step", step, self.played, least=0)
        return next(islice(self.walk(dice), step, None))

    def replay(self) -> Iterator["Match"]:
        """Yield a match of its own for the start, and another after each step of this one."""
        self._check_unedited()
        return (match.copy() for match in self.walk())

    def walk(self, dice: Dice | None = None) -> Iterator["Match"]:
        """Yield one new match at the start, and the same one again after each step."""
        self._check_unedited()
        other, kept, ruled = self.copy(), self._kept, len(self.course.steps)
        chance = other.course.chance if dice is None else Chance(dice)
        chance.rewind()
        other._kept = None
        for other.course in self.course.again(chance):
            if kept and len(other.course.steps) == ruled:
                other.keep_result(kept._replace(unplayed=()))
            yield other
        for count in range(len(kept.unplayed) if kept else 0):
            other._kept = kept and kept._replace(unplayed=kept.unplayed[: count + 1])
            yield other

    @blames_game
    def copy(self) -> "Match":
        """Return a match that goes on the same, dice and bots included, and apart from this one."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        other.course, other._observers = self.course.copy(), self._observers.copy()
        other._bot_seeds, other._bots_rng = self._bot_seeds.copy(), copy(self._bots_rng)
        return other

    def copy_unobserved(self) -> "Match":
        """Return a copy to try moves in. Plugins' observers hear nothing of it."""
        other = self.copy()
        other._observers = []
        return other

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __getstate__(self) -> bytes:
        return dumps(vars(self.copy_unobserved()) | {"_last_scene": None})

    def __setstate__(self, packed: bytes) -> None:
        vars(self).update(pickle.loads(packed))
        self.course = self.course.copy()  # this runs a script up to where it was waiting
        self._observers = observers_of(self.plan)

    @blames_game
    def _open(self, chance: Chance, opening: Sequence[Draw] | None) -> None:
        self.course = Course(self.plan, chance, opening)
        if opening is None:
            tell_observers(self._observers, self.course.log, 0)

    def _apply_all(self, steps: list[Step]) -> None:
        count = self.played
        try:
            for step in steps:
                self.apply(step)
        except BaseException:
            self._go_back(count)
            raise

    def _before_picks(self, picks: int) -> int:
        """Return how many steps came before the last so many picks. Others may have left since."""
        moves = [count for count, step in enumerate(self.course.steps) if step.move is not None]
        return moves[-picks]

    def _go_back(self, count: int) -> None:
        """Rebuild the match from its first steps. This spares every move a copy of the state."""
        chance = self.course.chance
        chance.rewind()
        try:
            self.course = next(islice(self.course.again(chance), count, None))
        except InputError as error:
            raise PluginError(
                "the same moves and dice gave another game ({cause}). Take all chance from "
                "table.dice, and keep all state in the Rules object.",
                cause=error.phrase,
            ) from error
        self._kept = None

    @cached_property
    def _header(self) -> Header:
        plan = self.plan
        return Header(
            game=plan.game.name,
            version=self._version,
            players=list(plan.names),
            kinds=list(plan.kinds),
            colours=list(plan.colours),
            first=plan.first,
            setup=as_settings(plan.setup),
            turn_order=plan.turn_order.name,
            scoring=plan.scoring.name,
            dice=plan.dice,
            seed=self.seed,
            chance=self.course.opening,
        )

    def _result(self) -> FinalResult | None:
        if self._kept:
            return self._kept.result
        try:
            return FinalResult(self.game.version, self.standings(), self._verdict())
        except FAILURES:  # the last move is saved even if the scoring fails
            return None

    def _verdict(self) -> Phrase:
        if self._kept:
            return self._kept.result.verdict
        if not self.over:
            return Phrase("The match is not over.")
        return verdict(self.plan, self.standings(), self.course.referee.is_decided_by_score)

    def _reader(self, seat: int | None) -> int | None:
        return None if seat is None else check_seat(seat, len(self.names))

    def _check(self, step: Step) -> None:
        if self._kept:
            raise IllegalMove("The match is over, so there are no legal moves.")
        self.course.check(step)

    def _check_unedited(self) -> None:
        if self.is_edited and self.is_edited(self):
            raise InputError(
                "This match was changed through testing.state, so its moves do not lead to it, "
                "and it cannot be saved, replayed or undone. Reach the position by moves instead."
            )
