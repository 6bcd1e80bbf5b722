"""Scales, and the frame of a chart. Places are in percent, so text keeps its size on a phone."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from math import ceil, floor, log10

from attrs import frozen

Show = Callable[[float], str]

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#666666")
HEIGHT = 200  # A plot is this many pixels high.
LETTERS_ACROSS = 36  # This many fit under a plot on a phone.


@frozen
class Axis:
    low: float
    high: float
    ticks: Sequence[tuple[float, str]]
    title: str = ""

    @classmethod
    def around(
        cls, values: Iterable[float], show: Show, title: str = "", whole: bool = False
    ) -> "Axis":
        """Make an axis with round ends and a few ticks, at `whole` numbers if asked."""
        listed = list(values) or [0]
        low, high = min(listed), max(listed)
        span = max(high - low, abs(high) * 1e-9) if high > low else abs(high) or 1
        unit = 10.0 ** floor(log10(max(span, 1e-6) / 5))
        step = next(unit * n for n in (1, 2, 5, 10, 20) if span <= 5 * unit * n)
        step = max(step, 1) if whole else step
        first = floor(low / step + 1e-9)
        last = max(ceil(high / step - 1e-9), first + 1)
        ticks = [(n * step, show(n * step)) for n in range(first, last + 1)]
        return cls(first * step, last * step, ticks, title)

    @classmethod
    def of_labels(cls, labels: Sequence[str], title: str = "") -> "Axis":
        """Make an axis whose places 0, 1, 2... have these names."""
        return cls(-0.5, len(labels) - 0.5, list(enumerate(labels)), title)

    def across(self, value: float) -> float:
        """Return how far along the axis a value lies, in percent."""
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def down(self, value: float) -> float:
        return round(100 - self.across(value), 2)


def plot(x: Axis, y: Axis, marks: Iterable[str]) -> str:
    """Draw two axes around these SVG marks."""
    parts = []
    for value, label in y.ticks:
        parts.append(level_line(y.down(value), "grid"))
        parts.append(text(label, 0, y.down(value), 'dx="-6" dy="4" text-anchor="end"'))
    parts += [*marks, labels_under(x)]
    left = max(len(label) for _, label in y.ticks) * 8 + 10
    margin = f"14px 14px {46 if x.title else 28}px {left}px"
    svg = f'<svg width="100%" height="{HEIGHT}">{"".join(parts)}</svg>'
    return f'<div style="margin: {margin}">{svg}</div>'


def labels_under(x: Axis) -> str:
    """Draw the axis's title, and as many of its labels as fit on a phone."""
    every = ceil(sum(len(label) + 1 for _, label in x.ticks) / LETTERS_ACROSS)
    middle = 'text-anchor="middle"'
    labels = [text(label, x.across(at), 100, f'dy="17" {middle}') for at, label in x.ticks[::every]]
    return "".join(labels) + (text(x.title, 50, 100, f'dy="37" {middle}') if x.title else "")


def level_line(down: float, kind: str) -> str:
    return f'<line class="{kind}" x2="100%" y1="{down}%" y2="{down}%"/>'


def text(words: str, across: float, down: float, attributes: str) -> str:
    return f'<text x="{across}%" y="{down}%" {attributes}>{escape(words)}</text>'
