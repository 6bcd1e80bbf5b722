"""The few sentences that open the report. None claims a difference that could be chance."""

from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from boardgame_cli.statistics.estimates import FEWEST_FOR_A_MEAN
from boardgame_cli.statistics.measures import HALFWAY, Measure, leaders_wins
from boardgame_cli.statistics.samples import Contender, Grouping, Sample
from boardgame_cli.statistics.summary import Summary

MOST_EFFECTS = 4


class _Bounded(NamedTuple):
    low: float
    high: float
    value: float
    label: str


def findings(summary: Summary) -> Iterator[str]:
    if summary.keys:
        yield from sweep_findings(summary)
        yield from _places_in_a_sweep(summary)
        return
    [sample] = summary.samples
    if sample.finished:
        yield from _wins(summary, sample, "players")
        yield from _wins(summary, sample, sample.places)
        yield from _leader(summary, sample)
    yield _length(summary, sample)


def sweep_findings(summary: Summary) -> Iterator[str]:
    """Tell, for each swept key, the first few measures that it clearly changes."""
    say, each = summary.language.say, max(MOST_EFFECTS // len(summary.keys), 1)
    has_too_few = min(sample.finished for sample in summary.samples) < FEWEST_FOR_A_MEAN
    if has_too_few:
        yield say(
            "These are too few games to compare means. Play at least {least} for each setup.",
            least=FEWEST_FOR_A_MEAN,
        )
    changed = list(filter(summary.differs, summary.measures))
    for place, key in enumerate(summary.keys):
        effects = list(filter(None, (_effect(summary, one, place) for one in changed)))
        yield from effects[:each]
        if not (effects or has_too_few):
            yield say("No clear difference comes from {key} alone: it could be chance.", key=key)


def _effect(summary: Summary, measure: Measure, key: int) -> str | None:
    """Compare the two setups that lie furthest apart, of those that differ in this key alone."""
    alike: dict[object, list[_Bounded]] = {}
    for one, sample in zip(measure.estimates, summary.samples, strict=True):
        if one:
            others = sample.condition.values[:key] + sample.condition.values[key + 1 :]
            bounded = _Bounded(*one.bounds(summary.z), one.value, sample.label)
            alike.setdefault(others, []).append(bounded)
    ends = [
        (max(group, key=attrgetter("low")), min(group, key=attrgetter("high")))
        for group in alike.values()
    ]
    most, least = max(ends, key=lambda pair: pair[0].low - pair[1].high)
    if most.low <= least.high:
        return None
    return summary.language.say(
        "{measure}: clearly more with {one} ({most}) than with {other} ({least}).",
        measure=measure.title,
        one=most.label,
        most=summary.value(measure, most.value),
        other=least.label,
        least=summary.value(measure, least.value),
    )


def _places_in_a_sweep(summary: Summary) -> Iterator[str]:
    say = summary.language.say
    played = [sample for sample in summary.samples if len(sample.showings(sample.places)) > 1]
    uneven = [
        (abs(one.wins.rate - sample.even(sample.places)), sample, one)
        for sample in played
        for group in summary.outliers(sample, sample.places)
        for one in group
    ]
    if uneven:
        _, sample, one = max(uneven, key=lambda found: found[0])
        yield say(
            "Seats clearly matter in {count} of the {setups} setups. With {change}: {who}, against "
            "an even share of {even}.",
            count=len({sample.label for _, sample, _ in uneven}),
            setups=len(played),
            change=sample.label,
            who=_with_rate(summary, one),
            even=summary.percent(sample.even(sample.places)),
        )
    elif played:
        yield say("No seat has a clear advantage in any of these setups.")


def _wins(summary: Summary, sample: Sample, by: Grouping) -> Iterator[str]:
    say, rates = summary.language.say, [one.wins.rate for one in sample.contenders(by)]
    if len(rates) < 2:
        score = next(iter(getattr(sample.results, by)[0].scores), None)
        if by != "players" and summary.game.reward == "score" and score:
            yield say("The bots score {score} on average.", score=summary.number(score.mean, 1))
        elif by != "players":
            yield say("The bots win {rate} of the games.", rate=summary.percent(rates[0]))
        return
    ends = {"least": summary.percent(min(rates)), "most": summary.percent(max(rates))}
    if finding := summary.outlier_finding(sample, by, partial(_with_rate, summary)):
        yield finding
    elif by == "players":
        yield say(
            "No bot is clearly better. They win {least} to {most}, which could be chance.", **ends
        )
    else:
        yield say(
            "No seat has a clear advantage. They win {least} to {most}, which could be chance.",
            **ends,
        )


def _leader(summary: Summary, sample: Sample) -> Iterator[str]:
    if (wins := leaders_wins(sample, HALFWAY)) is None:
        return
    say, (low, high) = summary.language.say, wins.bounds(summary.z)
    even = sample.even_if_finished
    facts = {"rate": summary.percent(wins.rate), "even": summary.percent(even)}
    if low > even:
        yield say("The leader at halfway wins {rate}, clearly above an even {even}.", **facts)
    elif high < even:
        yield say("The leader at halfway wins {rate}, clearly below an even {even}.", **facts)
    else:
        yield say(
            "The leader at halfway wins {rate}. Against an even {even}, that could be chance.",
            **facts,
        )


def _length(summary: Summary, sample: Sample) -> str:
    say, length, metrics = summary.language.say, sample.results.length, sample.results.metrics
    if not (length and metrics and metrics.choices and metrics.lead_changes):
        return say("No game was finished.")
    facts = {"moves": summary.number(length.mean), "choices": summary.number(metrics.choices.mean)}
    if len(sample.showings(sample.places)) < 2:
        return say("On average: {moves} moves in a game, {choices} with a choice.", **facts)
    return say(
        "On average: {moves} moves in a game, {choices} with a choice, and {changes} changes of "
        "lead.",
        changes=summary.number(metrics.lead_changes.mean, 1),
        **facts,
    )


def _with_rate(summary: Summary, one: Contender) -> str:
    rate = summary.percent(one.wins.rate)
    return summary.language.say("{name} wins {rate}", name=one.name, rate=rate)
