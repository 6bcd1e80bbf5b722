"""What a simulation or a tournament found."""

from collections.abc import Mapping
from math import sqrt
from typing import TYPE_CHECKING, Any

from attrs import field, frozen

from boardgame.errors import InputError

if TYPE_CHECKING:
    from boardgame.analysis.simulation.job import Job
    from boardgame.match.match import Match

Z_95 = 1.959963984540054


@frozen
class Spread:
    """The mean, standard deviation and range of some numbers."""

    mean: float
    deviation: float
    least: float
    most: float


@frozen
class Showing:
    """How a player or a seat did. `low` and `high` bound the 95% interval of `win_rate`."""

    name: str
    win_rate: float
    low: float
    high: float
    scores: tuple[Spread | None, ...]  # for each part of the score, in the finished games
    faults: int = 0  # the moves that were made at random because a program gave none


@frozen
class MoveStats:
    """A move, or a group such as "keep …", at the real choices that offered it.

    `win_rate` is that of the seats that chose it, or `None` if none did. `low` and `high` bound its
    95% interval, in which a game counts once.
    """

    move: str
    offered: int
    chosen: int
    win_rate: float | None
    low: float
    high: float
    _games: int = field(repr=False)  # in which it was chosen
    _use_error: float = field(repr=False)  # the standard error of `chosen / offered`


@frozen
class Difference:
    """A measure with one value of a sweep, less the same with the first value.

    All of a run's intervals hold together 19 times in 20. Too few games give `None` for both ends.
    """

    change: str
    measure: str
    difference: float
    low: float | None
    high: float | None


@frozen(kw_only=True)
class Played:
    """What was played. A whole sweep has `None` for what differs between its values."""

    game: str
    seed: int
    change: str | None  # "KEY=VALUE" for one value of a sweep, joined by "; " in a grid
    turn_order: str | None
    dice: str | None
    scoring: str | None
    opening: tuple[str, ...] | None  # with "?" for a random move
    repeated: bool  # whether the games are too much alike to show anything


@frozen(kw_only=True)
class Metrics:
    """How the finished games went. The leader is the seat or team that ranks first alone."""

    margin: Spread | None  # between the first two places, in the score's first part
    relative_margin: Spread | None  # the same, as a share of that game's mean score
    lead_changes: Spread | None
    leader_wins: tuple[float | None, ...]  # the leader's share, after 25, 50 and 75% of the moves
    choices: Spread | None  # the moves that had an alternative
    branching: Spread | None  # a game's mean number of moves to choose from, in those
    counts: dict[str, Spread] = field(hash=False)  # by the names given to `table.count`
    _led: tuple[int, ...] = field(repr=False)  # how many games had a leader at those moments


@frozen(kw_only=True)
class Simulation(Played):
    """The results of `simulate`. Two are equal if their games are, whatever time they took."""

    games: int
    unfinished: int
    ties: int
    nobody_won: int
    moves: int
    seconds: float = field(eq=False)
    compiled: bool = field(default=False, eq=False)  # whether a build played any of the games
    length: Spread | None  # of the finished games, in moves
    players: tuple[Showing, ...]
    seats: tuple[Showing, ...]
    teams: tuple[Showing, ...]  # empty if each plays alone
    sweep: "tuple[Simulation, ...]"
    differences: tuple[Difference, ...] = ()  # of a sweep, or of one of its values
    openings: tuple[MoveStats, ...] = ()  # by the first random move, if an opening was given
    metrics: Metrics | None = None  # if they were asked for
    move_stats: tuple[MoveStats, ...] | None = None  # likewise
    rows: list[dict[str, Any]] | None = field(default=None, eq=False, repr=False)  # likewise
    _lengths: Mapping[int, int] = field(eq=False, repr=False)
    _job: "Job" = field(eq=False, repr=False)

    def match(self, number: int) -> "Match":
        """Play one game again, to look into it or to save it. Games count from 1."""
        if self.sweep:
            raise InputError("Each value has its own games. Call match() on one of `sweep`.")
        changes = [condition.change for condition in self._job.conditions]
        return self._job.match(number, changes.index(self.change))


@frozen
class Rating:
    """A bot's strength, on Elo's scale. `low` and `high` bound its 95% interval."""

    name: str
    rating: float
    low: float
    high: float
    faults: int = 0


@frozen
class Skill:
    """The `gap` in rating from the `best` bot to the `worst`, with its 95% interval."""

    best: str
    worst: str
    gap: float
    low: float
    high: float


@frozen(kw_only=True)
class Tournament(Played):
    """The results of `tournament`.

    `head_to_head[a][b]` is how often the bot of `ratings[a]` finished ahead of that of
    `ratings[b]`, with level as half. It is `None` if they never met.
    """

    games: int
    unfinished: int  # which rate nobody
    compiled: bool = field(eq=False)
    ratings: tuple[Rating, ...]  # best first
    unrated: tuple[str, ...]  # the bots that finished no game against those in `ratings`
    head_to_head: tuple[tuple[float | None, ...], ...]
    skill: Skill | None  # between the same two bots for each value of a sweep
    sweep: "tuple[Tournament, ...]" = ()  # with which the ratings are in these alone
    relative_margin: Spread | None = None  # for a value of a sweep, in games between equal bots
    _margins: int = field(default=0, repr=False)  # how many games that is of
    _is_padded: bool = field(repr=False)


def interval(rate: float, games: int, z: float = Z_95) -> tuple[float, float]:
    """Return Wilson's score interval. It is a little too wide when wins are shared."""
    if not games:
        return 0.0, 1.0
    pull = z * z / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull)
    return (middle - reach if rate > 0 else 0.0), (middle + reach if rate < 1 else 1.0)
