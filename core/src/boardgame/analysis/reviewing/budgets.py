"""How hard a review looks. Budgets count moves and not seconds, so all machines agree."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from boardgame.analysis.reviewing.figures import Sample


class Budget(NamedTuple):
    """A sample grows until its standard error is this small, or it hits a limit."""

    error: float
    fewest_worlds: int  # at any effort; with fewer, the error itself would be too uncertain
    most_worlds: int
    most_moves: int

    def times(self, effort: float) -> "Budget":
        worlds, moves = ceil(self.most_worlds * effort), ceil(self.most_moves * effort)
        return Budget(self.error / sqrt(effort), self.fewest_worlds, worlds, moves)

    def wants_more(self, samples: Sequence[Sample], moves_made: int) -> bool:
        if (worlds := samples[0].count) < self.fewest_worlds:
            return True
        is_rough = any(sample.figure.variance > self.error**2 for sample in samples)
        return is_rough and worlds < self.most_worlds and moves_made < self.most_moves


# At an effort of 1:
CHANCE = Budget(0.02, 6, 100, 3_000)
DEAL = Budget(0.01, 50, 1_000, 30_000)  # the first chance, and those on both sides of rare chance
LOSS = Budget(0.01, 12, 200, 10_000)
EFFECT = Budget(0.004, 12, 1_500, 25_000)
FINDINGS = 2  # how often the best move is looked for
FINDING_PLAYOUTS = 20  # for each move, of up to `MOST_MOVES_COUNTED`
MOST_MOVES_COUNTED = 12
FINDING_MOVES = 7_000
