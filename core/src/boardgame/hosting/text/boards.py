"""Draw grids and maps as lines of ASCII. What does not fit the picture is listed in words."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import groupby, pairwise
from operator import itemgetter
from typing import Protocol

from boardgame.hosting.position import Player
from boardgame.hosting.text.line import Line
from boardgame.hosting.text.turning import turned
from boardgame.scene import Grid, Link, Map, Piece, Spot, Square, Stack, Thing, Tower

MARKS = {"": ".", "star": "*", "goal": "@", "up": "^", "down": "v", "left": "<", "right": ">"}
CELL = 4
WIDEST_MAP, MOST_MAP_ROWS = 100, 30


class Pen(Protocol):
    """A pen draws the things that stand on a board. `Drawing` is one."""

    players: tuple[Player, ...]
    offered: set[str]  # the words of the legal moves

    def joined(self, things: tuple[Thing, ...]) -> Line: ...
    def turn(self, degrees: float) -> str: ...
    def letter(self, seat: int | None) -> str: ...
    def style(self, seat: int | None) -> str: ...


def grid_lines(grid: Grid, pen: Pen) -> list[Line]:
    """Draw a grid. A crowded square shows its first thing, and a footnote lists them all."""
    cells = [[Line(" " * CELL)] * grid.columns for _ in range(grid.rows)]
    footnotes, (letters, numbers) = [], _edge_labels(grid)
    for square in grid.things:
        assert isinstance(square, Square)
        owner, style = pen.letter(square.seat).lower(), pen.style(square.seat)
        if square.width * square.height > 1 and not square.things:  # it shows as its corners
            for row in (square.row, square.row + square.height - 1):
                for column in (square.column, square.column + square.width - 1):
                    cells[row][column] = _padded(Line(owner or "+", style))
            continue
        name = square.pick if square.pick and not letters and len(square.pick) < CELL else ""
        empty = Line(name, "dim") or Line(owner + MARKS[square.mark], style)
        cell = pen.joined(square.things) or empty
        if cell.cell_len > CELL or len(square.things) > 1:
            whole, first = cell, square.things[0]
            if isinstance(first, Tower):
                cell = Line.assemble("[", pen.joined(first.things[:1]), "]")
            else:
                cell = pen.joined((first,)).cut(CELL - 1) + "+"
            footnotes.append(Line.assemble(cell, " = ", whole))
        cells[square.row][square.column] = _padded(cell.cut(CELL))
    if letters:
        cells.append([_padded(Line(letters.get(x, ""), "dim")) for x in range(grid.columns)])
        cells = [[Line(f"{numbers.get(y, ''):>3}", "dim"), *row] for y, row in enumerate(cells)]
    return [Line.assemble(*row).stripped() for row in cells] + footnotes


def _edge_labels(grid: Grid) -> tuple[dict[int, str], dict[int, str]]:
    """Return the columns' letters and the rows' numbers, if every pick is a name like e4."""
    letters: dict[int, str] = {}
    numbers: dict[int, str] = {}
    for square in grid.things:
        if isinstance(square, Square) and square.pick:
            letter = letters.setdefault(square.column, square.pick[0])
            number = numbers.setdefault(square.row, square.pick[1:])
            if square.pick != letter + number or not re.fullmatch(
                r"[a-zA-Z][0-9]{1,3}", square.pick
            ):
                return {}, {}
    return letters, numbers


def map_lines(board: Map, pen: Pen) -> list[Line]:
    """Draw a map and list each player's pieces. If no picture fits, list every spot."""
    every = [thing for thing in board.things if isinstance(thing, Spot)]
    links = [thing for thing in board.things if isinstance(thing, Link)]
    usual = Counter(spot.size for spot in every).most_common(1)
    spots = [spot for spot in every if _name(spot) or spot.things or spot.size == usual[0][0]]
    centres = {(spot.x, spot.y) for spot in spots}
    joining = [link for link in links if {link.start, link.end} <= centres]
    if picture := _picture(spots, joining, pen):
        words = _pieces_in_words(spots, pen)
    else:
        words = [
            Line.assemble(
                _turned_name(spot, pen, coordinates(spot)), ": ", pen.joined(spot.things) or "-"
            )
            for spot in spots
        ]
    names = {(spot.x, spot.y): _name(spot) for spot in spots}
    for link in links:
        is_owned = link.seat is not None and (link.pick or link.move or not picture)
        if link.label or is_owned or link.pick in pen.offered:
            name = str(link.label) or link.pick or link.move or coordinates(link)
            if link.pick and all(ends := [names.get(end, "") for end in (link.start, link.end)]):
                name += "" if all(end in name for end in ends) else f" ({'-'.join(ends)})"
            words.append(
                Line(name + ("" if link.seat is None else f": {pen.players[link.seat].name}"))
            )
    return picture + words


def _picture(spots: Sequence[Spot], links: Sequence[Link], pen: Pen) -> list[Line]:
    """Draw a row of text for each row of spots. Return no lines if the map is too large."""
    cells = [(spot, _cell(spot, pen)) for spot in spots]
    labels = Counter(label for label, _ in {(spot.label, spot.pick) for spot in spots if spot.pick})
    for spot, cell in cells:
        if spot.pick and spot.label and labels[spot.label] > 1:  # the label does not say which
            cell.append(Line(spot.pick, "dim"))
    rows = sorted({round(spot.y, 2) for spot in spots})
    if not 0 < len(rows) <= MOST_MAP_ROWS:
        return []
    widest = max(line.cell_len for _, cell in cells for line in cell)
    tall = max(len(cell) for _, cell in cells)
    ordered = sorted((round(spot.y, 2), spot.x) for spot in spots)
    by_row = [[x for _, x in row] for _, row in groupby(ordered, itemgetter(0))]
    left, right = min(row[0] for row in by_row), max(row[-1] for row in by_row)
    closest = min((b - a for row in by_row for a, b in pairwise(row)), default=right - left or 1)
    pitch = max(widest + 1 + 2 * bool(links), CELL)
    if closest * WIDEST_MAP < (right - left) * pitch + closest * widest:
        return []

    @cache
    def place(x: float, y: float) -> tuple[int, int]:
        row = min(range(len(rows)), key=lambda row: abs(rows[row] - y))
        return round((x - left) * pitch / (closest or 1)) + widest // 2, row * (tall + bool(links))

    page: dict[int, dict[int, Line | str]] = {y: {} for y in range(place(0, rows[-1])[1] + tall)}
    for link in links:
        (x1, y1), (x2, y2) = place(*link.start), place(*link.end)
        sign = "-" if y1 == y2 else "|" if x1 == x2 else "\\" if (x2 - x1) * (y2 - y1) > 0 else "/"
        steps = abs(y2 - y1) or abs(x2 - x1)
        for step in range(1, steps):
            x, y = x1 + round((x2 - x1) * step / steps), y1 + round((y2 - y1) * step / steps)
            page[y][x] = Line(sign, pen.style(link.seat) or "dim")
    for spot, cell in cells:
        x, y = place(spot.x, spot.y)
        for down, line in enumerate(cell, y):
            start = x - line.cell_len // 2
            page[down] |= dict.fromkeys(range(start, start + line.cell_len), "")
            page[down][start] = line
    columns = (range(max(row, default=-1) + 1) for row in page.values())
    return [
        Line.assemble(*[row.get(x, " ") for x in across]).stripped()
        for row, across in zip(page.values(), columns, strict=True)
    ]


def _cell(spot: Spot, pen: Pen) -> list[Line]:
    """Draw a spot: its piece if it has just one, or else its name above what it holds."""
    name, held = Line(_turned_name(spot, pen), "dim"), pen.joined(spot.things)
    if len(spot.things) == 1 and isinstance(spot.things[0], Piece):
        return [held + pen.turn(spot.rotate)]
    return [line for line in (name, held) if line] or [Line(".")]


def _pieces_in_words(spots: Sequence[Spot], pen: Pen) -> list[Line]:
    places: dict[int, list[str]] = {}
    for spot in filter(_name, spots):
        owners = Counter(thing.seat for thing in spot.walk() if isinstance(thing, Piece))
        is_stack = any(isinstance(thing, Stack) for thing in spot.things)
        for seat, count in owners.items():
            if seat is not None:
                times = f" x{count}" if count > 1 or is_stack else ""
                places.setdefault(seat, []).append(_name(spot) + times)
    return [
        Line.assemble(Line(pen.players[seat].name, pen.style(seat)), ": ", ", ".join(places[seat]))
        for seat in sorted(places)
    ]


def _name(spot: Spot) -> str:
    return str(spot.label) or spot.pick or ""


def _turned_name(spot: Spot, pen: Pen, blank: str = "") -> str:
    name = _name(spot) or blank
    return turned(name, spot.rotate) or (name + pen.turn(spot.rotate)).strip()


def coordinates(place: Spot | Link) -> str:
    points = [(place.x, place.y)] if isinstance(place, Spot) else [place.start, place.end]
    return "-".join(f"({x:g}, {y:g})" for x, y in points)


def _padded(cell: Line) -> Line:
    room = CELL - cell.cell_len
    return Line.assemble(" " * min(room, 1), cell, " " * (room - 1))
