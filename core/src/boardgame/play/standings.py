"""Who came where."""

from collections.abc import Collection, Iterable, Sequence
from numbers import Real
from typing import Any

from attrs import define

from boardgame.errors import PluginError
from boardgame.game import Table
from boardgame.play.plan import Plan
from boardgame.plugins.blame import FAILURES, raised_by
from boardgame.words import Phrase, clip

Score = tuple[float, ...]


@define
class Standing:
    """One seat's result. `rank` counts from 1, and `won` is its share of the win, 0 to 1."""

    seat: int
    name: str
    rank: int
    score: Score
    won: float
    forfeited: bool
    team: int | None = None  # its place in the list of teams, if the game has any
    by: str | None = None  # the kind of bot, if one made moves for the seat


def is_number(value: object) -> bool:
    """Whether it can be ranked: any real number but NaN, which is not even equal to itself."""
    return (type(value) is float or isinstance(value, Real)) and value == value


def rank_scores(plan: Plan, scores: Sequence[Score]) -> Sequence[int]:
    try:
        given: Any = plan.scoring.rank(scores)
        places = list(given) if type(given) is list or isinstance(given, Iterable) else []
    except FAILURES as error:
        raise raised_by(plan.plugin_of(plan.scoring), error) from error
    if len(places) != len(scores) or not all(type(p) is int or _is_place(p) for p in places):
        raise PluginError(
            'the scoring "{name}" gave {places}. Return one rank for each score.',
            name=plan.scoring.name,
            places=clip(repr(places or given)),
        ).blame(plan.plugin_of(plan.scoring))
    return places


def _is_place(place: object) -> bool:
    return all(map(is_number, place)) if isinstance(place, tuple) else is_number(place)


def standings_by_seat(
    plan: Plan, scores: Sequence[Score], leavers: Collection[int], table: Table
) -> list[Standing]:
    """Rank the seats: named winners first, then finishers, the others who stayed, and leavers."""
    keys: Sequence[Any] = rank_scores(plan, scores)
    named, finished, seats = table._winners, table.turns._finished, range(len(scores))
    if leavers or named or finished:
        keys = [_sort_key(seat, keys[seat], named or (), finished, leavers) for seat in seats]
    sides: Sequence[int | None] = seats
    if plan.teams:  # partners who stayed share the best place among them
        sides = [plan.team_of(seat) for seat in seats]
        best = [min(keys[seat] for seat in team) for team in plan.teams]
        keys = [keys[s] if s in leavers else best[sides[s] or 0] for s in seats]
    in_order = sorted(keys)
    ranks = [1 + in_order.index(key) for key in keys]
    if named is None:
        winners = {sides[seat] for seat in seats if ranks[seat] == 1 and table.turns.over}
    else:
        winners = {sides[seat] for seat in named if seat not in leavers}
    share = 1 / len(winners) if winners and (named is None or table._shared) else 1.0
    return [
        Standing(
            seat,
            name,
            ranks[seat],
            scores[seat],
            share if sides[seat] in winners and seat not in leavers else 0.0,
            seat in leavers,
            sides[seat] if plan.teams else None,
        )
        for seat, name in enumerate(plan.names)
    ]


def _sort_key(
    seat: int,
    place: int,
    winners: Collection[int],
    finished: Sequence[int],
    leavers: Collection[int],
) -> tuple[int, int]:
    if seat in leavers:
        return 3, place
    if seat in winners:
        return 0, 0
    return (1, finished.index(seat)) if seat in finished else (2, place)


def all_lost(plan: Plan, standings: Sequence[Standing]) -> bool:
    """Whether the players were on one side, against the game, and lost."""
    one_side = len(plan.teams or plan.names) == 1 or not plan.game.last_one_wins
    return one_side and not any(standing.won for standing in standings)


def verdict(plan: Plan, standings: Sequence[Standing], by_score: bool) -> Phrase:
    """Say who won, with the tie-break if one decided it. The standings come best first."""
    game, winners = plan.game, [standing.seat for standing in standings if standing.won]
    if all_lost(plan, standings):
        return Phrase("The game is lost.")
    if not winners:
        return Phrase("Nobody wins.")
    if len(winners) > 1:
        if standings[0].won == 1:
            return Phrase("{seats:name} win.", seats=winners)
        if by_score:
            return Phrase("{seats:name} share the win.", seats=winners)
        if len(winners) == len(standings):
            return Phrase("It is a draw.")
        return Phrase("{seats:name} draw.", seats=winners)
    best, *others = standings
    if others and all(other.forfeited for other in others):
        return Phrase("{seat:name} wins as the last one left.", seat=best.seat)
    if by_score and others:
        level = [a == b for a, b in zip(best.score, others[0].score, strict=False)]
        if level[:1] == [True] and False in level:
            return Phrase(
                "{seat:name} wins the tie-break: level with {other:name} on {tied}, "
                "decided by {decider}.",
                seat=best.seat,
                other=others[0].seat,
                tied=game.score_label(0),
                decider=game.score_label(level.index(False)),
            )
    return Phrase("{seat:name} wins.", seat=best.seat)
