"""A scene as lines of ASCII. Colour only repeats what letters and names already say."""

from itertools import groupby, zip_longest

from attrs import evolve

from boardgame.hosting.move_steps import last_word
from boardgame.hosting.position import Position
from boardgame.hosting.text.boards import grid_lines, map_lines
from boardgame.hosting.text.line import Line
from boardgame.hosting.text.turning import turn_card, turn_piece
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
LONGEST_LINE = 80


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
            lines.append(Line.assemble(arrow, Line(label, self.style(seat)), status))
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
            case Row(things) | Hand(things) if self.is_long_list_of_cards(things):
                return [line for inner in things for line in self.lines(inner)]
            case Row(things) | Hand(things):
                line = self.joined(tuple(map(_with_its_word, things)))
            case Text(text):
                line = Line(str(text), f"{style} {STYLES[thing.style]}")
            case Button(text):
                line = Line(f"<{text}>" if self.can_press(thing) else "", style)
            case Card():
                line = Line(self.card(thing), style)
            case Die():
                line = Line(self.dice(thing), style)
            case Piece():
                words = self.piece(thing, self.letter(thing.seat), "o")
                line = Line(words, f"bold {style}")
            case Stack(things):
                line = self.stack(things)
            case Tower(things):
                line = Line.assemble("[", self.joined(things), "]")
            case _:
                raise NotImplementedError(f"the line mode cannot draw a {type(thing).__name__}")
        return [line] if line else []

    def can_press(self, button: Button) -> bool:
        if button.pick:
            return last_word(button.pick) in self.offered
        return button.move is None or button.move in self.legal

    def joined(self, things: tuple[Thing, ...]) -> Line:
        parts: list[Line | str] = []
        for thing in things:
            for part in self.lines(thing):
                parts += [" | " if isinstance(thing, Row) else " ", part] if any(parts) else [part]
        return parts[0] if len(parts) == 1 and isinstance(parts[0], Line) else Line.assemble(*parts)

    def is_long_list_of_cards(self, things: tuple[Thing, ...]) -> bool:
        """Return whether they are cards with titles, which would overrun one line."""
        are_titled = all(isinstance(thing, Card) and thing.title for thing in things)
        return are_titled and self.joined(things).cell_len > LONGEST_LINE

    def card(self, card: Card) -> str:
        card = turn_card(card)
        face = f"{card.icon} {card.title}".strip()
        words = "?" if card.text is None else ": ".join(filter(None, [face, str(card.text)]))
        heap = "" if card.count is None else f"x{card.count}"
        return f"[{words}]{'*' * card.marked}{heap}{self.turn(card.rotate)}"

    def piece(self, piece: Piece, letter: str = "", blank: str = "") -> str:
        piece = turn_piece(piece)
        return (letter + piece.icon + piece.label or blank) + self.turn(piece.rotate)

    def turn(self, degrees: float) -> str:
        """Return the words that follow a thing which is turned."""
        if not degrees % 360:
            return ""
        return " " + self.language.say("(turned {degrees}°)", degrees=f"{degrees % 360:g}")

    def dice(self, die: Die) -> str:
        face = face_text(die)
        one = f"({face})" if die.seat is None else f"[{face}]"
        one += "*" * (die.marked or die.picked)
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
                gap = " " * (width - cell.cell_len)
                row[column] = Line.assemble(gap, cell) if column else cell + gap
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


def face_text(die: Die) -> str:
    return "?" if die.face is None else str(die.face)


def _with_its_word(thing: Thing) -> Thing:
    """Put the word to type after a loose sign that can be picked, since the sign does not say."""
    if isinstance(thing, Piece) and thing.bare and thing.pick:
        return Row([evolve(thing, pick=None), Text(f"<{thing.pick}>")])
    return thing


def _fits_a_line(thing: Thing) -> bool:
    return not any(isinstance(inner, Panel | Grid | Map | Sheet | Column) for inner in thing.walk())
