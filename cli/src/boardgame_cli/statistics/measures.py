"""What is measured of each setup, for the table of metrics and for comparing a sweep's values."""

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean

from attrs import frozen

from boardgame import Game, Language, Metrics, Spread
from boardgame.analysis.simulation.measuring import QUARTERS
from boardgame_cli.statistics.estimates import Estimate, Mean, Share
from boardgame_cli.statistics.samples import Sample

STAGES = tuple(quarter / 4 for quarter in QUARTERS)  # `Metrics.leader_wins` has a rate for each.
HALFWAY = 1


@frozen
class Measure:
    title: str
    estimates: list[Estimate | None]  # There is one for each sample.
    level: float | None = None  # A fair game has this value.

    @property
    def is_share(self) -> bool:
        return any(isinstance(estimate, Share) for estimate in self.estimates)


def outcome_measures(
    samples: Sequence[Sample], game: Game, language: Language
) -> Iterator[Measure]:
    """Yield the measures that every run has."""
    say = language.say
    yield Measure(
        say("The starter's wins, less an even share"), list(map(_starters_advantage, samples)), 0
    )
    for kind in dict.fromkeys(kind for sample in samples for kind in sample.condition.kinds):
        yield Measure(
            say("Wins of {bot}", bot=kind), [_wins_of(kind, sample) for sample in samples]
        )
    yield Measure(
        say("Moves in a game"), [_mean(sample.results.length, sample) for sample in samples]
    )
    title = say("A player's score ({score})", score=game.score_label(0))
    yield Measure(title, list(map(_score, samples)))


def metric_measures(samples: Sequence[Sample], game: Game, language: Language) -> Iterator[Measure]:
    """Yield the measures that `--metrics` adds."""
    say = language.say
    measured = [(sample, sample.results.metrics) for sample in samples if sample.results.metrics]

    def means(title: str, spread: Callable[[Metrics], Spread | None]) -> Measure:
        return Measure(title, [_mean(spread(metrics), sample) for sample, metrics in measured])

    def count(name: str) -> Measure:
        title = say("Count of {count}", count=say(name))
        return means(title, lambda metrics: metrics.counts.get(name, Spread(0, 0, 0, 0)))

    yield means(say("Winning margin ({score})", score=game.score_label(0)), lambda m: m.margin)
    yield means(say("Changes of lead"), lambda metrics: metrics.lead_changes)
    for at, stage in enumerate(STAGES):
        title = say("Wins of the leader after {percent}% of the moves", percent=round(100 * stage))
        yield Measure(title, [leaders_wins(sample, at) for sample, _ in measured])
    yield means(say("Choices in a game"), lambda metrics: metrics.choices)
    yield means(say("Moves to choose from"), lambda metrics: metrics.branching)
    yield from map(count, sorted({name for _, metrics in measured for name in metrics.counts}))


def leaders_wins(sample: Sample, at: int) -> Share | None:
    """Return how often the leader at one of the `STAGES` wins. A lone side has no leader."""
    metrics = sample.results.metrics
    if metrics is None or len(sample.showings(sample.places)) < 2:
        return None
    rate = metrics.leader_wins[at]
    return None if rate is None else Share(rate, metrics._led[at])


def _starters_advantage(sample: Sample) -> Share | None:
    first = sample.condition.first
    if isinstance(first, str) or len(sample.showings(sample.places)) < 2 or not sample.finished:
        return None
    return Share(
        sample.results.seats[first].win_rate, sample.results.games, sample.even(sample.places)
    )


def _wins_of(kind: str, sample: Sample) -> Share | None:
    players = zip(sample.condition.kinds, sample.results.players, strict=True)
    rates = [player.win_rate for its_kind, player in players if its_kind == kind]
    is_alone = len(sample.showings(sample.places)) < 2
    if not rates or (len(rates) == len(sample.condition.kinds) and not is_alone):
        return None
    return Share(fmean(rates), sample.results.games)


def _score(sample: Sample) -> Mean | None:
    """Estimate a player's main score. The seats' mean deviation is an upper bound on its own."""
    spreads = [spread for seat in sample.results.seats for spread in seat.scores[:1] if spread]
    if not spreads:
        return None
    means, deviations = [one.mean for one in spreads], [one.deviation for one in spreads]
    return Mean(fmean(means), fmean(deviations), sample.finished)


def _mean(spread: Spread | None, sample: Sample) -> Mean | None:
    return (
        Mean(spread.mean, spread.deviation, sample.finished) if spread and sample.finished else None
    )
