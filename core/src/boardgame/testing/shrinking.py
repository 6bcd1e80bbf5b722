"""Looking for a shorter way to the same fault."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from attrs import evolve

from boardgame.testing import replays
from boardgame.testing.promises import Fault, SeatMove
from boardgame.testing.strategies import Strategy
from boardgame.testing.trial import Case, Context, Picker, Trial

WORK = 300_000  # for each of the searches


class Shrinker:
    def __init__(self, fault: Fault, context: Context) -> None:
        self.best, self.context = fault, context
        comparing = fault.probe in (replays.again, replays.reloaded)
        self.probes = [replays.remember if comparing else fault.probe] if fault.probe else []
        self.afterwards = [fault.probe] if comparing else []

    def shrink(self, cases: Sequence[Case], strategies: Sequence[Strategy]) -> Fault:
        if self.best.shrinks:
            searches = (self.other_starts(cases, strategies), self.other_endings(strategies))
            for search in (*searches, self.fewer_moves(), self.all_ways()):
                limit = self.context.work + WORK
                for _ in search:
                    if self.context.work > limit or not self.best.steps:
                        break
            self.context.tracing = True
            self.follow(self.best.steps)
        return self.best

    def other_starts(self, cases: Sequence[Case], strategies: Sequence[Strategy]) -> Iterator[None]:
        """Tries other dice, fewer players and other strategies."""
        for seed, case, strategy in islice(zip(range(10**6), cycle(cases), cycle(strategies)), 600):
            strategy = evolve(strategy, forfeits=strategy.forfeits if seed % 2 else ())
            self.attempt(evolve(case, seed=seed), strategy.picker(seed, len(self.best.steps)))
            yield None

    def other_endings(self, strategies: Sequence[Strategy]) -> Iterator[None]:
        """Keeps the first moves, and plays on in another way."""
        for seed, strategy in zip(range(600), cycle(strategies), strict=False):
            steps = self.best.steps
            ending = evolve(strategy, forfeits=(), length=len(steps)).picker(seed, len(steps))
            self.follow(steps[: Random(seed).randrange(len(steps) + 1)], ending)
            yield None

    def fewer_moves(self) -> Iterator[None]:
        """Leaves out runs of moves, the long ones first."""
        length = len(self.best.steps) // 2
        while length:
            start = 0
            while start + length <= len(steps := self.best.steps):
                self.follow(steps[:start] + steps[start + length :])
                start += 0 if len(self.best.steps) < len(steps) else max(1, length // 2)
                yield None
            length = length // 2 if length > 8 else length - 1

    def all_ways(self) -> Iterator[None]:
        """Every shorter sequence with the same dice, the shortest first."""
        ways: list[tuple[SeatMove, ...]] = [()]
        for way in ways:
            if len(way) >= len(self.best.steps):
                return
            if (trial := self.follow(way)) and not trial.referee.turns.over:
                referee = trial.referee
                ways += [(*way, (s, move)) for s in referee.active for move in trial.moves(s)]
                if any(move is None for _, move in self.best.steps):
                    ways += [(*way, (seat, None)) for seat in referee.turns.remaining]
            yield None

    def follow(self, steps: Sequence[SeatMove], ending: Picker | None = None) -> Trial | None:
        """Makes those of the steps that are still legal, if need be by another seat."""
        left = iter(steps)

        def choose(trial: Trial) -> SeatMove | None:
            active = trial.referee.active
            offered = {seat: trial.moves(seat) for seat in active}
            for seat, move in left:
                if move is None and seat in trial.referee.turns.remaining:
                    return seat, None
                if move in offered[seat := seat if seat in active else active[0]]:
                    return seat, move
            return ending(trial) if ending else None

        return self.attempt(self.best.case, choose)

    def attempt(self, case: Case, choose: Picker) -> Trial | None:
        """Play a trial, and return it if it passes. Keep its fault if that is no longer."""
        trial = Trial(case, self.context)
        try:
            trial.play_out(choose, self.probes, self.afterwards)
        except Fault as fault:
            best = self.best
            alike = self.context.tracing or self.afterwards or fault.lines[-1:] == best.lines[-1:]
            if fault.promise == best.promise and alike and _size(fault) <= _size(best):
                self.best = fault
            return None
        return trial


def _size(fault: Fault) -> tuple[int, int, int]:
    forfeits = sum(move is None for _, move in fault.steps)
    return len(fault.steps), forfeits, len(fault.case.plan.names)
