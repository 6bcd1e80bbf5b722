"""A map: its ground, its links, its spots, and what they hold."""

from collections.abc import Collection, Sequence
from itertools import product
from math import floor

from rich.cells import cell_len
from textual.geometry import Region

from boardgame.hosting.text.turning import arrow, with_turn
from boardgame.scene import Card, Die, Link, Map, Piece, Spot, Stack
from boardgame_cli.screen.drawing import cards, grounds, inks, pieces
from boardgame_cli.screen.drawing.fitting import Plan
from boardgame_cli.screen.drawing.inks import BLACK, GOLD, Ink, block, mix
from boardgame_cli.screen.drawing.links import FALLING, RISING, band, draw_links
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.places import Place
from boardgame_cli.screen.drawing.shapes import Band, Outline
from boardgame_cli.screen.drawing.sketch import Cell, Picture, Sketch, Target, label, shorten

MOST_BLINKING = 12  # with more spots lit than this, none blinks
MOST_CAPTIONS = 100  # a map with more spots than this does not name its dots
SMALLEST_DISC = 7  # in a narrower hex, a piece colours the whole of it


def draw_map(board: Map, plan: Plan, look: Look, marks: Collection[object]) -> Sketch:
    return _MapPainter(board, plan, look, marks).draw()


def _needs_caption(spot: Spot, outline: Outline, room: Region) -> bool:
    """Whether a seat's empty place for a card is too narrow for its name."""
    is_narrow = cell_len(str(spot.label)) > room.width - 2
    return is_narrow and spot.seat is not None and _is_for_a_card(spot, outline)


def _is_for_a_card(spot: Spot, outline: Outline) -> bool:
    """Return whether a spot holds cards, or is a player's empty place that is card-shaped."""
    if spot.things:
        return spot.shape == "square" and all(isinstance(thing, Card) for thing in spot.things)
    return spot.seat is not None and _is_large(outline) and outline.height < outline.width


def _extent(drawn: Sketch) -> Region:
    return Region.from_union([Region(x, y, part.width, part.height) for x, y, part in drawn.parts])


def _is_large(outline: Outline) -> bool:
    return outline.shape == "square" and outline.width >= 5 and outline.height >= 3


class _MapPainter:
    def __init__(self, board: Map, plan: Plan, look: Look, marks: Collection[object]) -> None:
        self.board, self.plan, self.look, self.marks = board, plan, look, marks
        self.spots = [thing for thing in board.things if isinstance(thing, Spot)]
        self.ground = inks.DARK_WOOD if plan.has_hexes else inks.WOOD
        self.ground = inks.GROUNDS[board.tint] if board.tint else self.ground
        self.whole = Sketch(plan.across.length, plan.down.length, locate=plan.cell)
        left, top = board.origin
        if left < 0 < left + board.width and top < 0 < top + board.height:
            self.whole.pivot = plan.cell((0, 0))
        self.targets = [look.target(spot) for spot in self.spots]
        self.has_many_lit = sum(bool(look.state(target)) for target in self.targets) > MOST_BLINKING

    def draw(self) -> Sketch:
        plan, whole = self.plan, self.whole
        each = list(zip(self.spots, plan.outlines, plan.boxes, self.targets, strict=True))
        colours = tuple(self._colour(spot, outline, target) for spot, outline, _, target in each)
        whole.picture = self._picture(colours)
        clicks = [self._click(spot, target) for spot, _, _, target in each]
        for box, click in zip(plan.boxes, clicks, strict=True):
            self._widen_click_area(box, click)
        if plan.links:
            links = [thing for thing in self.board.things if isinstance(thing, Link)]
            draw_links(whole, links, plan, self.look, self.ground, self._covered(colours))
        held = []
        for (spot, outline, box, target), colour, click in zip(each, colours, clicks, strict=True):
            part = Sketch(box.width, box.height, target=click)
            whole.put(box.x, box.y, part)
            place = Place(self.look, target, colour or self.ground, self._mark(spot))
            room = self._decorate(part, spot, outline, place)
            if any(getattr(thing, "things", True) for thing in spot.things):
                drawn = self._draw_contents(spot, outline, room, place)
                drawn.spot = spot.x, spot.y
                held.append((box.x + room.x, box.y + room.y, drawn))
                if spot.label and isinstance(spot.things[0], Card):
                    self._caption(spot, box, _extent(drawn).translate(box.offset), place.mark)
            elif not self._shows_ghost(spot, target):
                self._draw_empty(part, spot, outline, room, place)
                if _needs_caption(spot, outline, room):
                    self._caption(spot, box, room.translate(box.offset), "")
            if spot.ghost and self._shows_ghost(spot, target):
                ghost = place.ghost(spot.ghost, room.width, room.height)
                held.append((box.x + room.x, box.y + room.y, ghost))
            if turn := self._turn(spot, outline, room):
                held.append((box.x, box.y, label(turn, Ink(inks.readable(place.ground)))))
            if spot.label and spot.shape == "circle" and not colour and len(each) <= MOST_CAPTIONS:
                self._name_dot(spot, box)
        whole.parts += held
        return whole

    def _shows_ghost(self, spot: Spot, target: Target | None) -> bool:
        return spot.ghost is not None and self.look.is_picked(target)

    def _turn(self, spot: Spot, outline: Outline, room: Region) -> str:
        """Return the arrow for a turned spot's corner, unless its name shows the turn."""
        is_named = (
            spot.rotate and not spot.things and spot.label and self._name(spot, outline, room)
        )
        return "" if is_named else arrow(spot.rotate)

    def _picture(self, colours: Sequence[str | None]) -> Picture:
        spots = zip(self.plan.outlines, colours, strict=True)
        layers: list[tuple[Outline | Band, str]] = []
        for thing in self.board.things:
            if isinstance(thing, Link):
                shape, colour = band(thing, self.plan, self.look), self.look.body(thing)
                layers += [(shape, colour)] if shape else []
            else:
                outline, ground = next(spots)
                layers += [(outline, ground)] if ground else []
        paint = grounds.picture if self.look.coloured else grounds.hatching
        shapes, shades = tuple(shape for shape, _ in layers), (colour for _, colour in layers)
        return paint((self.whole.width, self.whole.height), shapes, (*shades, self.ground))

    def _covered(self, colours: Sequence[str | None]) -> dict[Cell, int]:
        """Return, for each cell of a painted spot, how many links lie beneath that spot."""
        covered: dict[Cell, int] = {}
        spots, links = zip(self.plan.boxes, colours, strict=True), 0
        for thing in self.board.things:
            if isinstance(thing, Link):
                links += 1
                continue
            box, colour = next(spots)
            if colour and links:
                covered |= dict.fromkeys(product(box.column_range, box.line_range), links)
        return covered

    def _mark(self, spot: Spot) -> str:
        """Return the sign for a spot where the last move ended or began, if it is one."""
        signs = (pieces.ARRIVED, pieces.LEFT)
        return next((sign for sign in signs if (sign, spot.x, spot.y) in self.marks), "")

    def _state(self, target: Target | None) -> State:
        state = self.look.state(target)
        return State.READY if state == State.LIT and self.has_many_lit else state

    def _click(self, spot: Spot, target: Target | None) -> Target | None:
        """Return what a click on a spot does. A spot that is not lit passes it to its contents."""
        if self.look.state(target):
            return target
        return self.look.target(*spot.walk()) or self.look.refusal(*spot.walk())

    def _widen_click_area(self, box: Region, click: Target | None) -> None:
        """Let a small spot take clicks as far as half way to the next spot."""
        across = floor(min(self.plan.across.pitch, box.width + 6) - box.width) // 2
        down = floor(min(self.plan.down.pitch, box.height + 2) - box.height) // 2
        if click and max(across, down) > 0:
            zone = box.grow((max(down, 0), max(across, 0)) * 2)
            self.whole.put(zone.x, zone.y, Sketch(zone.width, zone.height, target=click))

    def _filling_piece(self, spot: Spot, outline: Outline) -> Piece | None:
        """Return the piece that colours a whole hex: a plain stone, or any in a small hex."""
        if outline.is_hex and len(spot.things) == 1 and isinstance(piece := spot.things[0], Piece):
            is_stone = not (spot.tint or piece.label or piece.icon) and piece.key is None
            return piece if (is_stone or outline.width < SMALLEST_DISC) and not piece.bare else None
        return None

    def _colour(self, spot: Spot, outline: Outline, target: Target | None) -> str | None:
        """Return a spot's ground colour, or `None` if its shape is not painted."""
        look, state = self.look, self._state(target)
        if not look.coloured:
            return inks.GROUNDS[spot.tint or "white"] if outline.is_point else None
        if piece := self._filling_piece(spot, outline):
            state = self._state(look.target(piece, spot))
            return mix(
                str(pieces.body_ink(piece, look, state).ground), BLACK, self._shade(outline) / 16
            )
        if spot.shape == "circle" and (outline.width < 3 or not self._is_tile(spot, outline)):
            return None
        if not spot.tint and _is_for_a_card(spot, outline):
            return None
        if state >= State.POINTED and (outline.is_point or not spot.things):
            return inks.AMBER if state == State.POINTED else GOLD
        if spot.tint:
            colour = mix(inks.GROUNDS[spot.tint], BLACK, self._shade(outline) / 14)
        elif outline.is_hex and spot.seat is not None:
            colour = mix(look.colour(spot.seat), BLACK, 0.35)
        elif outline.is_hex:
            colour = inks.TILES[self._shade(outline)]
        else:
            colour = mix(
                self.ground, BLACK, 0.3 if outline.is_point else 0.16 + self._shade(outline) / 12
            )
        return mix(colour, GOLD, 0.45) if state == State.LIT and not spot.things else colour

    def _is_tile(self, spot: Spot, outline: Outline) -> bool:
        """Return whether a circle is painted. It is not if a piece hides it or it is only a dot."""
        if any(isinstance(t, Piece) and not t.bare for t in spot.things) and outline.width < 20:
            return False
        return bool(spot.tint) or not self.plan.links or outline.width > 13

    def _shade(self, outline: Outline) -> int:
        """Return a shade from 0 to 2, chosen so that neighbouring tiles differ."""
        across, down = self.plan.across.pitch, self.plan.down.pitch
        if outline.is_hex:
            along, pitch = (outline.x, across) if outline.shape == "hex" else (outline.y, down)
            return floor(along / pitch + 0.3) % 3 if pitch else 0
        if outline.shape == "square" and 0 in (across - outline.width, down - outline.height):
            column = (outline.x - self.plan.across.offset) / outline.width
            row = (outline.y - self.plan.down.offset) / outline.height
            return (floor(column + 0.26) + floor(row + 0.26)) % 2
        return 0

    def _decorate(self, part: Sketch, spot: Spot, outline: Outline, place: Place) -> Region:
        """Draw a spot's label and edge, and return the cells that are left for its contents."""
        look, room, words = self.look, Region(0, 0, part.width, part.height), str(spot.label)
        if outline.is_point:
            if not (words and part.height > 3 and cell_len(words) <= part.width):
                return room
            is_up = outline.shape == "point-up"
            base = Sketch(part.width, 1, Ink(ground=mix(self.ground, BLACK, 0.55)))
            ink = Ink(inks.legible(inks.LINEN, mix(self.ground, BLACK, 0.55)))
            part.put(0, (part.height - 1) * is_up, base.centre(0, words, ink))
            return Region(0, int(not is_up), part.width, part.height - 1)
        if outline.shape == "hex" and not look.coloured and round(self.plan.down.pitch, 1) == 2:
            self._edge_hex(outline.box())
            return Region(0, 0, part.width - 1, 1)
        if spot.things and isinstance(spot.things[0], Die) and part.height == 2:
            return Region(0, -(outline.y > self.whole.height / 2), part.width, 3)  # for its pips
        is_edged = _is_for_a_card(spot, outline) or (
            not look.coloured and _is_large(outline) and bool(spot.label or spot.pick)
        )
        if is_edged and not spot.things:
            edge = Sketch(part.width, part.height)
            if _is_for_a_card(spot, outline):
                edge.height = min(part.height, cards.TALLEST)
                edge.width = min(part.width, 2 * edge.height - 1)
            edge.border(Ink(look.colour(spot.seat), faint=True))
            x, y = (part.width - edge.width) // 2, (part.height - edge.height) // 2
            room = Region(x, y, edge.width, edge.height)
            part.put(room.x, room.y, edge)
        return room

    def _edge_hex(self, box: Region) -> None:
        x, half, quarter = box.x + (box.width - 2) // 2, box.width // 2, box.width // 4
        for side, above, below in ((-1, RISING, FALLING), (1, FALLING, RISING)):
            self.whole.write(x + side * half, box.y, "│", inks.FAINT)
            self.whole.write(x + side * quarter, box.y - 1, above, inks.FAINT)
            self.whole.write(x + side * quarter, box.y + 1, below, inks.FAINT)

    def _name_dot(self, spot: Spot, box: Region) -> None:
        """Label a dot. A name that moves use, such as d6, is faint and shows only when empty."""
        if spot.label != spot.pick:
            self._caption(spot, box, box, "")
        elif not spot.things and box.height > 2 and cell_len(str(spot.label)) <= box.width // 2:
            x, y = self.plan.cell((spot.x, spot.y))
            self.whole.write(
                x + 1, y - 1, str(spot.label), Ink(inks.faded(self.ground), faint=True)
            )

    def _caption(self, spot: Spot, box: Region, card: Region, mark: str) -> None:
        """Write a spot's label below it, above it or beside it, wherever there is room first."""
        colour = inks.legible(self.look.colour(spot.seat, inks.readable(self.ground)), self.ground)
        caption = label(shorten(str(spot.label), box.width + 4), Ink(colour, bold=True))
        width, middle = caption.width + 2, card.y + card.height // 2
        x = card.x + (card.width - width) // 2 + 1
        others = [other for other in self.plan.boxes if not other.contains_region(box)]
        inside = Region(0, 0, self.whole.width, self.whole.height)
        beside = (card.right + 1, middle), (card.x - width, middle)
        for left, top in ((x, card.bottom), (x, card.y - 1), *beside):
            line = Region(left, top, width, 1)
            if inside.contains_region(line) and not any(
                map(line.grow((1, 0, 1, 0)).overlaps, others)
            ):
                self.whole.put(left, top, caption).write(left + width - 1, top, mark, Ink(colour))
                return

    def _draw_contents(self, spot: Spot, outline: Outline, room: Region, place: Place) -> Sketch:
        look, width, height = self.look, room.width, room.height
        piece = self._filling_piece(spot, outline)
        if piece and look.coloured:
            left, right = pieces.signs(look, look.target(piece, spot), place.mark)
            words = left + pieces.tag(piece, look, max(width - 2, 1)) + right
            part = Sketch(width, height)
            part.centre(floor(outline.y) - outline.box().y, words[:width], block(place.ground))
            return part
        if outline.is_point and all(isinstance(thing, Piece) for thing in spot.things):
            towards = "up" if outline.shape == "point-up" else "down"
            return place.holding([Stack(spot.things, towards=towards)], width, height)  # type: ignore[arg-type]
        if outline.is_hex and width > 4:
            return Sketch(width, height).put(1, 0, place.holding(spot.things, width - 2, height))
        return place.holding(spot.things, width, height)

    def _draw_empty(
        self, part: Sketch, spot: Spot, outline: Outline, room: Region, place: Place
    ) -> None:
        look, state = self.look, self._state(place.target)
        ink = Ink(inks.readable(place.ground), bold=True)
        y = room.y + (room.height - 1) // 2
        if outline.is_point:
            y = room.bottom - 1 if outline.shape == "point-up" else room.y
        is_dot = spot.shape == "circle" and place.ground == self.ground
        if look.is_picked(place.target):
            sign = "▶✓]" if state == State.POINTED else "[✓]"
        elif state == State.POINTED:
            sign = f"▶{pieces.LANDING}◀"
        elif place.mark:
            sign = pieces.LEFT
        elif state and not (self.has_many_lit and outline.is_hex):
            sign = "(●)" if state == State.LIT else "(○)" if is_dot else "○"
        else:
            sign, ink = self._name(spot, outline, room), Ink(inks.faded(place.ground), faint=True)
            if spot.seat is not None and _is_large(outline):
                ink = Ink(inks.legible(look.colour(spot.seat), place.ground), bold=True)
            if is_dot:
                colour = look.body(spot, mix(place.ground, BLACK, 0.7))
                sign, ink = "●", Ink(inks.legible(colour, place.ground))
        if is_dot and state >= State.LIT:
            ink = block(inks.AMBER if state == State.POINTED else GOLD)
        if outline.is_hex:
            y, ink = floor(outline.y) - outline.box().y, ink._replace(ground=place.ground)
        if len(sign) == 3 > part.width:
            sign = sign[1]
        part.write(room.x + (room.width - cell_len(sign)) // 2, y, sign, ink)

    def _name(self, spot: Spot, outline: Outline, room: Region) -> str:
        """Return the faint text of an empty spot."""
        words = str(spot.label) and with_turn(str(spot.label), spot.rotate)
        if outline.is_point or _needs_caption(spot, outline, room):
            return ""
        if _is_large(outline) and spot.seat is not None:
            return shorten(words, room.width - 2)
        if words and cell_len(words) + 2 + 2 * (spot.shape == "hex") <= room.width:
            return words
        if self.look.coloured or _is_large(outline):
            return ""
        return self.look.letter(spot.seat).lower() or "·"
