"""A score sheet: ruled paper, folded into two halves if it is too long."""

from collections.abc import Sequence

from rich.cells import cell_len

from boardgame.hosting.text.drawing import face_text
from boardgame.scene import Button, Card, Die, Piece, Row, Sheet, Text, Thing
from boardgame_cli.screen.drawing import cards, inks, pieces
from boardgame_cli.screen.drawing.inks import BLACK, GOLD, IVORY, Ink, block, mix
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.sketch import Sketch, beside, shorten

PAPER, STRIPE, HEAD, PRESSABLE = IVORY, "#e7e2d3", "#3b3630", "#bfe3b4"
NARROWEST, USUAL, WIDEST = 4, 8, 14  # of a column of scores


def draw_sheet(sheet: Sheet, look: Look, room: tuple[int, int]) -> Sketch:
    """Draw a sheet, in two halves if only that fits, and ruled if there are spare rows."""
    (width, height), head = room, int(bool(sheet.header))
    rows = list(enumerate(sheet.rows))
    half = -(-len(rows) // 2)
    if len(rows) + head > height and half > 1:
        widths = _widths(sheet, look, (width - 1) // 2)
        if 2 * sum(widths) < width:
            halves = (
                _Paper(look, widths, 1).draw(sheet, part) for part in (rows[:half], rows[half:])
            )
            return beside(halves, 1)
    pitch = 2 if 2 * len(rows) - 1 + head <= height else 1
    return _Paper(look, _widths(sheet, look, width), pitch).draw(sheet, rows)


def words_of(cell: Thing, look: Look) -> str:
    match cell:
        case Text(text) | Button(text):
            return str(text)
        case Die():
            return f"[{face_text(cell)}]" + f"×{cell.count}" * (cell.count != 1)
        case Card():
            return cards.words_of(cell)
        case Piece():
            return "●" + pieces.tag(cell, look, WIDEST)
    raise NotImplementedError(f"a sheet cannot hold a {type(cell).__name__}")


def _widths(sheet: Sheet, look: Look, room: int) -> list[int]:
    """Return the columns' widths. All scores share one, which seldom changes during play."""
    lines = [[cell_len(words_of(cell, look)) for cell in row.things] for row in sheet.rows]
    heads = [cell_len(words_of(cell, look)) for cell in sheet.header]
    others = max(map(len, [heads, *lines, [0]])) - 1
    first = max((line[0] for line in (heads, *lines) if line), default=0) + 2
    least = max([NARROWEST, *(length + 1 for line in lines for length in line[1:])])
    wanted = max(least + 1, USUAL + room // 50 * 2, min(max(heads[1:], default=0) + 2, WIDEST))
    each = max(min(wanted, (room - first) // max(others, 1)), least)
    return [max(min(first + 2, room - each * others), min(first, 12)), *[each] * others]


class _Paper:
    def __init__(self, look: Look, widths: Sequence[int], pitch: int) -> None:
        self.look, self.widths, self.pitch = look, widths, pitch

    def draw(self, sheet: Sheet, rows: Sequence[tuple[int, Row]]) -> Sketch:
        head, width = int(bool(sheet.header)), sum(self.widths)
        paper = inks.pale(sheet.tint) if sheet.tint else PAPER
        whole = Sketch(width, head + max((len(rows) - 1) * self.pitch + 1, 0), Ink(ground=paper))
        if head:
            whole.put(0, 0, self._line(Row(sheet.header), HEAD, None))
        for place, (number, row) in enumerate(rows):
            ground = mix(paper, STRIPE, place % 2 * (self.pitch == 1))
            ground = inks.pale(row.tint) if row.tint else ground
            y = head + place * self.pitch
            line = self._line(row, ground, number)
            whole.put(0, y, Sketch(width, self.pitch, target=line.target)).put(0, y, line)
            if self.pitch > 1:
                whole.write(0, y + 1, "─" * width, Ink(mix(paper, BLACK, 0.2), faint=True))
        return whole

    def _line(self, row: Row, ground: str, number: int | None) -> Sketch:
        look, own = self.look, self.look.target(row)
        if look.state(look.target(row, *row.things)) >= State.POINTED:
            ground = mix(ground, GOLD, 0.45)
        line, x = Sketch(sum(self.widths), 1, Ink(ground=ground), own or look.refusal(row)), 0
        for column, (cell, width) in enumerate(zip(row.things, self.widths, strict=False)):
            part = self._cell(cell, width, ground, column, number)
            line.put(x, 0, part)
            x += width
        sign = pieces.signs(look, own)[0].replace("[", "✓")
        return line.put(0, 0, Sketch(1, 1).write(0, 0, sign, Ink(inks.readable(ground))))

    def _cell(self, cell: Thing, width: int, ground: str, column: int, row: int | None) -> Sketch:
        look, target, words = self.look, self.look.target(cell), words_of(cell, self.look)
        state, style = look.state(target), getattr(cell, "style", "plain")
        part = Sketch(width, 1, target=target or look.refusal(*cell.walk()))
        colour = inks.faded(ground) if style == "faint" else inks.readable(ground)
        colour = cards.ink_of(cell) if isinstance(cell, Card) else look.body(cell, colour)
        ink = Ink(
            inks.legible(colour, ground),
            bold=style == "strong" or row is None,
            faint=style == "faint",
            underline=row is None and not look.coloured,
        )
        if row is None and cell.seat is not None:
            ink = part.ground = block(look.colour(cell.seat))
            words = words if cell_len(words) <= width else look.letter(cell.seat)
        if state:
            fill = {State.READY: PRESSABLE, State.LIT: mix(PRESSABLE, GOLD, 0.4)}.get(state, GOLD)
            left, right = ("▶", "◀") if state == State.POINTED else ("[", "]")
            right = "✓" if look.is_picked(target) else right
            inner = max(cell_len(words), min(width - 4, 4), 2)
            words, ink = left + words.center(min(inner, width - 2)) + right, block(fill)
        if column:
            return part.centre(0, words, ink)
        return part.write(1, 0, shorten(words, width - 1), ink)
