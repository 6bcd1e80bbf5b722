"""Charts of bars: a range for each row, and a histogram."""

from collections.abc import Mapping, Sequence
from html import escape

from attrs import frozen

from boardgame_cli.pages.axes import COLOURS, Axis, Show, labels_under, plot

MOST_BARS = 30


@frozen
class Range:
    name: str
    text: str  # the value, as it is written
    value: float
    band: tuple[float, float]
    whisker: tuple[float, float] | None = None


def range_chart(ranges: Sequence[Range], show: Show, level: float | None = None) -> str:
    """Draw a dot in a band for each row. A dashed line marks the `level`."""
    ends = [end for one in ranges for end in (*one.band, *(one.whisker or ()))]
    x = Axis.around(ends if level is None else [*ends, level], show)
    rules = [_vertical_line(x.across(at), "grid") for at, _ in x.ticks]
    rules += [] if level is None else [_vertical_line(x.across(level), "level")]
    rows = []
    for one in ranges:
        marks = [_stroke(x, one.band, 14, 0.3), _stroke(x, one.whisker, 1.5, 1)]
        dot = f'<circle cx="{x.across(one.value)}%" cy="50%" r="5" fill="{COLOURS[0]}"/>'
        rows.append(
            f'<div class="row"><span>{escape(one.name)}</span><span>{escape(one.text)}</span></div>'
            f'<svg width="100%" height="24">{"".join(rules + marks)}{dot}</svg>'
        )
    axis = f'<svg width="100%" height="1">{labels_under(x)}</svg>'
    side = max(len(label) for _, label in x.ticks) * 3
    return f'<div style="margin: 0 {side}px 36px">{"".join(rows)}{axis}</div>'


def histogram(counts: Mapping[int, int], show: Show, title: str) -> str:
    """Draw how often each whole number came up, in bars of equal width."""
    least, width = min(counts), (max(counts) - min(counts)) // MOST_BARS + 1
    bars: dict[int, int] = {}
    for value, count in counts.items():
        start = value - (value - least) % width
        bars[start] = bars.get(start, 0) + count
    x = Axis.around([least - 0.5, max(bars) + width - 0.5], show, title, whole=True)
    y = Axis.around([0, *bars.values()], show, whole=True)
    marks = [
        f'<rect x="{x.across(start - 0.5)}%" width="{0.92 * x.across(x.low + width):.2f}%" '
        f'y="{y.down(count)}%" height="{y.across(count)}%" fill="{COLOURS[0]}"/>'
        for start, count in sorted(bars.items())
    ]
    return plot(x, y, marks)


def _vertical_line(across: float, kind: str) -> str:
    return f'<line class="{kind}" x1="{across}%" x2="{across}%" y2="100%"/>'


def _stroke(x: Axis, ends: tuple[float, float] | None, width: float, opacity: float) -> str:
    if ends is None:
        return ""
    return (
        f'<line x1="{x.across(ends[0])}%" x2="{x.across(ends[1])}%" y1="50%" y2="50%" '
        f'stroke="{COLOURS[0]}" stroke-width="{width}" opacity="{opacity}"/>'
    )
