"""Figures from a run's games, and how far chance may have moved them.

Every claim is made from intervals that all hold together 95 times in 100 (Bonferroni's rule).
That needs no independence, which the values of a sweep lack, since they share their dice.
"""

from math import inf, log, sqrt
from statistics import NormalDist

from attrs import frozen

FEWEST_FOR_A_MEAN = 30  # The mean of fewer games may be far from normally distributed.


def z_for(intervals: int) -> float:
    """Return the half-width, in standard errors, at which so many intervals hold together."""
    return NormalDist().inv_cdf(1 - 0.025 / max(intervals, 1))


@frozen
class Share:
    """A share of the wins, less the `even` one that it is compared with."""

    rate: float
    games: int
    even: float = 0

    @property
    def value(self) -> float:
        return self.rate - self.even

    def bounds(self, z: float) -> tuple[float, float]:
        """Use the likelihood ratio, since Wilson's interval is too narrow far out in the tails."""
        half = 0.5 / self.games  # This is the continuity correction.
        low = _furthest(max(self.rate - half, 0), 0, z * z * half)
        high = _furthest(min(self.rate + half, 1), 1, z * z * half)
        return low - self.even, high - self.even


@frozen
class Mean:
    value: float
    deviation: float
    games: int

    def bounds(self, z: float) -> tuple[float, float]:
        if self.games < FEWEST_FOR_A_MEAN:
            return -inf, inf
        t = z * (1 + (z * z + 1) / (4 * (self.games - 3)))  # This approximates Student's t.
        reach = t * self.deviation / sqrt(self.games)
        return self.value - reach, self.value + reach


Estimate = Share | Mean


def _furthest(rate: float, end: float, most: float) -> float:
    """Bisect towards `end` for the chance whose KL divergence from the rate is `most`."""
    near, far = rate, end
    while abs(far - near) > 1e-9:
        middle = (near + far) / 2
        pairs = ((rate, middle), (1 - rate, 1 - middle))
        divergence = sum(seen * log(seen / chance) for seen, chance in pairs if seen)
        near, far = (middle, far) if divergence <= most else (near, middle)
    return far
