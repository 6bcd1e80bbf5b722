"""Shapes in quarters or eighths of a cell, and the block letters that show them."""

from collections.abc import Iterator
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from textual.geometry import Region

# By the quarters filled: 1 is the top left, 2 the top right, 4 and 8 those below.
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
EIGHTHS = " ▁▂▃▄▅▆▇█"


class Outline(NamedTuple):
    """An outline is a spot's shape, with its centre and its size."""

    shape: str
    x: float
    y: float
    width: float
    height: float

    @property
    def is_hex(self) -> bool:
        return self.shape.endswith("hex")

    @property
    def is_sliced(self) -> bool:
        """Return whether it is drawn in eighths of a row, which suits gently sloping edges."""
        return self.shape in ("hex", "circle")

    @property
    def is_point(self) -> bool:
        return self.shape.startswith("point")

    def box(self) -> Region:
        """Return the cells that can be written in. For a hex they leave out the corners."""
        width, height = round(self.width), round(self.height)
        if self.is_hex:
            width = max(round(self.width * (1 if self.shape == "hex" else 0.75)), 1)
            height = max(floor(self.height * 0.75 + 0.3), 1)
        elif self.shape == "circle":
            height |= 1
        left, top = ceil(self.x - width / 2 - 0.501), floor(self.y - height / 2 + 0.5)
        return Region(left, top, width, height)

    def spans(self) -> Iterator[tuple[int, int, int]]:
        """Yield each half row that it covers, with the half columns where it starts and ends."""
        top, bottom = 2 * self.y - self.height, 2 * self.y + self.height
        for line in range(ceil(top - 0.5), ceil(bottom - 0.5)):
            reach = self.width * self._share((line + 0.5 - top) / (bottom - top))
            yield line, ceil(2 * self.x - reach - 0.51), floor(2 * self.x + reach + 0.51)

    def slices(self) -> Iterator[tuple[int, int, int]]:
        """Yield each column that it covers, with the eighths of a row where it starts and ends."""
        left, right = self.x - self.width / 2, self.x + self.width / 2
        for column in range(ceil(left - 0.501), ceil(right - 0.501)):
            off_centre = min(abs(column + 0.5 - self.x) / (self.width / 2), 1)
            if self.shape == "hex":  # few columns need a steeper slope to show it
                steep = (off_centre - 0.5) * (1.3 if self.width < 5 else 0.85)
                reach = 4 * self.height * (0.75 - steep / 2)
            else:
                reach = 4 * self.height * (1 - off_centre**2) ** 0.5
            yield column, floor(8 * self.y - reach + 0.501), floor(8 * self.y + reach + 0.501)

    def _share(self, down: float) -> float:
        """Return the share of its width that it has, at this share of the way down."""
        shares = {"flat-hex": 1 - abs(down - 0.5), "point-up": down, "point-down": 1 - down}
        return shares.get(self.shape, 1)


class Band(NamedTuple):
    """A band is a thick line from the middle of one cell to the middle of another."""

    start: tuple[int, int]
    end: tuple[int, int]

    def spans(self) -> Iterator[tuple[int, int, int]]:
        (x, top), (to_x, bottom) = sorted(self, key=lambda end: end[1])
        lines = 2 * (bottom - top) + 1
        for line in range(lines):
            ends = [2 * x + 1 + 2 * (to_x - x) * (line + edge) / lines for edge in (0, 1)]
            yield 2 * top + line + (top > 0), round(min(ends)) - 1, round(max(ends)) + 1


@cache
def disc_cells(width: int, rows: int) -> list[tuple[int, int, str, bool]]:
    """Return a disc as runs of blocks: column, row, letters, and whether they are inverted."""
    cells = {}
    for x, start, end in Outline(
        "circle", width / 2, rows / 2, width, min(rows, width / 2)
    ).slices():
        for y in range(start // 8, -(-end // 8)):
            is_foot = end < 8 * y + 8
            cells[y, x] = EIGHTHS[8 * y + 8 - (end if is_foot else max(start, 8 * y))], is_foot
    runs: list[tuple[int, int, str, bool]] = []
    for (y, x), (letter, is_foot) in sorted(cells.items()):
        if (y, x - 1) in cells and cells[y, x - 1][1] == is_foot:
            start, _, before, _ = runs.pop()
            runs.append((start, y, before + letter, is_foot))
        else:
            runs.append((x, y, letter, is_foot))
    return runs
