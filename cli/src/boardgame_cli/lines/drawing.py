"""A scene as lines of ASCII. Colour only repeats what letters and names already say."""

from rich.text import Text as Line

from boardgame.hosting.position import Position
from boardgame.languages.language import Language
from boardgame.scene import (
    Button,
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

SHADES = {"purple": "magenta", "orange": "dark_orange", "pink": "hot_pink"}  # as Rich names them
MARKS = {"": ".", "star": "*", "goal": "@", "up": "^", "down": "v", "left": "<", "right": ">"}
STYLES = {"plain": "", "strong": "bold", "faint": "dim"}
MOST_DICE_DRAWN = 8
CELL = 4


class Drawing:
    def __init__(self, position: Position, language: Language) -> None:
        self.scene, self.players, self.language = position.scene, position.players, language

    def table(self) -> list[Line]:
        """The scene, and under it the players, with an arrow at those who may move."""
        lettered = any(isinstance(thing, Piece | Square) for thing in self.scene.walk())
        lines = self.lines(self.scene)
        for seat, player in enumerate(self.players):
            label = f"{player.name} ({player.letter})" if lettered else player.name
            arrow, status = (
                "-> " if player.active else "   ",
                player.status and f": {player.status}",
            )
            lines.append(Line.assemble(arrow, (label, self.style(seat)), status))
        return lines

    def lines(self, thing: Thing) -> list[Line]:
        """Draw a thing of any kind."""
        style = self.style(thing.seat)
        match thing:
            case Grid():
                return self.grid(thing)
            case Panel(title, things):
                head = Line(f"{title}: " if title else "", f"bold {style}")
                if all(map(_fits_a_line, things)):
                    return [Line.assemble(head, self.joined(things))]
                return [head, *(Line("  ") + line for line in self.lines(Column(things)))]
            case Column(things) | Row(things) if not _fits_a_line(thing):
                return [line for inner in things for line in self.lines(inner)]
            case Row(things):
                line = self.joined(things)
            case Text(text):
                line = Line.assemble((str(text), f"{style} {STYLES[thing.style]}"))
            case Button(text):
                line = Line.assemble((f"<{text}>", style))
            case Card(text):
                line = Line.assemble((f"[{'?' if text is None else text}]", style))
            case Die():
                line = Line.assemble((self.dice(thing), style))
            case Piece(label):
                line = Line.assemble((self.letter(thing.seat) + label, f"bold {style}"))
            case Tower(things):
                line = Line.assemble("[", self.joined(things), "]")
            case _:
                raise NotImplementedError(f"the line mode cannot draw a {type(thing).__name__}")
        return [line] if line else []

    def joined(self, things: tuple[Thing, ...]) -> Line:
        line = Line()
        for thing in things:
            for part in self.lines(thing):
                line += (" | " if isinstance(thing, Row) else " ") if line else ""
                line += part
        return line

    def dice(self, die: Die) -> str:
        face = "?" if die.face is None else die.face
        one = f"({face})" if die.seat is None else f"[{face}]"
        if not die.small:
            return one * die.count if die.count <= MOST_DICE_DRAWN else f"{one}x{die.count}"
        owner = self.language.say("neutral") if die.seat is None else self.players[die.seat].name
        return f"{owner} {one}x{die.count}"

    def grid(self, grid: Grid) -> list[Line]:
        """A square too full for its cell shows its first piece, and is spelt out below."""
        cells = [[Line(" " * CELL)] * grid.columns for _ in range(grid.rows)]
        footnotes = []
        for square in grid.things:
            assert isinstance(square, Square)
            if square.width * square.height > 1 and not square.things:
                self.border(square, cells)
                continue
            cell = self.joined(square.things) or self.mark(square)
            if cell.cell_len > CELL or len(square.things) > 1:
                whole, first = cell, square.things[0]
                if isinstance(first, Tower):
                    cell = Line.assemble("[", self.joined(first.things[:1]), "]")
                else:
                    cell = self.joined((first,))[: CELL - 1] + "+"
                footnotes.append(Line.assemble(cell, " = ", whole))
            cell.truncate(CELL)
            cells[square.row][square.column] = _padded(cell)
        rows = [Line().join(row) for row in cells]
        for row in rows:
            row.rstrip()
        return rows + footnotes

    def border(self, square: Square, cells: list[list[Line]]) -> None:
        """A large square shows as its four corners, with its owner's letter."""
        corner = Line.assemble((self.letter(square.seat).lower() or "+", self.style(square.seat)))
        for row in (square.row, square.row + square.height - 1):
            for column in (square.column, square.column + square.width - 1):
                cells[row][column] = _padded(corner)

    def mark(self, square: Square) -> Line:
        text = self.letter(square.seat).lower() + MARKS[square.mark]
        return Line.assemble((text, self.style(square.seat)))

    def letter(self, seat: int | None) -> str:
        return "" if seat is None else self.players[seat].letter

    def style(self, seat: int | None) -> str:
        colour = "" if seat is None else self.players[seat].colour
        return SHADES.get(colour, colour)


def _fits_a_line(thing: Thing) -> bool:
    return not any(isinstance(inner, Panel | Grid | Column) for inner in thing.walk())


def _padded(cell: Line) -> Line:
    room = CELL - cell.cell_len
    return Line.assemble(" " * min(room, 1), cell, " " * (room - 1))
