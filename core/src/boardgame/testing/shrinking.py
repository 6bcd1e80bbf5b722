"""Looking for a shorter way to the same fault."""

from collections.abc import Iterator, Sequence
from itertools import cycle, islice
from random import Random

from attrs import evolve

from boardgame.testing import repeats
from boardgame.testing.promises import Fault, Step
from boardgame.testing.trial import Bench, Chooser, Deal, Trial
from boardgame.testing.whims import Whim

WORK = 300_000  # for each of the searches


class Shrinker:
    def __init__(self, fault: Fault, bench: Bench) -> None:
        self.best, self.bench = fault, bench
        comparing = bool({repeats.again, repeats.reloaded} & set(fault.probes))
        self.probes = (repeats.remember,) if comparing else fault.probes
        self.afterwards = fault.probes if comparing else ()

    def shrink(self, deals: Sequence[Deal], whims: Sequence[Whim]) -> Fault:
        if self.best.shrinks:
            searches = (self.other_matches(deals, whims), self.other_endings(whims))
            for search in (*searches, self.fewer_moves(), self.all_ways()):
                limit = self.bench.work + WORK
                for _ in search:
                    if self.bench.work > limit or not self.best.steps:
                        break
            self.bench.tracing = True
            self.follow(self.best.steps)
        return self.best

    def other_matches(self, deals: Sequence[Deal], whims: Sequence[Whim]) -> Iterator[None]:
        """Other dice, fewer players and other habits."""
        for seed, deal, whim in islice(zip(range(10**6), cycle(deals), cycle(whims)), 600):
            whim = evolve(whim, forfeits=whim.forfeits if seed % 2 else ())
            self.attempt(evolve(deal, seed=seed), whim.chooser(seed, len(self.best.steps)))
            yield None

    def other_endings(self, whims: Sequence[Whim]) -> Iterator[None]:
        """Keeps the first moves, and plays on in another way."""
        for seed, whim in zip(range(600), cycle(whims), strict=False):
            steps = self.best.steps
            ending = evolve(whim, forfeits=(), length=len(steps)).chooser(seed, len(steps))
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
        ways: list[tuple[Step, ...]] = [()]
        for way in ways:
            if len(way) >= len(self.best.steps):
                return
            if (trial := self.follow(way)) and not trial.referee.turns.over:
                referee = trial.referee
                ways += [(*way, (s, move)) for s in referee.active for move in trial.moves(s)]
                if any(move is None for _, move in self.best.steps):
                    ways += [(*way, (seat, None)) for seat in referee.turns.remaining]
            yield None

    def follow(self, steps: Sequence[Step], ending: Chooser | None = None) -> Trial | None:
        """Makes those of the steps that are still legal, if need be by another seat."""
        left = iter(steps)

        def choose(trial: Trial) -> Step | None:
            active = trial.referee.active
            offered = {seat: trial.moves(seat) for seat in active}
            for seat, move in left:
                if move is None and seat in trial.referee.turns.remaining:
                    return seat, None
                if move in offered[seat := seat if seat in active else active[0]]:
                    return seat, move
            return ending(trial) if ending else None

        return self.attempt(self.best.deal, choose)

    def attempt(self, deal: Deal, choose: Chooser) -> Trial | None:
        """The trial if all went well. If it shows the fault as simply or more so, that is kept."""
        trial = Trial(deal, self.bench)
        try:
            trial.play_out(choose, self.probes, self.afterwards)
        except Fault as fault:
            best = self.best
            same_line = self.bench.tracing or self.afterwards or fault.lines[-1:] == best.lines[-1:]
            if fault.promise == best.promise and same_line and _size(fault) <= _size(best):
                self.best = fault
            return None
        return trial


def _size(fault: Fault) -> tuple[int, int, int]:
    forfeits = sum(move is None for _, move in fault.steps)
    return len(fault.steps), forfeits, len(fault.deal.plan.names)
