"""What a simulation or a tournament found."""

from collections.abc import Mapping
from copy import deepcopy
from fractions import Fraction
from math import sqrt
from typing import TYPE_CHECKING, Any

from attrs import evolve, field, frozen

from boardgame.errors import InputError

if TYPE_CHECKING:
    from boardgame.analysis.simulation.job import Job
    from boardgame.analysis.simulation.tally import MetricSums, Sums, Tally, Totals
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


@frozen(kw_only=True)
class Metrics:
    """How the finished games went. The leader is the seat or team that ranks first alone."""

    margin: Spread | None  # between the first two places, in the score's first part
    lead_changes: Spread | None
    leader_wins: tuple[float | None, ...]  # the leader's share, after 25, 50 and 75% of the moves
    choices: Spread | None  # the moves that had an alternative
    branching: Spread | None  # a game's mean number of moves to choose from, in those
    counts: dict[str, Spread] = field(hash=False)  # by the names given to `table.count`
    _led: tuple[int, ...] = field(repr=False)  # how many games had a leader at those moments


@frozen(kw_only=True)
class Simulation:
    """The results of `simulate`. Two are equal if their games are, whatever time they took."""

    game: str
    seed: int
    change: str | None  # "KEY=VALUE" for one value of a sweep, joined by "; " in a grid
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
    metrics: Metrics | None = None  # if they were asked for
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


@frozen(kw_only=True)
class Tournament:
    """The results of `tournament`.

    `head_to_head[a][b]` is how often the bot of `ratings[a]` finished ahead of that of
    `ratings[b]`, with level as half. It is `None` if they never met.
    """

    game: str
    seed: int
    games: int
    unfinished: int  # which rate nobody
    compiled: bool = field(eq=False)
    ratings: tuple[Rating, ...]  # best first
    unrated: tuple[str, ...]  # the bots that finished no game against those in `ratings`
    head_to_head: tuple[tuple[float | None, ...], ...]
    _gap_error: float = field(repr=False)  # the standard error of the first rating less the last
    _is_padded: bool = field(repr=False)


def interval(rate: float, games: int, z: float = Z_95) -> tuple[float, float]:
    """Return Wilson's score interval. It is a little too wide when wins are shared."""
    if not games:
        return 0.0, 1.0
    pull = z * z / games
    middle = (rate + pull / 2) / (1 + pull)
    reach = sqrt(pull * (rate * (1 - rate) + pull / 4)) / (1 + pull)
    return (middle - reach if rate > 0 else 0.0), (middle + reach if rate < 1 else 1.0)


def summarise(
    job: "Job",
    tally: "Tally",
    seconds: float,
    compiled: bool,
    condition: int | None,
    sweep: tuple[Simulation, ...],
    rows: list[dict[str, Any]] | None,
) -> Simulation:
    """Make the results of one condition, or with `None` of all together."""
    teams = {
        job.teams(n) for n in (range(len(job.conditions)) if condition is None else [condition])
    }
    played = job.conditions[condition or 0]
    # The values of a sweep share their seeds, so together they are no surer than one alone.
    trials = tally.games // max(len(sweep), 1)

    def showing(name: str, totals: "Totals") -> Showing:
        rate = float(totals.wins / max(tally.games, 1))
        scores = tuple(map(_spread, totals.scores))
        return Showing(name, rate, *interval(rate, trials), scores, totals.faults)

    def of_team(team: tuple[int, ...]) -> Showing:
        """Sum up a team. Partners win together, and its scores are those of all its members."""
        totals = deepcopy(tally.seats[team[0]])
        for seat in team[1:]:
            totals.add(evolve(tally.seats[seat], wins=Fraction()))
        return showing("seats " + "+".join(map(str, team)), totals)

    return Simulation(
        game=job.game,
        seed=job.seed,
        change=None if condition is None else played.change,
        games=tally.games,
        unfinished=tally.games - tally.lengths.total(),
        ties=tally.ties,
        nobody_won=tally.nobody_won,
        moves=tally.moves,
        seconds=seconds,
        compiled=compiled,
        length=_spread(tally.length_sums()),
        players=tuple(map(showing, played.names, tally.players)),
        seats=tuple(showing(f"seat {seat}", totals) for seat, totals in enumerate(tally.seats)),
        teams=tuple(map(of_team, teams.pop())) if len(teams) == 1 else (),
        sweep=sweep,
        metrics=_metrics(tally.metrics) if job.metrics else None,
        rows=rows,
        lengths=dict(tally.lengths),
        job=job,
    )


def _metrics(sums: "MetricSums") -> Metrics:
    games, counts = sums.choices.count, {}
    for name, counted in sorted(sums.counts.items()):
        if counted.count < games:  # in the others it was 0
            counted += type(counted)(games - counted.count, 0, 0, 0, 0)
        if spread := _spread(counted):
            counts[name] = spread
    leaders = [_spread(quarter) for quarter in sums.leader_wins]
    return Metrics(
        margin=_spread(sums.margin),
        lead_changes=_spread(sums.lead_changes),
        leader_wins=tuple(None if one is None else one.mean for one in leaders),
        choices=_spread(sums.choices),
        branching=_spread(sums.branching),
        counts=counts,
        led=tuple(quarter.count for quarter in sums.leader_wins),
    )


def _spread(sums: "Sums") -> Spread | None:
    if not sums.count:
        return None
    mean = Fraction(sums.total, sums.count)
    variance = (sums.squares - mean * sums.total) / max(sums.count - 1, 1)
    least, most = (int(end) if end == int(end) else float(end) for end in (sums.least, sums.most))
    return Spread(float(mean), sqrt(variance), least, most)
