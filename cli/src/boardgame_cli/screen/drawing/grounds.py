"""The ground of a map: its shapes, one over another, in their colours."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from boardgame_cli.screen.drawing.inks import FELT, Ink, luminance
from boardgame_cli.screen.drawing.shapes import EIGHTHS, QUARTERS, Band, Outline
from boardgame_cli.screen.drawing.sketch import Picture

Shapes = tuple[Outline | Band, ...]
Owners = tuple[int, ...]  # the shapes that show in a cell's four quarters, or its eight slices
HATCHED = Ink(ground=FELT, faint=True)


@lru_cache(maxsize=16)
def picture(size: tuple[int, int], shapes: Shapes, colours: tuple[str, ...]) -> Picture:
    """Paint shapes in order. `colours` has one for each shape, and then the background."""
    kinds, rows = _owners(size, shapes)
    cells = [_cell(tuple([colours[owner] for owner in kind])) for kind in kinds]
    letters, inks = zip(*cells, strict=True)
    return [([letters[kind] for kind in row], [inks[kind] for kind in row]) for row in rows]


@lru_cache(maxsize=16)
def hatching(size: tuple[int, int], shapes: Shapes, colours: tuple[str, ...]) -> Picture:
    """Paint shapes without colour. Dark shapes are hatched more closely than pale ones."""
    kinds, rows = _owners(size, shapes)
    signs = [":" if luminance(colour) > 0.3 else "░" for colour in colours[:-1]] + [" "]
    letters = [signs[sorted(kind)[len(kind) // 2]] for kind in kinds]
    return [([letters[kind] for kind in row], [HATCHED] * len(row)) for row in rows]


@lru_cache(maxsize=16)
def _owners(size: tuple[int, int], shapes: Shapes) -> tuple[list[Owners], list[list[int]]]:
    """Return the distinct `Owners`, and each cell's index among them. -1 is the background."""
    width, height = size
    lines = [[-1] * 2 * width for _ in range(2 * height)]
    columns = [[-1] * 8 * height for _ in range(width)]
    for number, shape in enumerate(shapes):
        is_sliced = isinstance(shape, Outline) and shape.is_sliced
        runs = shape.slices() if isinstance(shape, Outline) and is_sliced else shape.spans()
        layer = columns if is_sliced else lines
        for at, start, end in runs:
            first, last = max(start, 0), min(end, len(layer[0]))
            if 0 <= at < len(layer) and first < last:
                layer[at][first:last] = [number] * (last - first)
    kinds: dict[Owners, int] = {}
    rows = []
    for y, (top, low) in enumerate(zip(lines[::2], lines[1::2], strict=True)):
        quarters = zip(top[::2], top[1::2], low[::2], low[1::2], strict=True)
        cells = map(_topmost, quarters, (column[8 * y : 8 * y + 8] for column in columns))
        rows.append([kinds.setdefault(cell, len(kinds)) for cell in cells])
    return list(kinds), rows


def _topmost(quarters: Owners, slices: Sequence[int]) -> Owners:
    """Split a cell into quarters or into eighths, whichever its topmost shape uses."""
    highest = max(slices)
    if highest < 0:
        return quarters
    if highest > max(quarters):
        above, below = max(quarters[:2]), max(quarters[2:])
        return tuple([max(owner, above if y < 4 else below) for y, owner in enumerate(slices)])
    return tuple([max(owner, slices[2 if at < 2 else 5]) for at, owner in enumerate(quarters)])


@lru_cache(maxsize=4096)
def _cell(parts: tuple[str, ...]) -> tuple[str, Ink]:
    """Return the block letter and the ink that best show these parts with two colours."""
    (ground, _), *others = Counter(parts).most_common(2)
    if not others:
        return " ", Ink(ground=ground)
    other = others[0][0]
    if len(parts) == 4:
        filled = sum(1 << place for place, colour in enumerate(parts) if colour != ground)
        return QUARTERS[filled], Ink(other, ground)
    upper, lower = sorted((ground, other), key=parts.index)
    return EIGHTHS[8 - parts.index(lower)], Ink(lower, upper)
