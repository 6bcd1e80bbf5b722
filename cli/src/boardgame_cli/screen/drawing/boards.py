"""A grid: its squares, and the pieces and towers on them."""

from collections.abc import Collection

from rich.cells import cell_len

from boardgame.scene import Card, Die, Grid, Piece, Square, Stack, Text, Thing, Tower
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.inks import BLACK, GOLD, IVORY, LINEN, WHITE, Ink, block, mix
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.pieces import ARRIVED, LANDING, LEFT, tag, traveller
from boardgame_cli.screen.drawing.places import Place
from boardgame_cli.screen.drawing.signs import bare_piece
from boardgame_cli.screen.drawing.sketch import Sketch

MARKS = {"star": "★", "goal": "⌂", "up": "↑", "down": "↓", "left": "←", "right": "→"}
WOODS = ("#ad8c5f", "#8a6240")  # black and white signs both show on these

# By a square's height. The tag is written on the second row, or on the only one.
PIECES = {1: ["▐██"], 2: [" ▟▙ ", "▐██▌"], 3: [" ▄▄▄▄ ", "▐████▌", " ▀▀▀▀ "]}
DISCS = {1: ["▐█▌"], 2: ["▗▄▄▖", "▐██▌"], 3: ["▗▟██▙▖", "██████", "▝▜██▛▘"]}
TOWERS = {1: ["███"], 2: ["▙▟▙▟", "████"], 3: ["▐▙▟▙▟▌", "▐████▌", "▐█▛▜█▌"]}


def board(grid: Grid, look: Look, size: tuple[int, int], marks: Collection[object]) -> Sketch:
    across, down = size
    ground = inks.GROUNDS[grid.tint] if grid.tint else inks.BAIZE
    whole = Sketch(grid.columns * across, grid.rows * down, Ink(ground=ground))
    whole.locate = lambda at: (int((at[0] + 0.5) * across), int((at[1] + 0.5) * down))
    has_signs = any(
        isinstance(thing, Piece) and thing.bare and thing.tint in ("black", "white")
        for square in grid.things
        for thing in square._inside()
    )
    for square in grid.things:
        assert isinstance(square, Square)
        part = Sketch(square.width * across, square.height * down)
        if square.width > 1 and square.height > 1:
            _large_square(part, square, look, size)
        else:
            _paint_square(part, square, look, (square.column, square.row) in marks, has_signs)
        _draw_contents(part, square, look, down, (square.column, square.row) in marks)
        if square.ghost and look.is_picked(look.target(square)):
            place = Place(look, None, str(part.ground and part.ground.ground), "")
            part.put(0, 0, place.ghost(square.ghost, part.width, part.height))
        part.target = part.target or look.refusal(*square.walk())
        whole.put(square.column * across, square.row * down, part)
    return whole


def _large_square(part: Sketch, square: Square, look: Look, size: tuple[int, int]) -> None:
    """Paint a large square as a wall in its owner's colour around a pale middle."""
    colour, (across, down) = look.colour(square.seat, "#7d8590"), size
    part.ground = Ink(ground=inks.GROUNDS[square.tint] if square.tint else mix(colour, BLACK, 0.35))
    if not look.coloured:
        part.border(inks.PLAIN)
    elif min(square.width, square.height) > 3 and not square.tint:
        court = Ink(ground=mix(colour, WHITE, 0.7))
        part.put(across, down, Sketch(part.width - 2 * across, part.height - 2 * down, court))
    if square.seat is not None:
        name = f" {look.players[square.seat].name} "
        part.centre(
            (down - 1) // 2 if look.coloured else 0,
            name,
            Ink(inks.legible(WHITE, str(part.ground.ground)) if square.tint else WHITE, bold=True),
        )
    if square.mark:
        part.centre(part.height // 2, MARKS[square.mark], Ink(BLACK))


def _paint_square(part: Sketch, square: Square, look: Look, marked: bool, has_signs: bool) -> None:
    odd = (square.column + square.row) % 2
    colour = WOODS[odd] if has_signs else LINEN if odd else IVORY
    if square.seat is not None:
        paleness = 0.3 if square.mark == "goal" else 0.5 if odd else 0.6
        colour = mix(look.colour(square.seat), WHITE, paleness)
    colour = inks.GROUNDS[square.tint] if square.tint else colour
    colour = inks.mid_tone(colour) if has_signs else colour
    sign, ink = MARKS.get(square.mark, ""), Ink(mix(colour, inks.readable(colour), 0.6))
    if not look.coloured:
        sign = look.letter(square.seat).lower() + sign or "·"
    state = look.state(look.target(square))
    if look.is_picked(look.target(square)):
        colour, ink = inks.AMBER if state == State.POINTED else GOLD, Ink(BLACK, bold=True)
        sign = "" if square.ghost else "▶✓]" if state == State.POINTED else "[✓]"
    elif _is_landing(square, look) or state == State.POINTED:
        colour, sign, ink = inks.AMBER, LANDING, Ink(BLACK, bold=True)
    elif state:
        colour, sign = (GOLD, "●") if state == State.LIT else (colour, "○")
        ink = Ink(inks.readable(colour), bold=True)
    elif marked:
        sign, ink = LEFT, Ink(inks.readable(colour), bold=True)
    part.ground = Ink(ground=colour)
    if not square.things:
        part.centre((part.height - 1) // 2, sign, ink)


def _is_landing(square: Square, look: Look) -> bool:
    return look.pointed is not None and look.pointed.move in square.ends


def _draw_contents(part: Sketch, square: Square, look: Look, down: int, marked: bool) -> None:
    things = list(square.walk())
    part.target = look.target(*things[1:], square)
    state = look.state(part.target)
    pieces = [thing for thing in things if isinstance(thing, Piece)]
    words = " ".join(str(thing.text) for thing in things if isinstance(thing, Text))
    ground = str(part.ground and part.ground.ground)
    if any(isinstance(thing, Card | Die | Stack) for thing in things):
        own = look.target(square)
        part.target = own if look.state(own) else part.target
        place = Place(look, own, ground, ARRIVED * marked)
        part.put(0, 0, place.holding(square.things, part.width - (part.width > 4), part.height))
    elif len(things) == 2 and pieces and pieces[0].bare:
        mark = LANDING if _is_landing(square, look) else ARRIVED * marked
        size = part.width, part.height
        part.put(0, 0, bare_piece(pieces[0], look, part.target, size, ground, mark))
    elif pieces:
        is_tower = any(isinstance(thing, Tower) for thing in things)
        is_pawn = (pieces[0].label and not pieces[0].icon) or len(pieces) > 1
        shapes = TOWERS if is_tower else PIECES if is_pawn else DISCS
        is_spotlit = state == State.POINTED and down > 1
        if is_spotlit:
            part.ground = Ink(ground=BLACK)
        figure = _figure(shapes[down], pieces, look, State.READY if is_spotlit else state, is_tower)
        figure.travellers = [traveller(piece) for piece in pieces]
        part.put((part.width - figure.width) // 2, (part.height - down) // 2, figure)
        sign = "▶" if state == State.POINTED else "▸" if state else ARRIVED if marked else ""
        sign = "[" if state == State.PICKED else sign
        if _is_landing(square, look):
            sign = LANDING
        if sign and (down > 1 or not pieces[1:] or state or sign == LANDING):
            ink = Ink(GOLD if is_spotlit else inks.readable(ground), bold=True)
            ink = ink if down > 1 else _piece_ink(pieces[0], look, state)
            part.put(0, 0, Sketch(1, 1).write(0, 0, sign, ink))
            if look.is_picked(part.target):
                part.put(part.width - 1, 0, Sketch(1, 1).write(0, 0, "]", ink))
    elif words:
        words = f"▸{words}◂" if state == State.POINTED else words
        words = f"[{words}]" if state == State.PICKED else words
        tint = next(thing.tint for thing in things if isinstance(thing, Text))
        colour = inks.legible(inks.CARD_INKS[tint or "black"], ground)
        part.centre((part.height - 1) // 2, words, Ink(colour, bold=True, underline=bool(state)))


def _piece_ink(piece: Thing, look: Look, state: State) -> Ink:
    """Return a piece's ink. It blinks to a dark colour, which shows on every square."""
    colour = look.body(piece, inks.GREY)
    if state == State.POINTED:
        return block(BLACK, WHITE)
    if state == State.LIT:
        return Ink(
            inks.legible(colour, inks.SLATE) if piece.tint else colour, inks.SLATE, bold=True
        )
    return block(colour)


def _figure(shape: list[str], pieces: list[Piece], look: Look, state: State, tower: bool) -> Sketch:
    figure, body = Sketch(len(shape[0]), len(shape)), _piece_ink(pieces[0], look, state)
    assert body.ground
    for y, line in enumerate(shape):
        figure.write(0, y, line, Ink(body.ground))
    row, letter = min(len(shape) - 1, 1), look.letter(pieces[0].seat) or "●"
    if len({piece.seat for piece in pieces}) > 1:
        return _mixed_seats(figure, row, pieces, look)
    if tower and len(shape) == 1:
        return figure.write(0, 0, f"♜{letter}{len(pieces) if len(pieces) < 10 else '+'}", body)
    words = f"{letter}×{len(pieces)}" if pieces[1:] else letter + pieces[0].label
    if (pieces[0].icon or pieces[0].rotate) and not pieces[1:]:
        words = tag(pieces[0], look, figure.width)
    if pieces[1:] and state and len(shape) == 1:
        words = f"{letter}+"  # the arrow takes the first cell
    room = max(shape[row].count("█"), min(cell_len(words), figure.width))
    x = min(shape[row].index("█"), figure.width - room)
    return figure.put(x, row, Sketch(room, 1, body).centre(0, words, body))


def _mixed_seats(figure: Sketch, row: int, pieces: list[Piece], look: Look) -> Sketch:
    """Draw a letter for each seat that shares a square. Those that can move come first."""
    seats: dict[int | None, Ink] = {}
    for piece in sorted(pieces, key=lambda piece: look.target(piece) is None):
        seats.setdefault(piece.seat, _piece_ink(piece, look, look.state(look.target(piece))))
    crowd = Sketch(figure.width, figure.height)
    start = max((crowd.width - len(seats) + 1) // 2, 0)
    for x, (seat, ink) in enumerate(seats.items(), start):
        crowd.write(x, row, look.letter(seat) or "●", ink)
    if len(seats) > crowd.width:
        crowd.write(crowd.width - 1, row, "+", block(IVORY))
    return crowd
