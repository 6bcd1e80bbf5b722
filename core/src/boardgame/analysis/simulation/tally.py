"""Running totals. All are exact, so they are the same however the games were shared out."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import zip_longest
from math import inf, isfinite
from typing import Any

from attrs import Factory, define

from boardgame.analysis.simulation.bot_matches import Outcome
from boardgame.analysis.simulation.measuring import QUARTERS, Measures
from boardgame.analysis.simulation.move_sums import MoveSums

ENOUGH_STARTS = 50
MOST_STARTS = 1000


@define
class Sums:
    """The sums from which the mean, deviation and range of some numbers follow."""

    count: int = 0
    total: int | Fraction = 0
    squares: int | Fraction = 0
    least: int | Fraction | float = inf
    most: int | Fraction | float = -inf

    @classmethod
    def of(cls, numbers: Sequence[Any]) -> "Sums":  # typed `float`, a build would round ints
        """Sum the numbers, leaving out those that are missing or not finite."""
        exact = [
            number if type(number) is int else Fraction(float(number))
            for number in numbers
            if type(number) is int or (number is not None and isfinite(number))
        ]
        if not exact:
            return cls()
        return cls(len(exact), sum(exact), sum(n * n for n in exact), min(exact), max(exact))

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(
            self.count + other.count,
            self.total + other.total,
            self.squares + other.squares,
            min(self.least, other.least),
            max(self.most, other.most),
        )


@define
class Totals:
    """What one player, or one seat, got from the finished games."""

    wins: Fraction = Fraction()
    scores: list[Sums] = Factory(list)  # for each part of the score
    faults: int = 0  # in all the games, finished or not

    def add(self, other: "Totals") -> None:
        self.wins += other.wins
        self.faults += other.faults
        self.scores = _added(self.scores, other.scores)


def _for_each_quarter() -> list[Sums]:
    return [Sums() for _ in QUARTERS]


@define
class MetricSums:
    """The measures of the finished games. A count's sums leave out the games that lack it."""

    margin: Sums = Factory(Sums)
    relative_margin: Sums = Factory(Sums)
    lead_changes: Sums = Factory(Sums)
    leader_wins: list[Sums] = Factory(_for_each_quarter)
    choices: Sums = Factory(Sums)
    branching: Sums = Factory(Sums)
    counts: dict[str, Sums] = Factory(dict)

    @classmethod
    def of(cls, games: Sequence[Measures]) -> "MetricSums":
        counted: dict[str, list[float]] = {}
        for game in games:
            for name, count in game.counts.items():
                counted.setdefault(name, []).append(count)
        return cls(
            Sums.of([game.margin for game in games]),
            Sums.of([game.relative_margin for game in games]),
            Sums.of([game.lead_changes for game in games]),
            [Sums.of([game.leader_wins[at] for game in games]) for at in range(len(QUARTERS))],
            Sums.of([game.choices for game in games]),
            Sums.of([game.branching for game in games]),
            {name: Sums.of(counts) for name, counts in counted.items()},
        )

    def add(self, other: "MetricSums") -> None:
        self.margin += other.margin
        self.relative_margin += other.relative_margin
        self.lead_changes += other.lead_changes
        self.leader_wins = _added(self.leader_wins, other.leader_wins)
        self.choices += other.choices
        self.branching += other.branching
        for name, sums in other.counts.items():
            self.counts[name] = self.counts.get(name, Sums()) + sums


def _added(ours: list[Sums], theirs: list[Sums]) -> list[Sums]:
    return [a + b for a, b in zip_longest(ours, theirs, fillvalue=Sums())]


@define
class Starts:
    """The different ways in which games with no chance began, up to a limit."""

    games: int = 0
    seen: set[tuple[str, ...]] = Factory(set)

    def add(self, other: "Starts") -> None:
        self.games += other.games
        for start in other.seen:
            if len(self.seen) < MOST_STARTS:
                self.seen.add(start)

    def too_few(self, groups: int = 1) -> int | None:
        """Return their number, if the games repeat too much to compare so many groups of them."""
        enough = min(self.games // 2, ENOUGH_STARTS * max(groups, 1), MOST_STARTS)
        return len(self.seen) if len(self.seen) < enough else None


@define
class Tally:
    players: list[Totals]
    seats: list[Totals]
    games: int = 0
    moves: int = 0
    ties: int = 0
    nobody_won: int = 0
    lengths: Counter[int] = Factory(Counter)  # of the finished games
    metrics: MetricSums = Factory(MetricSums)
    choices: MoveSums = Factory(MoveSums)
    openings: MoveSums = Factory(MoveSums)  # of each opening's first random move
    starts: Starts = Factory(Starts)

    @classmethod
    def empty(cls, seats: int) -> "Tally":
        return cls([Totals() for _ in range(seats)], [Totals() for _ in range(seats)])

    def count(self, outcomes: Sequence[Outcome], seating: Sequence[int]) -> None:
        """Add games that were all played with one seating."""
        self.games += len(outcomes)
        self.moves += sum(outcome.moves for outcome in outcomes)
        finished = [outcome for outcome in outcomes if outcome.over]
        self.lengths.update([outcome.moves for outcome in finished])
        if measured := [outcome.measures for outcome in finished if outcome.measures]:
            self.metrics.add(MetricSums.of(measured))
        faults = Counter([seat for outcome in outcomes for seat in outcome.faults])
        shares = []
        for seat, player in enumerate(seating):
            standings = [outcome.standings[seat] for outcome in finished]
            shares.append([standing.won for standing in standings])
            # A share is 1/k. Fractions make three thirds add up to exactly one win.
            wins = [Fraction(n, round(1 / won)) for won, n in Counter(shares[-1]).items() if won]
            parts = zip_longest(*[standing.score for standing in standings])
            totals = Totals(sum(wins, Fraction()), [Sums.of(part) for part in parts], faults[seat])
            self.seats[seat].add(totals)
            self.players[player].add(totals)
        best = list(map(max, zip(*shares, strict=True)))
        self.nobody_won += best.count(0)
        self.ties += len(best) - best.count(0) - best.count(1)

    def count_moves(self, outcomes: Sequence[Outcome], openings: bool) -> None:
        for outcome in outcomes:
            won = [standing.won for standing in outcome.standings]
            self.choices.count(outcome.choices, won)
            if openings and outcome.first_drawn:
                self.openings.count([outcome.first_drawn], won)

    def count_starts(self, outcomes: Sequence[Outcome]) -> None:
        starts = [outcome.start for outcome in outcomes if outcome.start is not None]
        self.starts.add(Starts(len(starts), set(starts)))

    def add(self, other: "Tally") -> None:
        """Add other games. An empty tally for no seats takes those of any number."""
        pairs = zip(self.players + self.seats, other.players + other.seats, strict=False)
        for ours, theirs in pairs:
            ours.add(theirs)
        self.games += other.games
        self.moves += other.moves
        self.ties += other.ties
        self.nobody_won += other.nobody_won
        self.lengths.update(other.lengths)
        self.metrics.add(other.metrics)
        self.choices.add(other.choices)
        self.openings.add(other.openings)
        self.starts.add(other.starts)

    def length_sums(self) -> Sums:
        lengths = self.lengths.items()
        return sum((Sums(n, n * at, n * at * at, at, at) for at, n in lengths), Sums())
