"""A scene as lines of ASCII. Colour only repeats what letters and names already say."""

from rich.text import Text as Line

from boardgame.scene import (
    Card,
    Column,
    Die,
    Grid,
    Panel,
    Piece,
    Row,
    Square,
    Text,
    Thing,
    Tower,
)
from boardgame_cli.table.colours import COLOURS
from boardgame_cli.table.sitting import Sitting

MARKS = {"": ".", "star": "*", "goal": "@", "up": "^", "down": "v", "left": "<", "right": ">"}
STYLES = {"plain": "", "strong": "bold", "faint": "dim"}
MOST_DICE_SPELT_OUT = 8
CELL = 4


class Drawing:
    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.match = sitting.match

    def table(self, viewer: int | None) -> list[Line]:
        """The scene, and under it the players, with an arrow at those who may move."""
        scene = self.sitting.scene(viewer)
        lettered = any(isinstance(thing, Piece | Square) for thing in scene.walk())
        lines = self.lines(scene)
        for seat, status in enumerate(self.sitting.statuses(scene)):
            name = self.sitting.names[seat]
            label = f"{name} ({self.sitting.letters[seat]})" if lettered else name
            arrow = "-> " if seat in self.match.active else "   "
            lines.append(Line.assemble(arrow, (label, self.style(seat)), status and f": {status}"))
        return lines

    def lines(self, thing: Thing) -> list[Line]:
        match thing:
            case Grid():
                return self.grid(thing)
            case Panel(title, things):
                head = Line(f"{title}: " if title else "", f"bold {self.style(thing.seat)}")
                if all(map(_fits_a_line, things)):
                    return [Line.assemble(head, self.joined(things))]
                return [head, *(Line("  ") + line for line in self.lines(Column(things)))]
            case Column(things) | Row(things) if not _fits_a_line(thing):
                return [line for inner in things for line in self.lines(inner)]
        line = self.inline(thing)
        return [line] if line else []

    def joined(self, things: tuple[Thing, ...]) -> Line:
        line = Line()
        for thing in things:
            if piece := self.inline(thing):
                line += (" | " if isinstance(thing, Row) else " ") if line else ""
                line += piece
        return line

    def inline(self, thing: Thing) -> Line:
        style = self.style(thing.seat)
        match thing:
            case Row(things):
                return self.joined(things)
            case Text(text):
                return Line.assemble((str(text), f"{style} {STYLES[thing.style]}"))
            case Card(text):
                return Line.assemble((f"[{'?' if text is None else text}]", style))
            case Die():
                return Line.assemble((self.dice(thing), style))
            case Piece(label):
                return Line.assemble((self.letter(thing.seat) + label, f"bold {style}"))
            case Tower(things):
                return Line.assemble("[", self.joined(things), "]")
        return Line()  # a Status stands by its player, and a Button's move is listed anyway

    def dice(self, die: Die) -> str:
        face = "?" if die.face is None else die.face
        one = f"({face})" if die.seat is None else f"[{face}]"
        if not die.small:
            return one * die.count if die.count <= MOST_DICE_SPELT_OUT else f"{one}x{die.count}"
        say = self.sitting.language.say
        owner = say("neutral") if die.seat is None else self.sitting.names[die.seat]
        return f"{owner} {one}x{die.count}"

    def grid(self, grid: Grid) -> list[Line]:
        """A square too full for its cell shows its first piece, and is spelt out below."""
        cells = [[Line(" " * CELL)] * grid.columns for _ in range(grid.rows)]
        footnotes = []
        for square in grid.things:
            assert isinstance(square, Square)
            if square.width * square.height > 1 and not square.things:
                self.frame(square, cells)
                continue
            cell = self.joined(square.things) or self.mark(square)
            if cell.cell_len > CELL or len(square.things) > 1:
                whole, first = cell, square.things[0]
                if isinstance(first, Tower):
                    cell = Line.assemble("[", self.joined(first.things[:1]), "]")
                else:
                    cell = self.inline(first)[: CELL - 1] + "+"
                footnotes.append(Line.assemble(cell, " = ", whole))
            cell.truncate(CELL)
            cells[square.row][square.column] = _padded(cell)
        rows = [Line().join(row) for row in cells]
        for row in rows:
            row.rstrip()
        return rows + footnotes

    def frame(self, square: Square, cells: list[list[Line]]) -> None:
        """A large square shows as its four corners, with its owner's letter."""
        corner = Line.assemble((self.letter(square.seat).lower() or "+", self.style(square.seat)))
        for row in (square.row, square.row + square.height - 1):
            for column in (square.column, square.column + square.width - 1):
                cells[row][column] = _padded(corner)

    def mark(self, square: Square) -> Line:
        text = self.letter(square.seat).lower() + MARKS[square.mark]
        return Line.assemble((text, self.style(square.seat)))

    def letter(self, seat: int | None) -> str:
        return "" if seat is None else self.sitting.letters[seat]

    def style(self, seat: int | None) -> str:
        return "" if seat is None else COLOURS[self.sitting.colours[seat]][1]


def _fits_a_line(thing: Thing) -> bool:
    return not any(isinstance(inner, Panel | Grid | Column) for inner in thing.walk())


def _padded(cell: Line) -> Line:
    room = CELL - cell.cell_len
    return Line.assemble(" " * min(room, 1), cell, " " * (room - 1))
