"""The few sentences that open the report. None claims a difference that could be chance."""

from collections.abc import Iterator
from functools import partial

from boardgame_cli.statistics.changes import sweep_findings
from boardgame_cli.statistics.measures import HALFWAY, leaders_wins
from boardgame_cli.statistics.moves import move_findings, opening_findings
from boardgame_cli.statistics.samples import Contender, Grouping, Sample
from boardgame_cli.statistics.summary import Summary


def answers(summary: Summary) -> Iterator[str]:
    """Answer what the options asked. The terminal opens with these too."""
    yield from opening_findings(summary)
    if summary.keys:
        yield from sweep_findings(summary)
    yield from move_findings(summary)


def findings(summary: Summary) -> Iterator[str]:
    yield from answers(summary)
    if summary.keys:
        yield from _places_in_a_sweep(summary)
        return
    [sample] = summary.samples
    if sample.finished and not sample.results.repeated:
        yield from _wins(summary, sample, "players")
        yield from _wins(summary, sample, sample.places)
        yield from _leader(summary, sample)
    yield _length(summary, sample)


def _places_in_a_sweep(summary: Summary) -> Iterator[str]:
    say = summary.language.say
    played = [
        sample
        for sample in summary.samples
        if sample.sides > 1 and sample.finished and not sample.results.repeated
    ]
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
    if len(rates) < 2 or not sample.has_wins:
        score = next(iter(getattr(sample.results, by)[0].scores), None)
        if by != "players" and not sample.has_wins and score:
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
