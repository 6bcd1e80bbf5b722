"""Pieces as discs of any size, alone and in stacks."""

from rich.cells import cell_len

from boardgame.hosting.text.turning import arrow, turn_piece
from boardgame.scene import Piece, Stack, Thing
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.inks import BLACK, WHITE, Ink, block, mix
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.shapes import disc_cells
from boardgame_cli.screen.drawing.sketch import Sketch, Target, Traveller

LANDING, ARRIVED, LEFT = "◎", "◆", "◇"
SHOWN_IN_A_STACK = 5  # pieces are sized so that at least this many fit


def traveller(piece: Piece) -> Traveller:
    key = (piece.seat, piece.label) if piece.key is None else piece.key
    return Traveller(("piece", key), piece.via)


def tag(piece: Piece, look: Look, room: int) -> str:
    """Return a piece's owner's letter, icon, label and turn, or as much of these as fits."""
    piece = turn_piece(piece)
    letter, icon, turn = look.letter(piece.seat), piece.icon, arrow(piece.rotate)
    if piece.bare and look.coloured and (icon or piece.label):
        letter = ""
    tags = (
        letter + icon + piece.label + turn,
        letter + icon + turn,
        icon + turn,
        icon,
        letter,
    )
    return next((words for words in tags if words and cell_len(words) <= room), "")


def signs(look: Look, target: Target | None, mark: str = "") -> tuple[str, str]:
    """Return the signs to the left and right of a thing that show its state without colour."""
    state = look.state(target)
    if look.is_picked(target):
        return "▶" if state == State.POINTED else "[", "]"
    if state == State.POINTED:
        return "▶", "◀"
    return "▸" if state else "", mark


def body_ink(piece: Thing, look: Look, state: State) -> Ink:
    """Return a piece's ink. It changes when pointed at or picked, and blinks if playable."""
    colour = look.body(piece, inks.GREY)
    if state == State.POINTED:
        return block(inks.AMBER if piece.tint else BLACK)
    if state == State.PICKED:
        return block(mix(colour, BLACK if piece.tint == "white" else WHITE, 0.55))
    if state == State.LIT:
        return block(mix(colour, inks.GOLD if piece.tint == "white" else WHITE, 0.4))
    return block(colour)


def disc(size: tuple[int, int], ink: Ink, words: str, sides: tuple[str, str] = ("", "")) -> Sketch:
    """Draw a disc with words on it, between the signs of its state."""
    width, rows = size
    figure, middle = Sketch(width, rows), (rows - 1) // 2
    assert ink.ground
    if rows > 1:
        for x, y, blocks, is_cut_out in disc_cells(width, rows):
            figure.write(x, y, blocks, Ink(ink.ground, cut_out=is_cut_out))
    else:
        figure.write(0, 0, f"▐{'█' * (width - 2)}▌" if width > 2 else "██", Ink(ink.ground))
    length = cell_len(words)
    x = max((width - length) // 2, 0)
    if all(sides) and width - length > 2 and (width - length) % 2:
        words, length = words + " ", length + 1
    figure.write(x, middle, words, ink)
    if sides[0] and x:
        figure.write(x - 1, middle, sides[0], ink)
    if sides[1] and x + length < width:
        figure.write(x + length, middle, sides[1], ink)
    return figure


def disc_size(width: int, rows: int) -> tuple[int, int]:
    """Return the size of the largest round disc that can be centred in these cells."""
    tall = max(min(rows, (width + 1) // 2), 1) if width > 4 else 1
    tall += (rows - tall) % 2 if tall > 1 else 0
    return min(width, 2 * tall + 2 - width % 2), tall


def stacked(
    stack: Stack,
    look: Look,
    room: tuple[int, int],
    holder: Target | None = None,
    mark: str = "",
) -> Sketch:
    """Draw a stack. Its top piece shows `holder`'s state, and the count if some are hidden."""
    (width, height), pieces = room, [p for p in stack.things if isinstance(p, Piece)]
    upright = stack.towards in ("up", "down")
    whole = Sketch(width, height, target=look.target(stack, *pieces[::-1]) if not holder else None)
    if upright:
        tall = max(min(width // 2, height // SHOWN_IN_A_STACK), 1)
        across = min(width, 2 * tall + 2 - width % 2)
    else:
        tall = max(min(height, width // (2 * SHOWN_IN_A_STACK)), 1)
        across = min(width, 2 * tall + 1)
    slots = max(height // tall if upright else width // across, 1)
    shown = pieces if len(pieces) <= slots else [*pieces[: slots - 1], pieces[-1]]
    for place, piece in enumerate(shown):
        is_last = place == len(shown) - 1
        own = look.target(piece)
        target = look.target(piece, stack) if is_last else own
        if is_last and not look.state(target):
            target = holder or target
        ink = body_ink(piece, look, look.state(target))
        words = tag(piece, look, max(across - 2, 1))
        if tall == 1 and upright and not (is_last or piece.label or piece.icon or own):
            words = ""
        if is_last and len(pieces) > slots:
            words = str(len(pieces))
            words = look.letter(piece.seat) * (slots == 1 and len(words) < across) + words
        figure = disc((across, tall), ink, words, signs(look, target, mark * is_last))
        if tall == 1 and upright and across > 2 and not words:
            figure.strokes[:1] = _flat_disc(across, str(ink.ground), stack.towards == "up")
        figure.target = own if look.state(own) else None
        figure.travellers = [traveller(p) for p in (pieces[place:] if is_last else [piece])]
        x, y = (width - across) // 2, (height - tall) // 2
        if upright:
            y = place * tall if stack.towards == "down" else height - (place + 1) * tall
        else:
            x = place * across if stack.towards == "right" else width - (place + 1) * across
        whole.put(x, y, figure)
    return whole


def _flat_disc(width: int, colour: str, is_upwards: bool) -> list[tuple[int, int, str, Ink]]:
    """Draw a disc in one row, with a gap at each side and before the next in its stack."""
    left, middle, right = "▗▆▖" if is_upwards else "▝▂▘"
    return [
        (0, 0, left, Ink(colour)),
        (1, 0, middle * (width - 2), Ink(colour, cut_out=not is_upwards)),
        (width - 1, 0, right, Ink(colour)),
    ]


def loose_stack(stack: Stack, look: Look, width: int) -> Sketch:
    """Draw a stack that stands on no board."""
    count = len(stack.things)
    if stack.towards in ("up", "down"):
        return stacked(stack, look, (4, min(max(count, 1), SHOWN_IN_A_STACK)))
    return stacked(stack, look, (max(min(3 * count, width, 45), 3), 1))
