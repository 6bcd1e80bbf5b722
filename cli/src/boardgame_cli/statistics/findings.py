"""The few sentences that open the report. None claims a difference that could be chance."""

from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from boardgame_cli.statistics.cases import Case, Contender, Side
from boardgame_cli.statistics.estimates import FEWEST_FOR_A_MEAN
from boardgame_cli.statistics.measures import HALFWAY, Measure, leaders_wins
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
    [case] = summary.cases
    if case.finished:
        yield from _wins(summary, case, "players")
        yield from _wins(summary, case, case.places)
        yield from _leader(summary, case)
    yield _length(summary, case)


def sweep_findings(summary: Summary) -> Iterator[str]:
    """For each key, the first few measures that it clearly changes."""
    say, each = summary.language.say, max(MOST_EFFECTS // len(summary.keys), 1)
    has_too_few = min(case.finished for case in summary.cases) < FEWEST_FOR_A_MEAN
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
    """On the two setups that are most surely apart, of those that differ in this key alone."""
    alike: dict[object, list[_Bounded]] = {}
    for one, case in zip(measure.estimates, summary.cases, strict=True):
        if one:
            others = case.variant.values[:key] + case.variant.values[key + 1 :]
            bounded = _Bounded(*one.bounds(summary.z), one.value, case.label)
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
    played = [case for case in summary.cases if len(case.showings(case.places)) > 1]
    uneven = [
        (abs(one.wins.rate - case.even(case.places)), case, one)
        for case in played
        for group in summary.outliers(case, case.places)
        for one in group
    ]
    if uneven:
        _, case, one = max(uneven, key=lambda found: found[0])
        yield say(
            "Seats clearly matter in {count} of the {setups} setups. With {change}: {who}, against "
            "an even share of {even}.",
            count=len({case.label for _, case, _ in uneven}),
            setups=len(played),
            change=case.label,
            who=_with_rates(summary, [one]),
            even=summary.percent(case.even(case.places)),
        )
    elif played:
        yield say("No seat has a clear advantage in any of these setups.")


def _wins(summary: Summary, case: Case, side: Side) -> Iterator[str]:
    say, rates = summary.language.say, [one.wins.rate for one in case.contenders(side)]
    if len(rates) < 2:
        score = next(iter(getattr(case.results, side)[0].scores), None)
        if side != "players" and summary.game.reward == "score" and score:
            yield say("The bots score {score} on average.", score=summary.number(score.mean, 1))
        elif side != "players":
            yield say("The bots win {rate} of the games.", rate=summary.percent(rates[0]))
        return
    above, below = summary.outliers(case, side)
    facts = {
        "even": summary.percent(case.even(side)),
        "names": _with_rates(summary, above or below),
    }
    ends = {"least": summary.percent(min(rates)), "most": summary.percent(max(rates))}
    if above:
        yield say("Clearly above an even share of {even}: {names}.", **facts)
    elif below:
        yield say("Clearly below an even share of {even}: {names}.", **facts)
    elif side == "players":
        yield say(
            "No bot is clearly better. They win {least} to {most}, which could be chance.", **ends
        )
    else:
        yield say(
            "No seat has a clear advantage. They win {least} to {most}, which could be chance.",
            **ends,
        )


def _leader(summary: Summary, case: Case) -> Iterator[str]:
    if (wins := leaders_wins(case, HALFWAY)) is None:
        return
    say, (low, high) = summary.language.say, wins.bounds(summary.z)
    even = case.even_if_finished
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


def _length(summary: Summary, case: Case) -> str:
    say, length, metrics = summary.language.say, case.results.length, case.results.metrics
    if not (length and metrics and metrics.choices and metrics.lead_changes):
        return say("No game was finished.")
    facts = {"moves": summary.number(length.mean), "choices": summary.number(metrics.choices.mean)}
    if len(case.showings(case.places)) < 2:
        return say("On average: {moves} moves in a game, {choices} with a choice.", **facts)
    return say(
        "On average: {moves} moves in a game, {choices} with a choice, and {changes} changes of "
        "lead.",
        changes=summary.number(metrics.lead_changes.mean, 1),
        **facts,
    )


def _with_rates(summary: Summary, contenders: list[Contender]) -> list[str]:
    say = summary.language.say
    return [
        say("{name} wins {rate}", name=one.name, rate=summary.percent(one.wins.rate))
        for one in contenders
    ]
