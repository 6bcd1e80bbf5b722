"""The report's figures. Each answers one question."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import isfinite
from statistics import fmean

from boardgame.analysis.simulation.estimates import Estimate, Share
from boardgame.analysis.simulation.results import Z_95, interval
from boardgame.words import clip
from boardgame_cli.pages.axes import COLOURS, Axis, Show
from boardgame_cli.pages.bars import Range, histogram, range_chart
from boardgame_cli.pages.frame import figure
from boardgame_cli.pages.heat import heat_map
from boardgame_cli.pages.lines import Series, line_chart
from boardgame_cli.pages.numbers import decimals_for, short
from boardgame_cli.statistics.measures import STAGES, Measure, leaders_wins
from boardgame_cli.statistics.samples import Grouping, Sample
from boardgame_cli.statistics.summary import Summary

LONGEST_LABEL = 16  # An axis cuts longer labels short.


def wins(summary: Summary, sample: Sample, by: Grouping) -> str:
    ranges = [
        Range(one.name, summary.percent(one.wins.rate), one.wins.rate, _interval(one.wins))
        for one in sample.contenders(by)
    ]
    caption = summary.language.say(
        "Wins, with their 95% intervals. The dashed line is an even share."
    )
    return figure(caption, range_chart(ranges, _as_percent(summary), sample.even(by)))


def scores(summary: Summary, sample: Sample, by: Grouping) -> Iterator[str]:
    """Chart the mean and the range of the main score."""
    ranges = []
    for one in sample.contenders(by):
        if spreads := [first for showing in one.showings for first in showing.scores[:1] if first]:
            mean, deviation = fmean(s.mean for s in spreads), fmean(s.deviation for s in spreads)
            least, most = min(s.least for s in spreads), max(s.most for s in spreads)
            band = max(mean - deviation, least), min(mean + deviation, most)
            text = summary.number(mean, decimals_for(max(abs(mean), deviation)))
            ranges.append(Range(one.name, text, mean, band, (least, most)))
    if ranges:
        caption = summary.language.say(
            "{score}: the mean, one standard deviation each way, and the least to the most.",
            score=summary.game.score_label(0),
        )
        yield figure(caption, range_chart(ranges, partial(short, summary.language)))


def lengths(summary: Summary, sample: Sample) -> str:
    say = summary.language.say
    chart = histogram(sample.results._lengths, partial(short, summary.language), say("Moves"))
    return figure(say("How many games took how many moves."), chart)


def leaders(summary: Summary) -> Iterator[str]:
    """Chart how the leader's chance grows, with a line for each setup if there are few."""
    say, show, series = summary.language.say, _as_percent(summary), []
    for sample in summary.samples if len(summary.samples) <= len(COLOURS) else ():
        if (
            line := _series(sample.label, [leaders_wins(sample, at) for at in range(len(STAGES))])
        ).points:
            series.append(line)
    if series:
        evens = {round(sample.even_if_finished, 2) for sample in summary.samples if sample.finished}
        level = (evens.pop(), say("An even share")) if len(evens) == 1 else None
        x = Axis.of_labels(list(map(show, STAGES)), say("Moves played"))
        caption = say("How often whoever leads goes on to win, with 95% intervals.")
        yield figure(caption, line_chart(series, x, Axis.around([0, 1], show), level))


def swept(summary: Summary, measure: Measure, is_clear: bool) -> str:
    """Chart a measure across the sweep: a line for one key, and a heat map for several."""
    say = summary.language.say
    if is_clear:
        caption = say("{measure}. It clearly changes.", measure=measure.title)
    else:
        caption = say("{measure}. The differences could be chance.", measure=measure.title)
    if len(summary.keys) == 1:
        return figure(caption, _swept_line(summary, measure))
    width = len({sample.condition.values[-1] for sample in summary.samples})
    values = [one.value if one else None for one in measure.estimates]
    rows = [
        ("; ".join(summary.samples[at].values[:-1]), values[at : at + width])
        for at in range(0, len(values), width)
    ]
    columns = [sample.values[-1] for sample in summary.samples[:width]]
    titles = "; ".join(summary.keys[:-1]), summary.keys[-1]
    show = partial(summary.value, measure)
    return figure(caption, heat_map(rows, columns, titles, show, shaded=is_clear))


def _swept_line(summary: Summary, measure: Measure) -> str:
    line = _series("", measure.estimates)
    values = [clip(sample.values[0], LONGEST_LABEL) for sample in summary.samples]
    ends = [0, *(end for pair in line.intervals for end in pair)]
    y = Axis.around(
        ends, _as_percent(summary) if measure.is_share else partial(short, summary.language)
    )
    say = summary.language.say
    level = None if measure.level is None else (measure.level, say("An even share"))
    return line_chart([line], Axis.of_labels(values, summary.keys[0]), y, level)


def _series(name: str, estimates: Sequence[Estimate | None]) -> Series:
    known = [(place, one) for place, one in enumerate(estimates) if one]
    points = [(place, one.value) for place, one in known]
    return Series(name, points, [_interval(one) for _, one in known])


def _interval(estimate: Estimate) -> tuple[float, float]:
    """Return the 95% interval that the tables give. A mean of too few games gets no width."""
    if isinstance(estimate, Share):
        low, high = interval(estimate.rate, estimate.games)
        return low - estimate.even, high - estimate.even
    low, high = estimate.bounds(Z_95)
    return (low, high) if isfinite(low) else (estimate.value, estimate.value)


def _as_percent(summary: Summary) -> Show:
    return lambda share: short(summary.language, 100 * share) + "%"
