"""What is measured of each setup, for the table of metrics and for comparing a sweep's values."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from attrs import frozen

from boardgame import Game, Language, Metrics, Spread
from boardgame.analysis.simulation.measuring import QUARTERS
from boardgame_cli.statistics.cases import Case
from boardgame_cli.statistics.estimates import Estimate, Mean, Share

MOMENTS = tuple(quarter / 4 for quarter in QUARTERS)  # those of `Metrics.leader_wins`
HALFWAY = 1


@frozen
class Measure:
    title: str
    estimates: list[Estimate | None]  # by case
    level: float | None = None  # what is fair, if anything is

    @property
    def is_share(self) -> bool:
        return any(isinstance(estimate, Share) for estimate in self.estimates)


def outcome_measures(cases: Sequence[Case], game: Game, language: Language) -> Iterator[Measure]:
    """What any run knows."""
    say = language.say
    yield Measure(say("The starter's wins, less an even share"), list(map(_head_start, cases)), 0)
    for kind in dict.fromkeys(kind for case in cases for kind in case.variant.kinds):
        yield Measure(say("Wins of {bot}", bot=kind), [_wins_of(kind, case) for case in cases])
    yield Measure(say("Moves in a game"), [_mean(case.results.length, case) for case in cases])
    title = say("A player's score ({score})", score=game.score_label(0))
    yield Measure(title, list(map(_score, cases)))


def metric_measures(cases: Sequence[Case], game: Game, language: Language) -> Iterator[Measure]:
    """What `--metrics` adds."""
    say = language.say
    measured = [(case, case.results.metrics) for case in cases if case.results.metrics]

    def means(title: str, spread: Callable[[Metrics], Spread | None]) -> Measure:
        return Measure(title, [_mean(spread(metrics), case) for case, metrics in measured])

    def count(name: str) -> Measure:
        title = say("Count of {count}", count=say(name))
        return means(title, lambda metrics: metrics.counts.get(name, Spread(0, 0, 0, 0)))

    yield means(say("Winning margin ({score})", score=game.score_label(0)), lambda m: m.margin)
    yield means(say("Changes of lead"), lambda metrics: metrics.lead_changes)
    for at, moment in enumerate(MOMENTS):
        title = say("Wins of the leader after {percent}% of the moves", percent=round(100 * moment))
        yield Measure(title, [leaders_wins(case, at) for case, _ in measured])
    yield means(say("Choices in a game"), lambda metrics: metrics.choices)
    yield means(say("Moves to choose from"), lambda metrics: metrics.branching)
    yield from map(count, sorted({name for _, metrics in measured for name in metrics.counts}))


def leaders_wins(case: Case, at: int) -> Share | None:
    """At one of the `MOMENTS`. With one side there is nobody to lead."""
    metrics = case.results.metrics
    if metrics is None or len(case.showings(case.places)) < 2:
        return None
    rate = metrics.leader_wins[at]
    return None if rate is None else Share(rate, metrics._led[at])


def _head_start(case: Case) -> Share | None:
    first = case.variant.first
    if isinstance(first, str) or len(case.showings(case.places)) < 2 or not case.finished:
        return None
    return Share(case.results.seats[first].win_rate, case.results.games, case.even(case.places))


def _wins_of(kind: str, case: Case) -> Share | None:
    players = zip(case.variant.kinds, case.results.players, strict=True)
    rates = [player.win_rate for its_kind, player in players if its_kind == kind]
    is_alone = len(case.showings(case.places)) < 2
    if not rates or (len(rates) == len(case.variant.kinds) and not is_alone):
        return None
    return Share(fmean(rates), case.results.games)


def _score(case: Case) -> Mean | None:
    """The mean of the seats' deviations is the most that their mean score can deviate."""
    spreads = [spread for seat in case.results.seats for spread in seat.scores[:1] if spread]
    if not spreads:
        return None
    means, deviations = [one.mean for one in spreads], [one.deviation for one in spreads]
    return Mean(fmean(means), fmean(deviations), case.finished)


def _mean(spread: Spread | None, case: Case) -> Mean | None:
    return Mean(spread.mean, spread.deviation, case.finished) if spread and case.finished else None
