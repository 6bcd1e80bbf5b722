"""A chart of lines."""

from collections.abc import Iterator, Sequence
from html import escape

from attrs import frozen

from boardgame_cli.pages.axes import COLOURS, Axis, level_line, plot

MOST_DOTS = 50  # A line with more points gets no dots.
DASHES = ("none", "7 3", "2 3")  # Lines differ in more than colour.


@frozen
class Series:
    name: str
    points: Sequence[tuple[float, float]]
    intervals: Sequence[tuple[float, float]] = ()  # the low and the high of each point


def line_chart(
    series: Sequence[Series], x: Axis, y: Axis, level: tuple[float, str] | None = None
) -> str:
    """Draw lines, and a legend of the named ones. `level` is a named value to compare with."""
    marks, keys = [], []
    if level:
        marks.append(level_line(y.down(level[0]), "level"))
        keys.append(_key('class="level"', level[1]))
    for place, one in enumerate(series):
        colour = COLOURS[place % len(COLOURS)]
        stroke = f'class="line" stroke="{colour}" stroke-dasharray="{DASHES[place % len(DASHES)]}"'
        marks += _marks(one, x, y, colour, stroke)
        if one.name:
            keys.append(_key(stroke, one.name))
    return f'{plot(x, y, marks)}<div class="legend">{"".join(keys)}</div>'


def _marks(series: Series, x: Axis, y: Axis, colour: str, stroke: str) -> Iterator[str]:
    places = [(x.across(across), y.down(up)) for across, up in series.points]
    points = " ".join(f"{across},{down}" for across, down in places)
    yield '<svg viewBox="0 0 100 100" preserveAspectRatio="none">'
    yield f'<polyline {stroke} points="{points}"/></svg>'
    for (across, _), (low, high) in zip(places, series.intervals, strict=False):
        ends = f'x1="{across}%" x2="{across}%" y1="{y.down(low)}%" y2="{y.down(high)}%"'
        yield f'<line {ends} stroke="{colour}" stroke-width="7" opacity=".3"/>'
    for across, down in places if len(places) <= MOST_DOTS else ():
        yield f'<circle cx="{across}%" cy="{down}%" r="4" fill="{colour}"/>'


def _key(stroke: str, name: str) -> str:
    sample = f'<svg width="24" height="10"><line {stroke} x2="24" y1="5" y2="5"/></svg>'
    return f"<span>{sample}{escape(name)}</span>"
