"""The page's charts, as inline SVG with no script."""

import re
from collections import Counter
from typing import Any

import pygal  # type: ignore[import-untyped]

from boardgame.words import clip
from boardgame_cli.statistics.summary import Side, Summary, label

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#0072b2", "#d55e00", "#f0e442", "#999999")
MOST_BARS = 30


def wins(summary: Summary, side: Side) -> str:
    chart = _bars(summary, side)
    chart.value_formatter = lambda share: _number(summary, share) + "%"
    showings = [getattr(run, side) for run in summary.runs]
    chart.range = (0, 100 * max(showing.high for group in showings for showing in group))
    for run, group in zip(summary.runs, showings, strict=True):
        bars = [
            {"value": 100 * s.win_rate, "ci": {"low": 100 * s.low, "high": 100 * s.high}}
            for s in group
        ]
        chart.add(label(run), bars)
    return _svg(chart)


def scores(summary: Summary, side: Side) -> str:
    """The means of the score's first part."""
    chart = _bars(summary, side)
    for run in summary.runs:
        spreads = [next(iter(showing.scores), None) for showing in getattr(run, side)]
        chart.add(label(run), [spread.mean if spread else None for spread in spreads])
    return _svg(chart)


def lengths(summary: Summary) -> str:
    """How many games took how many moves: bars, or for a sweep a line for each value."""
    say, seen = summary.language.say, summary.total._lengths
    least, width = min(seen), (max(seen) - min(seen)) // MOST_BARS + 1
    starts = range(least, max(seen) + 1, width)
    chart = _chart(pygal.Line if summary.total.sweep else pygal.Bar, summary)
    chart.x_title, chart.y_title, chart.include_x_axis = say("Moves"), say("Games"), True
    chart.x_labels = [summary.number(start) for start in starts]
    chart.x_labels_major_every, chart.show_minor_x_labels = len(starts) // 8 + 1, False
    for run in summary.runs:
        games: Counter[int] = Counter()
        for length, count in run._lengths.items():
            games[length - (length - least) % width] += count
        chart.add(label(run), [games[start] for start in starts])
    return _svg(chart)


def _bars(summary: Summary, side: Side) -> Any:
    chart = _chart(pygal.Bar, summary)
    names = summary.names(side)
    chart.x_labels = [clip(name, 80 // len(names) + 3) for name in names]
    return chart


def _chart(kind: Any, summary: Summary) -> Any:
    style = pygal.style.Style(
        background="transparent",
        plot_background="transparent",
        foreground="#222222",
        foreground_strong="#222222",
        foreground_subtle="#bbbbbb",
        guide_stroke_color="#dddddd",
        major_guide_stroke_color="#dddddd",
        colors=COLOURS,
        ci_colors=["#222222"] * len(summary.runs),
        opacity=".9",
        font_family="system-ui, sans-serif",
        label_font_size=13,
        major_label_font_size=13,
        title_font_size=13,
    )
    return kind(
        style=style,
        js=[],  # by default it loads a script from its own site
        width=760,
        height=300 + 22 * (len(summary.total.sweep) // 3),
        show_legend=bool(summary.total.sweep),
        legend_at_bottom=True,
        legend_at_bottom_columns=3,
        truncate_legend=30,
        truncate_label=-1,
        max_scale=8,
        value_formatter=lambda value: _number(summary, value),
        disable_xml_declaration=True,
    )


def _number(summary: Summary, value: float) -> str:
    rounded = int(value) if value == int(value) else round(value, 3)
    return summary.language.say("{value:,}", value=rounded)


def _svg(chart: Any) -> str:
    """The SVG, less its comments and script, which hold names where HTML does not escape."""
    svg: str = chart.render()
    return re.sub(r"<!--.*?-->|<script.*?</script>|<title>Pygal</title>", "", svg, flags=re.DOTALL)
