"""What a sweep changes: each later value against the first, from games paired by their dice."""

from collections.abc import Iterator
from functools import partial

from attrs import frozen

from boardgame.analysis.simulation.estimates import FEWEST_FOR_A_MEAN, z_for
from boardgame.analysis.simulation.pairs import is_count
from boardgame_cli.pages.frame import TextTable
from boardgame_cli.statistics.measures import Measure
from boardgame_cli.statistics.ranking import games_needed, what_it_would_take, with_ends
from boardgame_cli.statistics.samples import Sample
from boardgame_cli.statistics.summary import Summary

MOST_EFFECTS = 4
SMALLEST_CHANGE = 0.01  # in wins, that is worth more games


@frozen
class Change:
    measure: Measure
    sample: Sample
    before: float
    after: float
    difference: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        return self.low > 0 or self.high < 0

    @property
    def strength(self) -> float:
        """The difference in half-widths of its interval."""
        return abs(self.difference) / max(self.high - self.difference, 1e-12)


def changes(summary: Summary) -> list[Change]:
    """List the differences that have an interval, but for counts of what a setting turns off."""
    known = {(one.change, one.measure): one for one in summary.total.differences}
    found = []
    for measure in summary.measures:
        before, *later = measure.estimates
        for sample, after in zip(summary.samples[1:], later, strict=True):
            one = known.get((sample.results.change or "", measure.key))
            if not (one and before and after) or one.low is None or one.high is None:
                continue
            if not is_count(measure.key) or (before.value and after.value):
                values = before.value, after.value, one.difference, one.low, one.high
                found.append(Change(measure, sample, *values))
    return found


def sweep_findings(summary: Summary) -> Iterator[str]:
    """Tell what each swept key clearly changes, and what one key does to the last seat."""
    say, each = summary.language.say, max(MOST_EFFECTS // len(summary.keys), 1)
    first, found = summary.samples[0], changes(summary)
    if min(sample.finished for sample in summary.samples) < FEWEST_FOR_A_MEAN:
        yield say(
            "These are too few games to compare means. Play at least {least} for each setup.",
            least=FEWEST_FOR_A_MEAN,
        )
    for place, key in enumerate(summary.keys):
        own = [one for one in found if _keys_changed(first, one.sample) == [place]]
        strongest: dict[str, Change] = {}
        for one in own:
            if one.strength >= strongest.get(one.measure.key, one).strength:
                strongest[one.measure.key] = one
        # The table has the other seats' scores.
        last = [f"seat {len(first.condition.names) - 1} {what}" for what in ("win_rate", "score")]
        told = [strongest.pop(name) for name in last if name in strongest and each == MOST_EFFECTS]
        clear = [one for one in strongest.values() if one.is_clear]
        clear.sort(key=lambda one: one.measure.key.startswith("seat") and not one.measure.is_share)
        if own and not any(one.is_clear for one in own):
            yield say("No clear difference comes from {key} alone: it could be chance.", key=key)
        yield from map(partial(_in_words, summary), told + clear[: each - len(told) // 2])


def changes_table(summary: Summary) -> TextTable:
    say, rows, last = summary.language.say, [], None
    for one in changes(summary):
        show = partial(summary.change, one.measure)
        rows.append(
            [
                "" if one.measure is last else one.measure.title,
                *one.sample.values,
                show(one.difference) + (" *" if one.is_clear else "  "),
                say("{low} to {high}", low=show(one.low), high=show(one.high)),
            ]
        )
        last = one.measure
    title = say("Against {first}", first=summary.samples[0].label)
    headings = [title, *summary.keys, say("Difference"), say("Interval")]
    note = say(
        "The games are paired by their dice. These intervals all hold together 19 times in 20, "
        "and * marks a clear difference."
    )
    return TextTable(headings, rows, 1 + len(summary.keys), [note])


def _keys_changed(first: Sample, other: Sample) -> list[int]:
    pairs = zip(first.condition.values, other.condition.values, strict=True)
    return [place for place, (one, its) in enumerate(pairs) if one != its]


def _in_words(summary: Summary, one: Change) -> str:
    say, value = summary.language.say, partial(summary.value, one.measure)
    sides = [(one.sample.label, one.after), (summary.samples[0].label, one.before)]
    ends = [one.difference, one.low, one.high]
    if one.difference < 0:
        sides, ends = sides[::-1], [-one.difference, -one.high, -one.low]
    facts = {
        "measure": one.measure.title,
        "one": sides[0][0],
        "most": value(sides[0][1]),
        "other": sides[1][0],
        "least": value(sides[1][1]),
        "gap": with_ends(summary.language, *(summary.change(one.measure, end) for end in ends)),
    }
    if one.is_clear:
        return say(
            "{measure}: clearly more with {one} ({most}) than with {other} ({least}), by {gap}.",
            **facts,
        )
    words = say(
        "{measure}: {most} with {one} and {least} with {other}, a gap of {gap} that could be "
        "chance.",
        **facts,
    )
    z, gap = z_for(len(summary.total.differences)), abs(one.difference)
    gap = max(gap, SMALLEST_CHANGE) if one.measure.is_share else gap
    needed = games_needed(summary.run.played, gap, (one.high - one.difference) / z, z)
    return words + what_it_would_take(summary.language, needed, summary.change(one.measure, gap))
