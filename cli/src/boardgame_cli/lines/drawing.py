"""A scene as lines of ASCII. Colour only repeats what letters and names already say."""

from itertools import groupby, zip_longest

from rich.text import Text as Line

from boardgame.hosting.position import Position
from boardgame.languages.language import Language
from boardgame.scene import (
    Button,
    Card,
    Column,
    Die,
    Grid,
    Hand,
    Link,
    Map,
    Panel,
    Piece,
    Row,
    Sheet,
    Square,
    Stack,
    Text,
    Thing,
    Tower,
)
from boardgame_cli.lines.boards import grid_lines, map_lines
from boardgame_cli.table.text import face_text

# Rich's names for tints. Black and white use the default colour, which shows on any terminal.
SHADES = {
    "purple": "magenta",
    "orange": "dark_orange",
    "pink": "hot_pink",
    "teal": "cyan",
    "brown": "orange4",
    "grey": "dim",
    "black": "",
    "white": "",
}
STYLES = {"plain": "", "strong": "bold", "faint": "dim"}
MOST_DICE_DRAWN = 8


class Drawing:
    def __init__(self, position: Position, language: Language, boards: bool = True) -> None:
        self.boards = boards  # whether grids and maps are drawn
        self.scene, self.players, self.language = position.scene, position.players, language
        self.legal = {move.move for move in position.moves}
        self.offered = set(" ".join(self.legal).replace("+", " ").split())

    def table(self) -> list[Line]:
        """Draw the scene, and under it the players, with an arrow at those who may move."""
        lettered = any(isinstance(thing, Piece | Square | Link) for thing in self.scene.walk())
        lines, lettered = self.lines(self.scene), lettered and self.boards
        for seat, player in enumerate(self.players):
            label = f"{player.name} ({player.letter})" if lettered else player.name
            arrow = "-> " if player.active else "   "
            status = player.status and f": {player.status}"
            lines.append(Line.assemble(arrow, (label, self.style(seat)), status))
        return lines

    def lines(self, thing: Thing) -> list[Line]:
        """Draw a thing of any kind."""
        style = self.style(thing.seat) if thing.tint is None else SHADES.get(thing.tint, thing.tint)
        match thing:
            case Grid() | Map() if not self.boards:
                return []
            case Grid():
                return grid_lines(thing, self)
            case Map():
                return map_lines(thing, self)
            case Sheet():
                return self.sheet(thing)
            case Panel(title, things):
                head = Line(f"{title}: " if title else "", f"bold {style}")
                if all(map(_fits_a_line, things)):
                    return [Line.assemble(head, self.joined(things))]
                return [head, *(Line("  ") + line for line in self.lines(Column(things)))]
            case Column(things) | Row(things) if not _fits_a_line(thing):
                return [line for inner in things for line in self.lines(inner)]
            case Row(things) | Hand(things):
                line = self.joined(things)
            case Text(text):
                line = Line.assemble((str(text), f"{style} {STYLES[thing.style]}"))
            case Button(text):
                line = Line.assemble((f"<{text}>", style))
            case Card(text):
                face = f"{thing.icon} {thing.title}".strip()
                words = "?" if text is None else ": ".join(filter(None, [face, str(text)]))
                line = Line.assemble((f"[{words}]", style))
            case Die():
                line = Line.assemble((self.dice(thing), style))
            case Piece(label):
                line = Line.assemble(
                    (self.letter(thing.seat) + thing.icon + label or "o", f"bold {style}")
                )
            case Stack(things):
                line = self.stack(things)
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
        face = face_text(die)
        one = f"({face})" if die.seat is None else f"[{face}]"
        if not die.small:
            return one * die.count if die.count <= MOST_DICE_DRAWN else f"{one}x{die.count}"
        owner = self.language.say("neutral") if die.seat is None else self.players[die.seat].name
        return f"{owner} {one}x{die.count}"

    def stack(self, pieces: tuple[Thing, ...]) -> Line:
        """Draw a stack. A run of equal pieces is shown once, with its count: "Ax5"."""
        drawn = (self.joined((piece,)) for piece in pieces)
        runs = [list(run) for _, run in groupby(drawn, lambda line: line.plain)]
        return Line(" ").join(run[0] + (f"x{len(run)}" if run[1:] else "") for run in runs)

    def sheet(self, sheet: Sheet) -> list[Line]:
        """Draw a sheet in columns. A cell that can be played is in angle brackets."""
        rows = [[self.cell(cell) for cell in row._inside()] for row in sheet._inside()]
        widths = [
            max(cell.cell_len for cell in column) for column in zip_longest(*rows, fillvalue=Line())
        ]
        for row in rows:
            for column, (cell, width) in enumerate(zip(row, widths, strict=False)):
                cell.align("right" if column else "left", width)
        return [Line("  ").join(row) for row in rows if row]

    def cell(self, thing: Thing) -> Line:
        line = self.joined((thing,))
        is_open = thing.move in self.legal and not isinstance(thing, Button)
        return Line.assemble("<", line, ">") if is_open else line

    def letter(self, seat: int | None) -> str:
        return "" if seat is None else self.players[seat].letter

    def style(self, seat: int | None) -> str:
        colour = "" if seat is None else self.players[seat].colour
        return SHADES.get(colour, colour)


def _fits_a_line(thing: Thing) -> bool:
    return not any(isinstance(inner, Panel | Grid | Map | Sheet | Column) for inner in thing.walk())
