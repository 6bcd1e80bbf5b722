"""The ground of a map: the shapes of its spots, in their colours."""

from collections import Counter
from functools import lru_cache

from boardgame_cli.screen.drawing.fitting import Plan
from boardgame_cli.screen.drawing.inks import FELT, Ink, luminance
from boardgame_cli.screen.drawing.shapes import QUARTERS
from boardgame_cli.screen.drawing.sketch import Picture

Four = tuple[int, int, int, int]


@lru_cache(maxsize=16)
def picture(plan: Plan, colours: tuple[str | None, ...], ground: str) -> Picture:
    """`colours` has one for each spot. One with none is left out."""
    kinds, rows = _owners(plan, tuple(colour is not None for colour in colours))
    shades = (*colours, ground)
    cells = [_cell(shades[a], shades[b], shades[c], shades[d]) for a, b, c, d in kinds]
    letters, inks = zip(*cells, strict=True)
    return [([letters[kind] for kind in row], [inks[kind] for kind in row]) for row in rows]


@lru_cache(maxsize=16)
def hatching(plan: Plan, colours: tuple[str | None, ...]) -> Picture:
    """The same with no colour: dark spots are hatched more closely than pale ones."""
    kinds, rows = _owners(plan, tuple(colour is not None for colour in colours))
    signs = [" " if c is None else "░" if luminance(c) > 0.3 else "▒" for c in (*colours, None)]
    letters = [signs[sorted(four)[2]] for four in kinds]
    return [
        ([letters[kind] for kind in row], [Ink(ground=FELT, faint=True)] * len(row)) for row in rows
    ]


@lru_cache(maxsize=16)
def _owners(plan: Plan, shown: tuple[bool, ...]) -> tuple[list[Four], list[list[int]]]:
    """Which spots a cell's quarters belong to: the kinds of cell, and each cell's kind."""
    width, height = 2 * plan.across.length, 2 * plan.down.length
    lines = [[-1] * width for _ in range(height)]
    for number, outline in enumerate(plan.outlines):
        for line, start, end in outline.spans() if shown[number] else ():
            left, right = max(start, 0), min(end, width)
            if 0 <= line < height and left < right:
                lines[line][left:right] = [number] * (right - left)
    kinds: dict[Four, int] = {}
    rows = []
    for top, low in zip(lines[::2], lines[1::2], strict=True):
        fours = zip(top[::2], top[1::2], low[::2], low[1::2], strict=True)
        rows.append([kinds.setdefault(four, len(kinds)) for four in fours])
    return list(kinds), rows


@lru_cache(maxsize=4096)
def _cell(*quarters: str) -> tuple[str, Ink]:
    """A cell has two colours. The commoner is its ground, which shows behind what is put on it."""
    (ground, _), *others = Counter(quarters).most_common(2)
    if not others:
        return " ", Ink(ground=ground)
    filled = sum(1 << place for place, colour in enumerate(quarters) if colour != ground)
    return QUARTERS[filled], Ink(others[0][0], ground)
