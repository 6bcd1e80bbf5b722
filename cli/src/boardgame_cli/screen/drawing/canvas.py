"""The cells of the window, and what a click on each would ask for."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from rich.cells import cell_len
from rich.segment import Segment
from textual.geometry import Region

from boardgame_cli.screen.drawing.inks import NIGHT, Ink, over, style
from boardgame_cli.screen.drawing.motion import Flight
from boardgame_cli.screen.drawing.sketch import Cell, Sketch, Target

WORDS = re.compile("[^ ▀-▟]")  # anything but the blocks that shapes are made of


class Canvas:
    def __init__(self, sketch: Sketch, flying: Sequence[tuple[Flight, Cell]] = ()) -> None:
        """Paint a sketch. A thing that is being animated is clickable at its destination."""
        width, height = sketch.width, sketch.height
        self.letters = [[" "] * width for _ in range(height)]
        self.inks = [[Ink(ground=NIGHT)] * width for _ in range(height)]
        self.zones: list[tuple[Region, Target]] = []
        self._landings = {flight.path[-1] for flight, _ in flying if flight.hides}
        self._paint(sketch, 0, 0, Region(0, 0, width, height))
        self._landings, zones = set(), len(self.zones)
        for flight, (x, y) in flying:
            self._paint(flight.figure, x, y, Region(0, 0, width, height))
        del self.zones[zones:]

    def target_at(self, x: int, y: int) -> Target | None:
        return next((target for zone, target in self.zones[::-1] if zone.contains(x, y)), None)

    def differs(self, other: "Canvas", y: int) -> bool:
        at = slice(y, y + 1)
        return (self.letters[at], self.inks[at]) != (other.letters[at], other.inks[at])

    def segments(self, y: int, colours: str | None) -> list[Segment]:
        segments, x = [], 0
        for ink, run in groupby(self.inks[y]):
            end = x + len(list(run))
            text = "".join(self.letters[y][x:end])
            segments.append(Segment(text, style(ink, colours, bool(WORDS.search(text)))))
            x = end
        return segments

    def _paint(self, sketch: Sketch, x: int, y: int, outer: Region, taken: bool = False) -> None:
        """Paint a part. Inside one whose click is `taken`, nothing asks why it is refused."""
        left, top = max(x, outer.x), max(y, outer.y)
        right, bottom = min(x + sketch.width, outer.right), min(y + sketch.height, outer.bottom)
        if left >= right or top >= bottom:
            return
        seen = Region(left, top, right - left, bottom - top)
        if sketch.target and not (taken and sketch.target.action == "why"):
            self.zones.append((seen, sketch.target))
            taken = sketch.target.action != "why"
        if sketch.travellers and (x, y) in self._landings:
            return
        if sketch.ground:
            for row in range(top, bottom):
                self._write(left, row, [" "] * seen.width, sketch.ground)
        for row, (letters, inks) in enumerate(sketch.picture[top - y : bottom - y], top):
            self._write(left, row, letters[left - x : right - x], inks[0])
            self.inks[row][left:right] = inks[left - x : right - x]
        for across, down, text, ink in sketch.strokes:
            start = x + across
            cells = _cells(text)[max(left - start, 0) : max(right - start, 0)]
            if cells and top <= y + down < bottom:
                # Half of a wide letter cannot be shown.
                cells[0] = cells[0] or " "
                cells[-1] = " " if cell_len(cells[-1]) > 1 else cells[-1]
                self._write(max(start, left), y + down, cells, ink)
        for across, down, part in sketch.parts:
            self._paint(part, x + across, y + down, seen, taken)

    def _write(self, x: int, y: int, cells: list[str], ink: Ink) -> None:
        letters, inks, end = self.letters[y], self.inks[y], x + len(cells)
        if not letters[x]:
            letters[x - 1] = " "
        if letters[end : end + 1] == [""]:
            letters[end] = " "
        letters[x:end] = cells
        inks[x:end] = [ink] * len(cells) if ink.ground else [over(ink, old) for old in inks[x:end]]


@lru_cache(maxsize=2048)
def _cells(text: str) -> list[str]:
    """Split text into cells. A wide letter takes two, and an accent joins its letter."""
    cells: list[str] = []
    for letter in text:
        if width := cell_len(letter):
            cells += [letter, ""][:width]
        elif cells:
            cells[-1 if cells[-1] else -2] += letter
    return cells
