"""Laying out any tree of things in a given width."""

from collections.abc import Collection, Sequence
from enum import IntEnum
from itertools import count

from rich.cells import cell_len

from boardgame.scene import (
    Button,
    Card,
    Column,
    Die,
    Grid,
    Hand,
    Map,
    Panel,
    Piece,
    Row,
    Sheet,
    Stack,
    Text,
    Thing,
    Tower,
)
from boardgame_cli.screen.drawing import cards, figures, inks
from boardgame_cli.screen.drawing.boards import board
from boardgame_cli.screen.drawing.fitting import fit
from boardgame_cli.screen.drawing.inks import GOLD, MOSS, Ink, block
from boardgame_cli.screen.drawing.look import Look, Size, State
from boardgame_cli.screen.drawing.maps import draw_map
from boardgame_cli.screen.drawing.pieces import ARRIVED, loose_stack, tag, traveller
from boardgame_cli.screen.drawing.sheets import draw_sheet
from boardgame_cli.screen.drawing.signs import bare_piece
from boardgame_cli.screen.drawing.sketch import Sketch, beside, flow, paragraph, stack

MARGIN = 22  # kept beside a board, so that it stays put while dice and buttons come and go
FOLDED_WORTH = 0.8
MOST_BRIEF_ROOM = 24  # more room than this does not make a brief card better than a whole one
NARROWEST_PANEL, WIDE_PANEL = 12, 24


class Detail(IntEnum):
    """A level of detail for a panel's contents. Each level includes those before it."""

    NATURAL = 0
    FULL_WIDTH = 1  # banknotes and heaps of dice take its whole width
    FRAMED = 2  # banknotes are framed
    EACH_DIE = 3  # each die of a heap is shown


class Painter:
    """Draws a scene once. Afterwards `wrapped` tells whether a row had to be broken."""

    def __init__(self, look: Look, size: Size, marks: Collection[object], rows: int | None) -> None:
        """`rows` is the height that a map or a sheet may take. With `None` they are left out."""
        self.look, self.size, self.marks, self.rows = look, size, marks, rows
        self.worth = 1.0  # more for a larger map, and less for a folded sheet
        self.ground = inks.FELT  # under the words that are being drawn
        self.wrapped = False
        self.brief_room = 0  # the cells for text on a brief card, if there is one
        self.needed = 0  # the height before any spare room was given out

    def scene(self, scene: Thing, width: int, height: int) -> Sketch:
        """Draw a whole scene. Spare rows go between its parts, and to panels with moves."""
        things = scene.things if isinstance(scene, Column) and not scene.move else (scene,)
        whole, width = width, width - 2
        parts = [self.draw(thing, whole if isinstance(thing, Map) else width) for thing in things]
        self.needed = sum(part.height for part in parts)
        gaps = max(sum(part.height > 0 for part in parts) - 1, 0)
        gap = int(self.needed + gaps <= height)
        spare = height - self.needed - gap * gaps
        for place, thing in enumerate(things):
            if spare > 0 and isinstance(thing, Row) and takes_spare_rows(thing):
                most = (26 if self.size.roomy else 12) - parts[place].height
                parts[place] = self.panels(thing.things, width, max(min(spare, most), 0))
                break
        if self.rows:
            return _spread(things, parts, whole, height, self.rows)
        return stack(parts, gap, centred=True)

    def draw(self, thing: Thing, width: int, squeeze: int = 0) -> Sketch:
        """Draw a thing of any kind."""
        part = self._figure(thing, width, squeeze)
        inside = thing.walk() if isinstance(thing, Stack | Tower) else [thing]
        part.target = part.target or self.look.refusal(*inside)
        return part

    def _figure(self, thing: Thing, width: int, squeeze: int) -> Sketch:
        look, tall = self.look, min(self.size.tall, 3) if squeeze else self.size.tall
        match thing:
            case Die():
                return figures.dice(thing, look, tall, squeeze)
            case Card() if self.is_large(thing):
                return self.large_card(thing, [thing], width)
            case Card():
                part = figures.card(thing, look, tall)
                part.target = part.target or look.refusal(thing) or cards.reading(thing)
                return part
            case Button():
                return figures.button(thing, look, tall, squeeze)
            case Grid():
                part = board(thing, look, self.size.square, self.marks)
            case Map() | Sheet() if self.rows is None:
                return Sketch()
            case Map():
                plan = fit(thing, width, self.rows or 1, half_rows=look.coloured)
                part = draw_map(thing, plan, look, self.marks)
                self.worth *= (plan.across.scale * plan.down.scale) ** 0.5
            case Sheet():
                part = draw_sheet(thing, look, (width, self.rows or 1))
                self.worth *= FOLDED_WORTH if part.height < len(thing.rows) else 1
            case Hand():
                part = cards.hand(thing, look, self.size.card, width, bool(self.size.brief))
            case Stack():
                return loose_stack(thing, look, width)
            case Text():
                return self.text(thing, width)
            case Piece(bare=True):
                return self.loose_sign(thing)
            case Piece() | Tower():
                return self.loose_piece(thing)
            case Panel():
                return self.panels([thing], width)
            case Column(things):
                part = stack((self.draw(inner, width) for inner in things), centred=True)
            case Row():
                part = self.row(thing, width)
            case _:
                raise NotImplementedError(f"the screen cannot draw a {type(thing).__name__}")
        part.target = look.target(thing)
        return part

    def is_large(self, card: Card) -> bool:
        is_drawn = cards.has_face(card) or cards.is_playing_card(card) or card.count is not None
        return is_drawn and not card.small and (self.size.tall > 1 or self.size.brief > 0)

    def large_card(self, card: Card, among: Sequence[Thing], width: int) -> Sketch:
        """Draw a card at the size that suits all the large cards that it lies among."""
        look, target = self.look, self.look.target(card)
        alike = [thing for thing in among if isinstance(thing, Card) and self.is_large(thing)]
        size = cards.natural_size(alike, self.size.card, width)
        if self.size.brief and cards.has_face(card):
            size = cards.brief_width(alike, width), self.size.brief
            self.brief_room = min(size[0] * (size[1] - 1), MOST_BRIEF_ROOM)
        is_passed_over = not look.state(target) and any(look.state(look.target(c)) for c in alike)
        face = cards.face(card, size, cards.paper_of(look.state(target), is_passed_over))
        whole = figures.captioned(face, look.letter(card.seat), look, target)
        whole.target = target or look.refusal(card) or cards.reading(card)
        return whole

    def text(self, text: Text, width: int) -> Sketch:
        words, look = str(text.text), self.look
        if target := look.target(text):
            return figures.chip(words, look.body(text), look, target)
        is_faint, is_strong = text.style == "faint", text.style == "strong"
        colour = look.colour(text.seat, MOSS if is_faint else GOLD if is_strong else inks.IVORY)
        if text.seat is not None:
            colour = inks.mix(colour, inks.WHITE, 0.3)
        if text.tint:
            colour = inks.legible(inks.BODIES[text.tint], self.ground)
        elif self.ground != inks.FELT:
            colour = inks.legible(colour, self.ground)
        return paragraph(words, width, Ink(colour, bold=is_strong, faint=is_faint))

    def loose_sign(self, piece: Piece) -> Sketch:
        target = self.look.target(piece)
        size = cell_len(tag(piece, self.look, WIDE_PANEL)) + 4, 3 if self.size.roomy else 1
        sign = bare_piece(piece, self.look, target, size, self.ground)
        sign.target = target
        return sign

    def loose_piece(self, thing: Piece | Tower) -> Sketch:
        pieces = [piece for piece in thing.walk() if isinstance(piece, Piece)]
        tags = " ".join("●" * (p.seat is None) + tag(p, self.look, 80) for p in pieces)
        text = f"♜{tags}♜ ×{len(pieces)}" if isinstance(thing, Tower) else tags
        colour, target = self.look.body(thing), self.look.target(*thing.walk())
        chip = figures.chip(text, colour, self.look, target)
        chip.travellers = [traveller(piece) for piece in pieces]
        return chip

    def row(self, row: Row, width: int) -> Sketch:
        things = row.things
        if _are_panels(things):
            return self.panels(things, width) if row.even else self.loose_panels(things, width)
        if len(things) == 2 and isinstance(things[0], Grid | Map) and isinstance(things[1], Column):
            return self.board_and_margin(things[0], things[1], width)
        share = max(width // max(sum(isinstance(thing, Map) for thing in things), 1) - 2, 1)
        for squeeze in range(3):
            parts = [
                self.large_card(thing, things, width)
                if isinstance(thing, Card) and self.is_large(thing)
                else self.draw(thing, share if isinstance(thing, Map) else width, squeeze)
                for thing in things
            ]
            parts = [part for part in parts if part.height]
            is_flat = all(part.height == 1 for part in parts)
            lines = flow(parts, width, 1 if squeeze or is_flat else 2)
            if len(lines) < 2:
                break
        return stack(lines, centred=True)

    def board_and_margin(self, grid: Grid | Map, margin: Column, width: int) -> Sketch:
        room_for_board = width - MARGIN if width > 2 * MARGIN else width
        drawn, least = self.draw(grid, room_for_board), self.size.tall + (self.size.tall > 1)
        if drawn.width + MARGIN <= width:
            part = self.draw(margin, min(width - drawn.width - 2, 2 * MARGIN))
            room = Sketch(max(part.width + 2, MARGIN), max(part.height, drawn.height))
            x, y = (room.width - part.width + 2) // 2, (room.height - part.height) // 2
            return beside([drawn, room.put(x, y, part)])
        part = self.draw(Row(margin.things), width)
        room = Sketch(part.width, max(part.height, least)).put(0, 0, part)
        return stack([drawn, room], gap=int(self.size.tall > 1), centred=True)

    def loose_panels(self, panels: Sequence[Thing], width: int) -> Sketch:
        """Draw panels in a row, each at the size of what it holds."""
        rim, drawn = 2 if self.size.roomy else 0, []
        for panel in panels:
            inner = self.contents(panel, width - rim - 2, Detail.NATURAL).width
            inner = max(inner, NARROWEST_PANEL - 2)
            body = self.contents(panel, inner + 2, Detail.FULL_WIDTH)
            size = max(inner + 2, body.width) + rim, body.height + 1 + rim
            drawn.append(self.panel(panel, body, Sketch(*size)))
        lines = flow(drawn, width)
        self.wrapped |= len(lines) > 1
        return stack(lines, centred=True)

    def panels(self, panels: Sequence[Thing], width: int, extra: int = 0) -> Sketch:
        """Draw panels in a row, all with the same width and height."""
        rim = 2 if self.size.roomy else 0
        least = NARROWEST_PANEL + 3 * rim
        natural = (
            max(self.contents(panel, width - rim, Detail.NATURAL).width for panel in panels) + rim
        )
        for lines in count(1):
            across = -(-len(panels) // lines)
            each = min((width + 1) // across - 1, max(natural + 2, WIDE_PANEL))
            if each < least and across > 1:
                continue
            bodies = [self.contents(panel, each - rim, Detail.FULL_WIDTH) for panel in panels]
            widest = max(body.width for body in bodies) + rim
            if widest <= each or across == 1:
                break
        self.wrapped |= lines > 1
        height = max(body.height for body in bodies) + 1 + rim + extra // lines
        for detail in (Detail.EACH_DIE, Detail.FRAMED) if extra and rim else ():
            detailed = [self.contents(panel, each - rim, detail) for panel in panels]
            if all(body.height + 1 + rim <= height for body in detailed):
                bodies = detailed
                break
        drawn = [
            self.panel(panel, body, Sketch(max(each, widest), height))
            for panel, body in zip(panels, bodies, strict=True)
        ]
        rows = (beside(drawn[at : at + across], 1) for at in range(0, len(drawn), across))
        return stack(rows, centred=True)

    def contents(self, panel: Thing, width: int, detail: Detail) -> Sketch:
        assert isinstance(panel, Panel)
        parts, outer = [], self.ground
        self.ground = _panel_ground(panel) if panel.tint else outer
        for thing in panel.things:
            if detail and isinstance(thing, Card) and thing.banknote:
                parts.append(
                    figures.card(thing, self.look, 5 if detail >= Detail.FRAMED else 1, width)
                )
            elif detail and isinstance(thing, Row) and _is_heap_line(thing):
                parts.append(self.heap_line(thing, width, each_die=detail == Detail.EACH_DIE))
            else:
                parts.append(self.draw(thing, width))
        body, self.ground = stack(parts, centred=True), outer
        if not detail:
            body.width = max(body.width, cell_len(str(panel.text)) + 2)
        return body

    def heap_line(self, row: Row, width: int, each_die: bool) -> Sketch:
        """Draw a heap of dice at the left, and the words about it at the right."""
        heap, *words = (self.draw(thing, width, int(width < 16)) for thing in row.things)
        die, text, look = row.things[0], beside(words, 1), self.look
        assert isinstance(die, Die)
        if heap.width + text.width > width:
            return stack([heap, text])
        line = Sketch(width, max(text.height, 1)).put(width - text.width, 0, text)
        if not each_die or die.move or die.count > figures.MOST_DICE_DRAWN:
            return line.put(0, 0, heap)
        name, times = "" if die.seat is None else look.players[die.seat].name, f"×{die.count}"
        fitting = (w for w in (f"{name} {times}", name) if cell_len(w) + text.width < width)
        owner = next(fitting, f"{look.letter(die.seat)} {times}")
        line.write(0, 0, owner.strip(), look.name_ink(die.seat))
        one = figures.chip(str(die.face or "?"), look.colour(die.seat), look, None)
        return stack([line, *flow([one] * die.count, width)])

    def panel(self, panel: Thing, body: Sketch, whole: Sketch) -> Sketch:
        assert isinstance(panel, Panel)
        whole.ground, whole.target = Ink(ground=_panel_ground(panel)), self.look.target(panel)
        state, title = self.look.state(whole.target), str(panel.text)
        sign = block(inks.WINE, GOLD) if panel.seat is None else block(self.look.colour(panel.seat))
        if state >= State.LIT:
            sign = block(GOLD if state == State.LIT else inks.WHITE)
        sign = sign._replace(solid=state != State.LIT)
        head = Sketch(whole.width, 1, sign).centre(0, title, sign)
        if state:
            left, right = "▶◀" if state == State.POINTED else "▹◃"
            right = "✓" if self.look.is_picked(whole.target) else right
            head.write(0, 0, left, sign).write(whole.width - 1, 0, right, sign)
        whole.target = whole.target or self.look.refusal(panel)
        if panel.text in self.marks:
            head.write(whole.width - 1, 0, ARRIVED, sign)
        top = 1
        if self.size.roomy:
            whole.border(Ink(sign.ground or GOLD if state >= State.LIT else "#3f7560"))
            top = 2
        return whole.put(0, 0, head).put((whole.width - body.width) // 2, top, body)


def _spread(
    things: Sequence[Thing], parts: Sequence[Sketch], width: int, height: int, rows: int
) -> Sketch:
    """Stack the parts. A map or a sheet is centred in its rows, so later parts never move it."""
    boards = sum(isinstance(thing, Map | Sheet) for thing in things)
    spare = max(height - sum(part.height for part in parts), 0)
    whole = Sketch(max(width, *(part.width for part in parts), 0))
    whole.height = 0 if boards else spare // 2
    for thing, part in zip(things, parts, strict=True):
        slack = max(rows - part.height, 0) * (boards == 1 and isinstance(thing, Map | Sheet))
        x, y = (whole.width - part.width) // 2, min(slack // 2, spare)
        if part.pivot:  # it stays in the middle for as long as the map fits around it
            x = min(max(whole.width // 2 - part.pivot[0], 0), whole.width - part.width)
            y = min(max(rows // 2 - part.pivot[1], 0), slack, spare)
        whole.put(x, whole.height + y, part)
        whole.height += part.height + min(slack, spare)
    whole.height = max(whole.height, height)
    return whole


def _panel_ground(panel: Panel) -> str:
    return inks.mix(inks.GROUNDS[panel.tint], inks.BLACK, 0.45) if panel.tint else inks.BAIZE


def takes_spare_rows(row: Row) -> bool:
    """Return whether it is an even row of panels with moves, which fill up during play."""
    return row.even and _are_panels(row.things) and all(panel.move for panel in row.things)


def _are_panels(things: Sequence[Thing]) -> bool:
    return bool(things) and all(isinstance(thing, Panel) for thing in things)


def _is_heap_line(row: Row) -> bool:
    match row.things:
        case (Die(small=True), *words) if not row.move:
            return all(isinstance(thing, Text) for thing in words)
    return False
