"""What is measured of each setup, for the table of metrics and for comparing a sweep's values."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from attrs import frozen

from boardgame import Game, Language, Spread
from boardgame.analysis.simulation.estimates import Estimate, Mean, Share
from boardgame.analysis.simulation.measuring import QUARTERS
from boardgame.analysis.simulation.pairs import is_of_wins
from boardgame_cli.statistics.samples import Sample

STAGES = tuple(quarter / 4 for quarter in QUARTERS)  # `Metrics.leader_wins` has a rate for each.
HALFWAY = 1


@frozen
class Measure:
    key: str  # This is its name in `differences`.
    title: str
    estimates: list[Estimate | None]  # There is one for each sample.
    level: float | None = None  # A fair game has this value.

    @property
    def is_share(self) -> bool:
        return is_of_wins(self.key) or self.key == "relative_margin"


def outcome_measures(
    samples: Sequence[Sample], game: Game, language: Language
) -> Iterator[Measure]:
    """Yield the measures that every run has."""
    say = language.say
    label, title = game.score_label(0), say("The starter's wins, less an even share")
    yield Measure("starter_advantage", title, list(map(_starters_advantage, samples)), 0)
    for kind in dict.fromkeys(kind for sample in samples for kind in sample.condition.kinds):
        title = say("Wins of {bot}", bot=kind)
        yield Measure(f"bot {kind} win_rate", title, [_wins_of(kind, one) for one in samples])
    title = say("A player's score ({score})", score=label)
    yield Measure("score", title, list(map(_score, samples)))
    lengths: list[Estimate | None] = [_mean(one.results.length, one) for one in samples]
    yield Measure("length", say("Moves in a game"), lengths)
    for seat in range(seats := len(samples[0].condition.names)):
        wins: list[Estimate | None] = []
        scores: list[Estimate | None] = []
        for one in samples:
            own = one.results.seats[seat] if len(one.results.seats) == seats else None
            wins.append(Share(own.win_rate, one.results.games) if own and one.has_wins else None)
            scores.append(_mean(own.scores[0], one) if own and own.scores and seats > 1 else None)
        who = say("the last seat") if 0 < seat == seats - 1 else say("seat {seat}", seat=seat)
        yield Measure(f"seat {seat} win_rate", say("Wins of {seat}", seat=who), wins)
        title = say("Score of {seat} ({score})", seat=who, score=label)
        yield Measure(f"seat {seat} score", title, scores)


def metric_measures(samples: Sequence[Sample], game: Game, language: Language) -> Iterator[Measure]:
    """Yield the measures that `--metrics` adds."""
    say = language.say
    measured = [(sample, sample.results.metrics) for sample in samples if sample.results.metrics]

    def means(key: str, title: str) -> Measure:
        return Measure(key, title, [_mean(getattr(its, key), one) for one, its in measured])

    yield means("margin", say("Winning margin ({score})", score=game.score_label(0)))
    yield means("relative_margin", say("Winning margin, as a share of the mean score"))
    if any(len(sample.showings(sample.places)) > 1 for sample in samples):
        yield means("lead_changes", say("Changes of lead"))
    for at, stage in enumerate(round(100 * stage) for stage in STAGES):
        title = say("Wins of the leader after {percent}% of the moves", percent=stage)
        yield Measure(f"leader_wins_{stage}", title, [leaders_wins(s, at) for s, _ in measured])
    yield means("choices", say("Choices in a game"))
    yield means("branching", say("Moves to choose from"))
    for name in sorted({name for _, metrics in measured for name in metrics.counts}):
        counts = [_mean(its.counts.get(name, Spread(0, 0, 0, 0)), one) for one, its in measured]
        yield Measure(f"count {name}", say("Count of {count}", count=say(name)), [*counts])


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
    if not 0 < len(rates) < len(sample.condition.kinds):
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
