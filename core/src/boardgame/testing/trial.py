"""One match under test."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from attrs import define, field, frozen

from boardgame.engine import Engine
from boardgame.game import Dice, Event, Log
from boardgame.languages.language import Language
from boardgame.match.chance import Chance
from boardgame.match.record import Step
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.scripts import start_referee
from boardgame.play.seeds import seeded_rng
from boardgame.plugins.blame import own_frames
from boardgame.testing import promises
from boardgame.testing.inspecting import lines_of
from boardgame.testing.picking import DoubtfulPicks
from boardgame.testing.promises import Fault, attempt, definition
from boardgame.testing.resigning import Resignations
from boardgame.testing.snapshots import Snapshots, difference
from boardgame.testing.tracing import (
    Origins,
    finding_the_line,
    watchdog,
    without_outside_chance,
)
from boardgame.words import Phrase
from boardgame.workers.watchdog import Hang, Watchdog

MOVE_WORK = 60  # the unit of work is one value looked at, so that it is the same on any machine

Probe = Callable[["Trial"], None]
Picker = Callable[["Trial"], Step | None]
_R = TypeVar("_R")


@frozen
class Scenario:
    """A scenario fixes how a trial starts: the player count, the setup and the seed."""

    plan: Plan
    seed: int
    preset: str | None

    def dice(self) -> Dice:
        """Return new dice that give what those of a match with this seed would."""
        return self.plan.fresh_dice(seeded_rng(self.seed, "dice"))


@define
class Context:
    """What the trials of one check share."""

    engine: Engine
    resignations: Resignations
    snapshots: Snapshots = field(factory=Snapshots)
    watchdog: Watchdog = field(factory=watchdog)
    tried: Counter[object] = field(factory=Counter)  # by bot, or by kind of moment
    moves: Counter[str] = field(factory=Counter)  # how often each has been tried out
    shuffles: Counter[object] = field(factory=Counter)  # by line, how often each has been seen
    picks: DoubtfulPicks = field(factory=DoubtfulPicks)
    pictures: set[str] = field(factory=set)  # those that have been found good
    origins: Origins = field(factory=dict)
    english: Language = field(factory=lambda: Language("en"))
    tracing: bool = False  # slow, but finds the line that changes a state

    @property
    def work(self) -> int:
        return self.snapshots.work

    def charge(self, work: int) -> None:
        self.snapshots.work += work
        self.watchdog.tick()


class RenderingLog(Log):
    """A log that fills in each template at once, while the author's line is still on the stack."""

    def __init__(self, names: tuple[str, ...], language: Language) -> None:
        super().__init__(names)
        self.language = language

    def add(self, template: str, facts: dict[str, Any], *more: Any, **options: Any) -> None:
        super().add(template, facts, *more, **options)
        self.language.say(Phrase(template, **facts))


class Trial:
    """A trial plays as a `Match` with its seed would. Probes test each moment."""

    def __init__(self, scenario: Scenario, context: Context) -> None:
        self.scenario, self.context = scenario, context
        self.game, self.seats = scenario.plan.game, range(len(scenario.plan.names))
        self.language = context.english.of(self.game, scenario.plan.names)
        self.steps: list[Step] = []
        self.log = RenderingLog(scenario.plan.names, self.language)
        self._events_before = 0  # public events before the last step
        self.moments: list[dict[str, Any]] = []  # what a replay must match, step by step
        self.copies: dict[str, tuple[Any, Any]] = {}  # by promise: the last copy, and its snapshot
        self._dice = self._new_dice()
        self._probe: Probe | None = None  # the one that is running

    def play_out(
        self, choose: Picker, probes: Sequence[Probe] = (), afterwards: Sequence[Probe] = ()
    ) -> None:
        """Play until the game or the picker stops. A `Fault` gets the moves that led to it."""
        try:
            self._open()
            while True:
                self.run(*probes)
                if self.referee.turns.over or not (step := choose(self)):
                    break
                self.make(step)
            self.run(*afterwards)
        except (Hang, Fault) as error:
            fault = _hang_fault(error) if isinstance(error, Hang) else error
            fault.scenario, fault.steps, fault.probe = self.scenario, tuple(self.steps), self._probe
            raise fault from None

    def run(self, *probes: Probe) -> None:
        for probe in probes:
            self._probe = probe
            probe(self)
        self._probe = None

    def _open(self) -> None:
        self.context.charge(MOVE_WORK * 5)
        arguments = (start_referee, self.scenario.plan, self._dice, self.log)
        own = self.game.rules.start
        self.referee: Referee = attempt(promises.STARTS, own, without_outside_chance, *arguments)

    def make(self, step: Step) -> None:
        referee, seat, move = self.referee, step.seat, step.move
        self._probe = None
        self.context.charge(MOVE_WORK)
        self.steps.append(step)
        self._events_before = len(self.log.heard[None])
        if move is None:
            own = self.own("forfeit")
            attempt(promises.FORFEITS, own, without_outside_chance, referee.forfeit, seat)
        else:
            own = self.own("resolve" if referee.is_asking else "play")
            attempt(promises.PLAYABLE, own, without_outside_chance, referee.play, seat, move)
            self.context.resignations.note(step, referee)

    def moves(self, seat: int) -> list[str]:
        return attempt(promises.ANSWERS, self.own("moves"), self.referee.moves, seat)

    def new_events(self) -> list[Event]:
        """Return the public events of the last step."""
        return self.log.heard[None][self._events_before :]

    def own(self, name: str) -> Any:
        """Return the game's own method of this name, to point at when it is at fault."""
        is_turn = self.game.is_script and name in ("moves", "play", "resolve")
        return getattr(self.game.rules, "turn" if is_turn else name, None)

    def awaiting(self) -> tuple[object, ...]:
        """Return the line at which a script waits, and whether the turn's owner is asked there."""
        is_owner = self.referee.turns.current in self.referee.active
        return tuple((one.filename, one.lineno, is_owner) for one in lines_of(self.referee)[-1:])

    @property
    def has_used_chance(self) -> bool:
        return bool(self._dice.drawn)

    def next_dice(self) -> Dice:
        """Return dice that will give the same outcomes as the match's own."""
        dice = self._new_dice()
        dice.drawn = self._dice.drawn.copy()  # when first used, they are run past these
        return dice

    def _new_dice(self) -> Chance:
        return Chance(lambda: (self.scenario.dice(), True, ""))

    def rng(self) -> Random:
        """Return a generator for a probe, which is the same whenever this moment is reached."""
        return Random(self.scenario.seed * 1_000_003 + len(self.steps))

    def read_only(
        self, promise: str, own: Any, call: Callable[..., _R], *arguments: Any, before: Any = None
    ) -> _R:
        """`attempt` a call that must not change the state. `before` is the state's snapshot."""
        before = self.snapshot() if before is None else before
        lines = []
        if self.context.tracing:
            with finding_the_line(lambda: self.snapshot() != before) as lines:
                result = attempt(promise, own, call, *arguments)
        else:
            result = attempt(promise, own, call, *arguments)
        if (after := self.snapshot()) != before:
            place, was, now = difference(before, after, "self")
            raise Fault(
                promises.CHANGES_NOTHING,
                f"{getattr(own, '__name__', 'copy')}() changed {place} from {was} to {now}. "
                "Change the state only where a move is made, or in forfeit.",
                lines or definition(own),
            )
        return result

    def snapshot(self) -> Any:
        turns = self.referee.turns
        self.context.watchdog.tick()
        state = self.context.snapshots.of(self.referee.state)
        order = turns.current, turns.active, turns.playing, turns.over, turns._reversed
        return {**state, "the turns": order} if isinstance(state, dict) else [state, order]


def _hang_fault(hang: Hang) -> Fault:
    detail = "this code does not return. Look for a loop with no way out."
    return Fault(promises.ENDS, detail, own_frames(hang), shrinks=False)
