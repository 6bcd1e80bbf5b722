"""Scaling a map to the room that it has, so that equal gaps look equal and no spot is lost."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor
from typing import NamedTuple

from attrs import frozen
from textual.geometry import Region

from boardgame.scene import Link, Map, Spot
from boardgame.scene.things import Point
from boardgame_cli.screen.drawing.shapes import Outline

Ends = tuple[Point, Point]

WIDER, TALLER = 1.5, 1.2  # how far a map may be stretched
WIDEST_SPOT, LONGEST_SIDE = 18, 500  # in columns
SHOWN_WHOLE = 0.7  # a map's empty sides are kept if its spots cover less than this share of it
SLACK = 1e-3  # for the rounding of floats


class Axis(NamedTuple):
    """An axis converts the author's units to columns, or to rows."""

    scale: float
    offset: float
    length: int
    pitch: float  # the usual gap between spots, in cells

    def at(self, value: float) -> float:
        return value * self.scale + self.offset

    def cell(self, value: float) -> int:
        return min(max(floor(self.at(value) + SLACK), 0), self.length - 1)


@frozen(eq=False)
class Plan:
    """A plan says where a map's spots and links lie, in cells."""

    across: Axis
    down: Axis
    outlines: Sequence[Outline]
    boxes: Sequence[Region]  # the cells of each spot that can be written in
    links: Sequence[Ends]
    has_hexes: bool

    def cell(self, point: Point) -> tuple[int, int]:
        return self.across.cell(point[0]), self.down.cell(point[1])


class Span(NamedTuple):
    """A span measures a map in one direction, in the author's units."""

    margin: float  # the empty part of the map, on the side that has less
    low: float
    high: float
    gap: float  # the commonest distance between spots of the usual size, or 0 if there is none
    first: float  # a spot from which that gap is counted

    def snap(self, scale: float, step: float) -> float:
        """Return the largest scale up to this one at which `gap` is a whole number of steps."""
        steps = floor(scale * self.gap / step + SLACK)
        return steps * step / self.gap if steps else scale

    def axis(self, scale: float, room: int, phase: float, rim: int) -> Axis:
        """Make an axis that puts `first` at `phase` of its cell, with a margin if there is room."""
        before = ceil((self.first - self.low) * scale - phase - 0.26) + phase
        used = max(ceil(before + (self.high - self.first) * scale - 0.26), 1)
        margin = max(round(self.margin * scale), rim)
        margin = max(min(margin, (room - used) // 2), 0)
        offset = margin + before - self.first * scale
        return Axis(scale, offset, used + 2 * margin, self.gap * scale)


def fit(board: Map, width: int, height: int, half_rows: bool) -> Plan:
    """Scale a map to its room. `half_rows` lets hexes sit between rows, which needs colour."""
    spots = tuple(_turned(spot) for spot in board.things if isinstance(spot, Spot))
    links = tuple((link.start, link.end) for link in board.things if isinstance(link, Link))
    size, room = (board.width, board.height), (width, height)
    plan = _fit(board.origin, size, spots, links, room, half_rows, SHOWN_WHOLE)
    are_tiles = len(spots) > 1 and all(s.shape == "square" or s.is_hex for s in spots)
    if are_tiles and not board.image and max(box.height for box in plan.boxes) < 2:
        return _fit(board.origin, size, spots, links, room, half_rows, 0)
    return plan


def _turned(spot: Spot) -> Outline:
    """Return a spot's outline, turned if the screen has a shape for the result."""
    shape: str = spot.shape
    width, height = spot._extent()
    if shape in ("hex", "flat-hex") and spot.rotate % 60 == 30:
        shape, width, height = "hex" if shape == "flat-hex" else "flat-hex", height, width
    elif shape in ("square", "circle") and spot.rotate % 180 == 90:
        width, height = height, width
    elif shape.startswith("point") and spot.rotate % 360 == 180:
        shape = "point-up" if shape == "point-down" else "point-down"
    return Outline(shape, spot.x, spot.y, width, height)


@lru_cache(maxsize=64)
def _fit(
    origin: Point,
    size: Point,
    spots: tuple[Outline, ...],
    links: tuple[Ends, ...],
    room: tuple[int, int],
    half_rows: bool,
    share: float,
) -> Plan:
    left, top = origin
    usual = _usual(spots) or [Outline("square", left + size[0] / 2, top + size[1] / 2, *size)]
    model, ends = usual[0], [end for link in links for end in link]
    xs = [s.x + side * s.width / 2 for s in spots for side in (-1, 1)] + [x for x, _ in ends]
    ys = [s.y + side * s.height / 2 for s in spots for side in (-1, 1)] + [y for _, y in ends]
    wide = _span(left, size[0], xs, [s.x for s in usual], share)
    high = _span(top, size[1], ys, [s.y for s in usual], share)
    step = 0.5 if half_rows and model.is_hex else 1

    most_x = min(room[0] / (wide.high - wide.low), (WIDEST_SPOT if spots else 40) / model.width)
    most_y = room[1] / (high.high - high.low)
    step_x = step if model.shape == "hex" and most_x * model.width >= 5 else 1
    wider = TALLER if model.is_hex else WIDER
    scale_y = high.snap(min(most_y, wide.snap(most_x, step_x) * TALLER / 2), step)
    scale_x = wide.snap(min(most_x, scale_y * 2 * wider), step_x)
    while max(scale_x * size[0], 2 * scale_y * size[1]) < LONGEST_SIDE:
        if not _are_crowded(usual, scale_x, scale_y):
            break
        scale_y = _grown(high, scale_y) if 2 * scale_y <= scale_x * TALLER else scale_y
        if _are_crowded(usual, scale_x, scale_y):
            scale_x = _grown(wide, scale_x)

    columns, rows = _cells(model, scale_x, scale_y)
    across = wide.axis(scale_x, room[0], round(columns) % 2 / 2, 2)
    is_centred = model.is_hex or model.shape == "circle"
    phase = 0.5 if is_centred else rows % 2 / 2
    if model.is_hex and round(2 * high.gap * scale_y) % 2:
        phase = 0.25  # rows of hexes are half a cell apart, so share the error between them
    down = high.axis(scale_y, room[1], phase, int(is_centred))
    outlines = [_outline(spot, across, down) for spot in spots]
    return Plan(
        across, down, outlines, [outline.box() for outline in outlines], links, model.is_hex
    )


def _usual(spots: Sequence[Outline]) -> list[Outline]:
    """Return the spots of the commonest size. They decide the scale."""
    sizes = Counter((spot.width, spot.height) for spot in spots)
    size = max(sizes, key=lambda size: (sizes[size], -size[0]), default=None)
    return [spot for spot in spots if (spot.width, spot.height) == size]


def _span(
    start: float, length: float, edges: Sequence[float], centres: Sequence[float], share: float
) -> Span:
    low, high = min(edges, default=start), max(edges, default=start + length)
    if high - low < share * length:
        low, high = min(low, start), max(high, start + length)
    margin = min(low - start, start + length - high)
    places = sorted({round(centre / length, 6) * length for centre in centres})
    pairs = [(round((b - a) / length, 4), a, b) for a, b in pairwise(places)]
    counts = Counter(gap for gap, _, _ in pairs)
    gap = max(counts, key=lambda gap: (counts[gap], -gap), default=0)
    if not gap or 3 * counts[gap] < len(pairs):
        return Span(margin, low, high, 0, centres[0])
    starts, ends = zip(*((a, b) for its, a, b in pairs if its == gap), strict=True)
    return Span(margin, low, high, (sum(ends) - sum(starts)) / len(starts), starts[0])


def _grown(span: Span, scale: float) -> float:
    if span.gap * scale > 0.3:
        return (floor(span.gap * scale + SLACK) + 1) / span.gap
    return scale * 1.15


def _are_crowded(spots: Sequence[Outline], scale_x: float, scale_y: float) -> bool:
    """Return whether two spots would share a cell, or touch side by side, at this scale."""
    first, centres = spots[0], {(spot.x, spot.y) for spot in spots}
    cells = {
        (round((x - first.x) * scale_x + SLACK), round((y - first.y) * scale_y + SLACK))
        for x, y in centres
    }
    return len(cells) < len(centres) or any((x + 1, y) in cells for x, y in cells)


def _cells(spot: Outline, scale_x: float, scale_y: float) -> Point:
    """Return a spot's columns and rows. A circle gets a middle cell, where its links meet."""
    width, height = spot.width * scale_x, spot.height * scale_y
    if spot.is_hex:
        return max(width, 1), max(height, 1)
    if spot.shape == "circle":
        if spot.width == spot.height:
            width = min(width, 2 * height + 1.5)
        return max(floor((width - 0.4) / 2) * 2 + 1, 1), max(floor(height + 0.4), 1)
    return max(floor(width + 0.3), 1), max(floor(height + 0.45), 1)


def _outline(spot: Outline, across: Axis, down: Axis) -> Outline:
    width, height = _cells(spot, across.scale, down.scale)
    x, y = across.at(spot.x), down.at(spot.y)
    if spot.is_hex:
        x, y = floor(2 * x + 0.5 + SLACK) / 2, floor(4 * y + 0.5 + SLACK) / 4
    elif spot.shape == "circle":
        x, y = across.cell(spot.x) + 0.5, down.cell(spot.y) + 0.5
    else:
        x, y = _snap_centre(x, width, across.length), _snap_centre(y, height, down.length)
    return Outline(spot.shape, x, y, width, height)


def _snap_centre(centre: float, size: float, length: int) -> float:
    """Return the nearest centre that puts both edges between cells, inside the picture."""
    return max(min(floor(centre - size / 2 + 0.5 + SLACK), length - size), 0) + size / 2
