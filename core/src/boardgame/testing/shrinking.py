"""Looking for a shorter way to the same fault."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from attrs import evolve

from boardgame.match.record import Step
from boardgame.testing import replays
from boardgame.testing.promises import Fault
from boardgame.testing.strategies import Strategy
from boardgame.testing.trial import Context, Picker, Scenario, Trial

WORK = 300_000  # for each of the searches


class Shrinker:
    def __init__(self, fault: Fault, context: Context) -> None:
        self.best, self.context = fault, context
        comparing = fault.probe is replays.again
        self.probes = [replays.remember if comparing else fault.probe] if fault.probe else []
        self.afterwards = [fault.probe] if comparing else []

    def shrink(self, scenarios: Sequence[Scenario], strategies: Sequence[Strategy]) -> Fault:
        if self.best.shrinks:
            searches = (self.other_starts(scenarios, strategies), self.other_endings(strategies))
            for search in (*searches, self.fewer_moves(), self.all_ways()):
                limit = self.context.work + WORK
                for _ in search:
                    if self.context.work > limit or not self.best.steps:
                        break
            self.context.tracing = True
            self.follow(self.best.steps)
        return self.best

    def other_starts(
        self, scenarios: Sequence[Scenario], strategies: Sequence[Strategy]
    ) -> Iterator[None]:
        """Try other dice, fewer players and other strategies."""
        for seed, scenario, strategy in islice(
            zip(range(10**6), cycle(scenarios), cycle(strategies)), 600
        ):
            strategy = evolve(strategy, forfeits=strategy.forfeits if seed % 2 else ())
            self.attempt(evolve(scenario, seed=seed), strategy.picker(seed, len(self.best.steps)))
            yield None

    def other_endings(self, strategies: Sequence[Strategy]) -> Iterator[None]:
        """Keep the first moves, and play on in another way."""
        for seed, strategy in zip(range(600), cycle(strategies), strict=False):
            steps = self.best.steps
            ending = evolve(strategy, forfeits=(), length=len(steps)).picker(seed, len(steps))
            self.follow(steps[: Random(seed).randrange(len(steps) + 1)], ending)
            yield None

    def fewer_moves(self) -> Iterator[None]:
        """Leave out runs of moves, the long ones first."""
        length = len(self.best.steps) // 2
        while length:
            start = 0
            while start + length <= len(steps := self.best.steps):
                self.follow(steps[:start] + steps[start + length :])
                start += 0 if len(self.best.steps) < len(steps) else max(1, length // 2)
                yield None
            length = length // 2 if length > 8 else length - 1

    def all_ways(self) -> Iterator[None]:
        """Try every shorter sequence with the same dice, the shortest first."""
        ways: list[tuple[Step, ...]] = [()]
        for way in ways:
            if len(way) >= len(self.best.steps):
                return
            if (trial := self.follow(way)) and not trial.referee.turns.over:
                referee = trial.referee
                ways += [(*way, Step(s, move)) for s in referee.active for move in trial.moves(s)]
                if any(step.move is None for step in self.best.steps):
                    ways += [(*way, Step(seat, None)) for seat in referee.turns.remaining]
            yield None

    def follow(self, steps: Sequence[Step], ending: Picker | None = None) -> Trial | None:
        """Make those of the steps that are still legal, if need be by another seat."""
        left = iter(steps)

        def choose(trial: Trial) -> Step | None:
            active = trial.referee.active
            offered = {seat: trial.moves(seat) for seat in active}
            for step in left:
                if step.move is None and step.seat in trial.referee.turns.remaining:
                    return step
                if step.move in offered[seat := step.seat if step.seat in active else active[0]]:
                    return Step(seat, step.move)
            return ending(trial) if ending else None

        return self.attempt(self.best.scenario, choose)

    def attempt(self, scenario: Scenario, choose: Picker) -> Trial | None:
        """Play a trial, and return it if it passes. Keep a fault that is as short or shorter."""
        trial = Trial(scenario, self.context)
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
    forfeits = sum(step.move is None for step in fault.steps)
    return len(fault.steps), forfeits, len(fault.scenario.plan.names)
