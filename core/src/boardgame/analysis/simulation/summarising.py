"""Turning a run's sums into its results."""

from collections.abc import Sequence
from copy import deepcopy
from fractions import Fraction
from math import isfinite, sqrt
from typing import Any

from attrs import evolve

from boardgame.analysis.simulation.estimates import Mean, z_for
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.move_sums import WHOLE_WIN, MoveSums
from boardgame.analysis.simulation.pairs import PARTS, Pairs, is_count, is_of_wins
from boardgame.analysis.simulation.results import (
    Difference,
    Metrics,
    MoveStats,
    Showing,
    Simulation,
    Spread,
    interval,
)
from boardgame.analysis.simulation.tally import MetricSums, Sums, Tally, Totals


def what_was_played(job: Job, condition: int | None) -> dict[str, Any]:
    """Return the fields of `Played` but the last: of one condition, or with `None` of all."""
    each = [
        job.runner(1, at).plan.parts | {"opening": job.conditions[at].opening.as_typed}
        for at in (range(len(job.setups)) if condition is None else [condition])
    ]
    shared = {
        key: one if all(o[key] == one for o in each) else None for key, one in each[0].items()
    }
    change = None if condition is None else job.conditions[condition].change
    return {"game": job.game, "seed": job.seed, "change": change, **shared}


def differences(job: Job, pairs: Sequence[Pairs], repeated: Sequence[bool]) -> list[Difference]:
    """Compare each later condition with the first. `repeated` has an entry for every one."""
    z, found = z_for(sum(len(one.differences) for one in pairs)), []
    for at, one in enumerate(pairs, 1):
        for measure, sums in sorted(one.differences.items()):
            if is_count(measure):  # It was 0 in the pairs that lack it.
                sums = evolve(sums, count=one.differences["choices"].count)
            if is_of_wins(measure):  # Winners that never differed so far still may.
                sums = evolve(sums, squares=sums.squares + PARTS**2)
            if spread := spread_of(sums):
                mean = spread.mean / PARTS
                low, high = Mean(mean, spread.deviation / PARTS, sums.count).bounds(z)
                is_known = isfinite(low) and not (repeated[0] or repeated[at])
                ends = (low, high) if is_known else (None, None)
                found.append(Difference(job.conditions[at].change or "", measure, mean, *ends))
    return found


def summarise(
    job: Job,
    tally: Tally,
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
    copies = max(len(sweep), 1)
    starts = tally.starts.too_few(1 if sweep else len(tally.openings.grouped()))
    trials = min(tally.games // copies, starts or tally.games)

    def showing(name: str, totals: Totals) -> Showing:
        rate = float(totals.wins / max(tally.games, 1))
        scores = tuple(map(spread_of, totals.scores))
        return Showing(name, rate, *interval(rate, trials), scores, totals.faults)

    def of_team(team: tuple[int, ...]) -> Showing:
        """Sum up a team. Partners win together, and its scores are those of all its members."""
        totals = deepcopy(tally.seats[team[0]])
        for seat in team[1:]:
            totals.add(evolve(tally.seats[seat], wins=Fraction()))
        return showing("seats " + "+".join(map(str, team)), totals)

    return Simulation(
        **what_was_played(job, condition),
        repeated=any(one.repeated for one in sweep) if sweep else starts is not None,
        games=tally.games,
        unfinished=tally.games - tally.lengths.total(),
        ties=tally.ties,
        nobody_won=tally.nobody_won,
        moves=tally.moves,
        seconds=seconds,
        compiled=compiled,
        length=spread_of(tally.length_sums()),
        players=tuple(map(showing, played.names, tally.players)),
        seats=tuple(showing(f"seat {seat}", totals) for seat, totals in enumerate(tally.seats)),
        teams=tuple(map(of_team, teams.pop())) if len(teams) == 1 else (),
        sweep=sweep,
        metrics=_metrics(tally.metrics) if job.metrics else None,
        openings=_move_stats(tally.openings, tally.games, trials),
        move_stats=_move_stats(tally.choices, tally.games, trials) if job.moves else None,
        rows=rows,
        lengths=dict(tally.lengths),
        job=job,
    )


def _move_stats(sums: MoveSums, games: int, trials: int) -> tuple[MoveStats, ...]:
    """List the moves. The `games` are worth so many independent `trials`."""
    found = []
    for move, one in sums.grouped().items():
        rate, use = one.wins / (WHOLE_WIN * max(one.games, 1)), Fraction(one.chosen, one.offered)
        low, high = interval(rate, one.games * trials // games)
        # The error of a ratio comes from how whole games scatter. The 1 keeps it above zero.
        scatter = one.chosen_squares - 2 * use * one.products + use * use * one.offered_squares + 1
        counts, error = (one.offered, one.chosen), sqrt(scatter * games / trials) / one.offered
        wins = rate if one.games else None
        found.append(MoveStats(move, *counts, wins, low, high, one.games, error))
    return tuple(found)


def _metrics(sums: MetricSums) -> Metrics:
    games, counts = sums.choices.count, {}
    for name, counted in sorted(sums.counts.items()):
        if counted.count < games:  # in the others it was 0
            counted += type(counted)(games - counted.count, 0, 0, 0, 0)
        if spread := spread_of(counted):
            counts[name] = spread
    leaders = [spread_of(quarter) for quarter in sums.leader_wins]
    return Metrics(
        margin=spread_of(sums.margin),
        relative_margin=spread_of(sums.relative_margin),
        lead_changes=spread_of(sums.lead_changes),
        leader_wins=tuple(None if one is None else one.mean for one in leaders),
        choices=spread_of(sums.choices),
        branching=spread_of(sums.branching),
        counts=counts,
        led=tuple(quarter.count for quarter in sums.leader_wins),
    )


def spread_of(sums: Sums) -> Spread | None:
    if not sums.count:
        return None
    mean = Fraction(sums.total, sums.count)
    variance = (sums.squares - mean * sums.total) / max(sums.count - 1, 1)
    least, most = (int(end) if end == int(end) else float(end) for end in (sums.least, sums.most))
    return Spread(float(mean), sqrt(variance), least, most)
