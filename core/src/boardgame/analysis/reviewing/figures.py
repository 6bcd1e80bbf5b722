"""Estimates that carry their own uncertainty."""

from collections.abc import Iterable
from math import fsum, sqrt

from attrs import frozen

Z = 1.96  # standard errors to each side, in a 95% interval


@frozen
class Figure:
    """An estimate with its variance. Only independent ones may be added or subtracted."""

    value: float = 0.0
    variance: float = 0.0

    def __add__(self, other: "Figure") -> "Figure":
        return Figure(self.value + other.value, self.variance + other.variance)

    def __sub__(self, other: "Figure") -> "Figure":
        return Figure(self.value - other.value, self.variance + other.variance)

    @property
    def error(self) -> float:
        """The half-width of its 95% interval."""
        return Z * sqrt(self.variance)

    def is_above_zero(self, standard_errors: float) -> bool:
        return self.value > standard_errors * sqrt(self.variance)


def total(figures: Iterable[Figure]) -> Figure:
    listed = list(figures)
    return Figure(fsum(one.value for one in listed), fsum(one.variance for one in listed))


class Sample:
    """A running mean, and the variance of that mean."""

    def __init__(self) -> None:
        self.count = self.endings = 0
        self.mean = self.squares = 0.0

    def add(self, value: float, is_ending: bool = False) -> None:
        self.count, self.endings = self.count + 1, self.endings + is_ending
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    @property
    def figure(self) -> Figure:
        """Its variance has a floor, as a few equal outcomes would give an error of 0."""
        if not self.count:
            return Figure()
        doubt = 0.5 * self.endings / self.count
        return Figure(self.mean, (self.squares + doubt) / max(self.count - 1, 1) / self.count)
