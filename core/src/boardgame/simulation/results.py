"""What a simulation found."""

from collections.abc import Mapping
from copy import deepcopy
from fractions import Fraction
from math import sqrt
from typing import TYPE_CHECKING

from attrs import evolve, field, frozen

from boardgame.errors import InputError

if TYPE_CHECKING:
    from boardgame.match.match import Match
    from boardgame.simulation.job import Job
    from boardgame.simulation.tally import Sums, Tally, Totals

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


@frozen(kw_only=True)
class Simulation:
    """The results of `simulate`. Those of the same games are equal, whatever time they took."""

    game: str
    seed: int
    change: str | None  # "KEY=VALUE", for one value of a sweep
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
    _lengths: Mapping[int, int] = field(eq=False, repr=False)
    _job: "Job" = field(eq=False, repr=False)

    def match(self, number: int) -> "Match":
        """One game played again, to look into or to save. Games count from 1."""
        if self.sweep:
            raise InputError("Each value has its own games. Call match() on one of `sweep`.")
        changes = [variant.change for variant in self._job.variants]
        return self._job.match(number, changes.index(self.change))


def interval(rate: float, games: int, z: float = Z_95) -> tuple[float, float]:
    """Wilson's score interval. Shared wins vary less than whole ones, so for them it errs wide."""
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
    change: str | None = None,
    sweep: tuple[Simulation, ...] = (),
) -> Simulation:
    # The values of a sweep share their seeds, so together they are no surer than one alone.
    trials = tally.games // max(len(sweep), 1)

    def showing(name: str, totals: "Totals") -> Showing:
        rate = float(totals.wins / max(tally.games, 1))
        return Showing(name, rate, *interval(rate, trials), tuple(map(_spread, totals.scores)))

    def of_team(team: tuple[int, ...]) -> Showing:
        """Partners win together. Its scores are those of all its members."""
        totals = deepcopy(tally.seats[team[0]])
        for seat in team[1:]:
            totals.add(evolve(tally.seats[seat], wins=Fraction()))
        return showing("seats " + "+".join(map(str, team)), totals)

    return Simulation(
        game=job.game,
        seed=job.seed,
        change=change,
        games=tally.games,
        unfinished=tally.games - tally.lengths.total(),
        ties=tally.ties,
        nobody_won=tally.nobody_won,
        moves=tally.moves,
        seconds=seconds,
        compiled=compiled,
        length=_spread(tally.length_sums()),
        players=tuple(map(showing, job.names, tally.players)),
        seats=tuple(showing(f"seat {seat}", totals) for seat, totals in enumerate(tally.seats)),
        teams=tuple(map(of_team, job.teams(change))),
        sweep=sweep,
        lengths=dict(tally.lengths),
        job=job,
    )


def _spread(sums: "Sums") -> Spread | None:
    if not sums.count:
        return None
    mean = Fraction(sums.total, sums.count)
    variance = (sums.squares - mean * sums.total) / max(sums.count - 1, 1)
    least, most = (int(end) if end == int(end) else float(end) for end in (sums.least, sums.most))
    return Spread(float(mean), sqrt(variance), least, most)
