"""Where a playout may stop, in a game that gives no estimate, and what it is then worth.

A few random games show whether the score moves before the end, and by how much. If it does, and
the end is far off, a playout stops early and is judged by the lead that it has gained.
"""

from math import fsum
from random import Random

from boardgame.bots.lead import Lead
from boardgame.play.loop import Chooser, run
from boardgame.play.referee import Referee

PROBES = 4
NEAR_END = 40  # random games that end within so many moves are always played to the end
LEAST_MOVES = 6  # of a playout, for each seat
STRIDE = 4  # moves between two looks at the score
LONGEST_PLAYOUT = 1000
NEXT_PART = 0.25  # the weight of a part of the score, against the one before


class Horizon:
    def __init__(self, real: Referee, seat: int, rng: Random) -> None:
        self.lead = Lead(real, seat)
        self.least = LEAST_MOVES * real.table.seats
        self.is_short = True
        self.moves_made = 0  # by the probes
        gains, endings = [], 0
        for _ in range(PROBES):
            match = real.imagine(seat, real.plan.fresh_dice(Random(rng.getrandbits(64))), False)
            start = self.leads(match)
            made = self.play_on(match, None, rng, 0)
            gains.append(_less(self.leads(match)[seat], start[seat]))
            made += run(match, [None] * match.table.seats, rng.getrandbits, max(NEAR_END - made, 0))
            endings += match.turns.over and made <= NEAR_END
            self.moves_made += made
        self.is_short = endings < PROBES
        sizes = [fsum(map(abs, part)) / PROBES for part in zip(*gains, strict=False)]
        self.weights, weight = [], 1.0
        for size in sizes:  # a part that never moved counts in full if it ever does
            self.weights.append(weight / (size or 1.0))
            weight *= NEXT_PART if size else 1.0

    def leads(self, match: Referee) -> list[list[float]]:
        scores = self.lead.scores(match)
        return [self.lead.of(seat, scores, match.leavers) for seat in range(len(scores))]

    def play_on(self, match: Referee, chooser: Chooser | None, rng: Random, before: int) -> int:
        """Play some moves, and on until a score changes. Return how many were made."""
        choosers, bits = [chooser] * match.table.seats, rng.getrandbits
        if not self.is_short:
            return run(match, choosers, bits, LONGEST_PLAYOUT)
        scores, stride = self.lead.scores(match), STRIDE
        made = run(match, choosers, bits, max(self.least - before, 0))
        while not match.turns.over and made < LONGEST_PLAYOUT and self.lead.scores(match) == scores:
            made += run(match, choosers, bits, min(stride, LONGEST_PLAYOUT - made))
            stride += stride // 4
        return made

    def rewards(self, match: Referee, start: list[list[float]]) -> list[float]:
        """Return each seat's gain in lead since the `start`, as a number from 0 to 1."""
        rewards = []
        for now, before in zip(self.leads(match), start, strict=True):
            gains = zip(self.weights, _less(now, before), strict=False)
            gain = fsum([weight * part for weight, part in gains])
            rewards.append(0.5 + 0.5 * gain / (abs(gain) + 2))
        return rewards


def _less(now: list[float], before: list[float]) -> list[float]:
    return [part - earlier for part, earlier in zip(now, before, strict=False)]
