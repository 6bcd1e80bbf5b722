"""One match under test."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import Any, TypeVar

from attrs import define, field, frozen

from boardgame.engine import Engine
from boardgame.game.dice import Dice
from boardgame.game.events import Log
from boardgame.languages.language import Language
from boardgame.match.chance import Chance
from boardgame.play.plan import Plan
from boardgame.play.referee import Referee
from boardgame.play.seeds import seeded_rng
from boardgame.plugins.blame import own_frames
from boardgame.testing import promises
from boardgame.testing.portraits import Portraits, difference
from boardgame.testing.promises import Fault, Step, attempt, definition
from boardgame.testing.watching import Hang, Watchdog, finding_the_line, without_outside_chance
from boardgame.words.phrase import Phrase

MOVE_WORK = 60  # work is counted in parts of a state looked at, so that every machine agrees

Probe = Callable[["Trial"], None]
Chooser = Callable[["Trial"], Step | None]
_R = TypeVar("_R")


@frozen
class Deal:
    plan: Plan
    seed: int
    preset: str | None


@define
class Bench:
    """What the trials of one check share."""

    engine: Engine
    portraits: Portraits = field(factory=Portraits)
    watchdog: Watchdog = field(factory=Watchdog)
    tried: Counter[object] = field(factory=Counter)  # bots, and kinds of moment
    moves: Counter[str] = field(factory=Counter)  # how often each has been tried out
    drawn_moves: set[str] = field(factory=set)
    english: Language = field(factory=lambda: Language("en"))
    tracing: bool = False  # slow, but finds the line that changes a state

    @property
    def work(self) -> int:
        return self.portraits.work

    def charge(self, work: int) -> None:
        self.portraits.work += work
        self.watchdog.fed += 1


class ReadAloud(Log):
    """Fills each template as it is told, while the author's line is still on the stack."""

    def __init__(self, names: tuple[str, ...], language: Language) -> None:
        super().__init__(names)
        self.language = language

    def add(self, template: str, facts: dict[str, Any], *more: Any, **options: Any) -> None:
        super().add(template, facts, *more, **options)
        self.language.say(Phrase(template, **facts))


class Trial:
    """Plays the game that a `Match` with this seed would, and lets probes look at each moment."""

    def __init__(self, deal: Deal, bench: Bench) -> None:
        self.deal, self.bench = deal, bench
        self.game, self.seats = deal.plan.game, range(len(deal.plan.names))
        self.language = bench.english.of(self.game, deal.plan.names)
        self.steps: list[Step] = []
        self.log = ReadAloud(deal.plan.names, self.language)
        self.told = 0  # public events before the last step
        self.moments: list[dict[str, Any]] = []  # for the probes that compare
        self._dice = seeded_rng(deal.seed, "dice")
        self._probe: tuple[Probe, ...] = ()

    def play_out(
        self, choose: Chooser, probes: Sequence[Probe], afterwards: Sequence[Probe] = ()
    ) -> None:
        """Play until the game or the chooser stops. A `Fault` leaves with its circumstances."""
        try:
            self._open()
            while True:
                self.run(*probes)
                if self.referee.turns.over or not (step := choose(self)):
                    break
                self.make(*step)
            self.run(*afterwards)
        except Hang as hang:
            detail = "this code does not return. Look for a loop with no way out."
            fault = Fault(promises.ENDS, detail, own_frames(hang), shrinks=False)
            raise self._placed(fault) from None
        except Fault as fault:
            raise self._placed(fault) from None

    def _placed(self, fault: Fault) -> Fault:
        fault.deal, fault.steps, fault.probes = self.deal, tuple(self.steps), self._probe
        return fault

    def run(self, *probes: Probe) -> None:
        for probe in probes:
            self._probe = (probe,)
            probe(self)
        self._probe = ()

    def _open(self) -> None:
        self.bench.charge(MOVE_WORK * 5)
        arguments = (Referee.start, self.deal.plan, Chance(Dice(self._dice)), self.log)
        own = self.game.rules.start
        self.referee: Referee = attempt(promises.STARTS, own, without_outside_chance, *arguments)

    def make(self, seat: int, move: str | None) -> None:
        referee = self.referee
        self._probe = ()
        self.bench.charge(MOVE_WORK)
        self.steps.append((seat, move))
        self.told = len(self.log.heard[None])
        if move is None:
            own = self.own("forfeit")
            attempt(promises.FORFEITS, own, without_outside_chance, referee.forfeit, seat)
        else:
            own = self.own("play" if referee.turns._asked is None else "resolve")
            attempt(promises.PLAYABLE, own, without_outside_chance, referee.play, seat, move)

    def moves(self, seat: int) -> list[str]:
        return attempt(promises.ANSWERS, self.own("moves"), self.referee.moves, seat)

    def own(self, name: str) -> Any:
        return getattr(self.game.rules, name, None)

    def next_dice(self) -> Dice:
        """Dice that give what the match's own are about to."""
        rng = Random(0)
        rng.setstate(self._dice.getstate())
        return Chance(Dice(rng))

    def rng(self) -> Random:
        """A generator for a probe, the same whenever this moment is reached."""
        return Random(self.deal.seed * 1_000_003 + len(self.steps))

    def leaves_alone(self, own: Any, call: Callable[[], _R], before: Any = None) -> _R:
        """The result of a call, which must not change the state. `before` is its portrait."""
        before = self.portrait() if before is None else before
        lines = []
        if self.bench.tracing:
            with finding_the_line(lambda: self.portrait() != before) as lines:
                result = call()
        else:
            result = call()
        if (after := self.portrait()) != before:
            place, was, now = difference(before, after, "self")
            raise Fault(
                promises.CHANGES_NOTHING,
                f"{getattr(own, '__name__', 'copy')}() changed {place} from {was} to {now}. "
                "Change the state in play, resolve and forfeit alone.",
                lines or definition(own),
            )
        return result

    def portrait(self) -> Any:
        turns = self.referee.turns
        self.bench.watchdog.fed += 1
        state = self.bench.portraits.of(self.referee.state)
        course = turns.current, turns.active, turns.playing, turns.over, turns._reversed
        return {**state, "the turns": course} if isinstance(state, dict) else [state, course]
