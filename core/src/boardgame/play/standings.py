"""Who came where."""

from collections.abc import Collection, Iterable, Sequence
from numbers import Real
from typing import Any

from attrs import define

from boardgame.errors import PluginError
from boardgame.game import Game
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


def is_number(value: object) -> bool:
    """Whether it can be ranked: any real number but NaN, which is not even equal to itself."""
    return isinstance(value, Real) and value == value


def rank_scores(plan: Plan, scores: Sequence[Score]) -> Sequence[int]:
    try:
        given = plan.scoring.rank(scores)
        places = list(given) if isinstance(given, Iterable) else []
    except FAILURES as error:
        raise raised_by(plan.plugin_of(plan.scoring), error) from error
    if len(places) != len(scores) or not all(type(p) is int or _is_place(p) for p in places):
        raise PluginError(
            'the scoring "{name}" gave {places}. Return one rank for each score.',
            name=plan.scoring.name,
            places=clip(repr(places or given)),
        )._blame(plan.plugin_of(plan.scoring))
    return places


def _is_place(place: object) -> bool:
    return all(map(is_number, place)) if isinstance(place, tuple) else is_number(place)


def standings_by_seat(
    plan: Plan,
    scores: Sequence[Score],
    leavers: Collection[int],
    winners: Collection[int] | None,
    over: bool,
) -> list[Standing]:
    """The standings by seat: named winners, then those who stayed, then leavers."""
    keys: Sequence[Any] = rank_scores(plan, scores)
    if leavers or winners:
        keys = [
            (2, place) if seat in leavers else (0, 0) if seat in (winners or ()) else (1, place)
            for seat, place in enumerate(keys)
        ]
    in_order = sorted(keys)
    ranks = [1 + in_order.index(key) for key in keys]
    if winners is None:
        winners = [seat for seat, rank in enumerate(ranks) if rank == 1 and over]
        share = 1 / max(len(winners), 1)
    else:
        share = 1.0
    return [
        Standing(
            seat,
            name,
            ranks[seat],
            scores[seat],
            share if seat in winners and seat not in leavers else 0.0,
            seat in leavers,
        )
        for seat, name in enumerate(plan.names)
    ]


def verdict(game: Game, standings: Sequence[Standing], by_score: bool) -> Phrase:
    """Who won, with the tie-break if one decided it. The standings come best first."""
    winners = [standing.seat for standing in standings if standing.won]
    if not winners:
        return Phrase("Nobody wins.")
    if len(winners) > 1:
        if by_score:
            return Phrase("{seats:name} share the win.", seats=winners)
        return Phrase("{seats:name} win.", seats=winners)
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
                tied=game._score_label(0),
                decider=game._score_label(level.index(False)),
            )
    return Phrase("{seat:name} wins.", seat=best.seat)
