"""Shapes in quarters of a cell, and the block letters that show them."""

from collections.abc import Iterator
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from textual.geometry import Region

# By the quarters filled: 1 is the top left, 2 the top right, 4 and 8 those below.
QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"


class Outline(NamedTuple):
    """One of a spot's shapes, by its centre."""

    shape: str
    x: float
    y: float
    width: float
    height: float

    @property
    def is_hex(self) -> bool:
        return self.shape.endswith("hex")

    @property
    def is_point(self) -> bool:
        return self.shape.startswith("point")

    def box(self) -> Region:
        """The cells that can be written in. Those of a hex leave out its corners."""
        width, height = round(self.width), round(self.height)
        if self.is_hex:
            width = max(round(self.width * (1 if self.shape == "hex" else 0.75)), 1)
            height = max(floor(self.height * 0.75 + 0.3), 1)
        elif self.shape == "circle":
            height |= 1
        left, top = floor(self.x - width / 2 + 0.5), ceil(self.y - height / 2 - 0.5)
        return Region(left, top, width, height)

    def spans(self) -> Iterator[tuple[int, int, int]]:
        """For each half row that it covers: its number, and from and to which half column."""
        top, bottom = 2 * self.y - self.height, 2 * self.y + self.height
        for line in range(ceil(top - 0.5), ceil(bottom - 0.5)):
            reach = self.width * self._share((line + 0.5 - top) / (bottom - top))
            if self.shape == "hex":  # in whole columns, or three would meet in one cell
                left, right = self.x - reach / 2, self.x + reach / 2
                yield line, 2 * ceil(left - 0.51), 2 * floor(right + 0.51)
            else:
                yield line, ceil(2 * self.x - reach - 0.51), floor(2 * self.x + reach + 0.51)

    def _share(self, down: float) -> float:
        """How much of its width it has, this share of the way down."""
        off_centre = abs(2 * down - 1)
        match self.shape:
            case "circle":
                return float(max(1 - off_centre**2, 0) ** 0.5)
            case "hex":
                return min(2 * (1 - off_centre), 1)
            case "flat-hex":
                return 1 - off_centre / 2
            case "point-up":
                return down
            case "point-down":
                return 1 - down
        return 1


@cache
def disc_lines(width: int, rows: int, tall: int) -> tuple[str, ...]:
    """A disc that is `tall` rows high, in the middle of so many rows."""
    cells = [[0] * width for _ in range(rows)]
    for line, start, end in Outline("circle", width / 2, rows / 2, width, tall).spans():
        for x in range(max(start, 0), min(end, 2 * width)):
            cells[line // 2][x // 2] |= 1 << (line % 2 * 2 + x % 2)
    return tuple("".join(QUARTERS[cell] for cell in row) for row in cells)
