"""Bare pieces: a sign with no disc. One made of lines reaches the edges of its place."""

import unicodedata

from rich.cells import cell_len

from boardgame.scene import Piece
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.inks import GOLD, Ink, mix
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.pieces import signs, tag, traveller
from boardgame_cli.screen.drawing.sketch import Sketch, Target

CONTRAST = 3  # enough for a bold sign, and less than words need
STROKES = {"LIGHT": ("│", "─"), "HEAVY": ("┃", "━"), "DOUBLE": ("║", "═")}


def bare_piece(
    piece: Piece,
    look: Look,
    target: Target | None,
    size: tuple[int, int],
    ground: str,
    mark: str = "",
) -> Sketch:
    """Draw a bare piece in the middle of these cells, with the signs of its state beside it."""
    (width, height), state = size, look.state(target)
    lit = {State.LIT: mix(ground, GOLD, 0.45), State.POINTED: inks.AMBER, State.PICKED: GOLD}
    colour, behind = _colours(piece, look, lit.get(state, ground))
    whole = Sketch(width, height, None if behind == ground else Ink(ground=behind))
    words, ink = tag(piece, look, width) or "●", Ink(colour, bold=True)
    x, y = max((width - cell_len(words)) // 2, 0), (height - 1) // 2
    _extend_lines(whole, words[-1], x + cell_len(words) - 1, y, ink)
    whole.write(x, y, words, ink)
    left, right = signs(look, target, mark)
    edge, top = Ink(inks.readable(behind), bold=True), 0 if y else height - 1
    if x or top != y:
        whole.write(0, top, left, edge)
    if x + cell_len(words) < width and (state or not _line_words(words[-1]) or top != y):
        whole.write(width - 1, top, right, edge)
    whole.travellers = [traveller(piece)]
    return whole


def _colours(piece: Piece, look: Look, ground: str) -> tuple[str, str]:
    """Return the colours of a sign and its ground. Black and white stay, and the ground yields."""
    if piece.tint in ("black", "white"):
        colour = inks.BLACK if piece.tint == "black" else inks.WHITE
        if inks.contrast(inks.luminance(colour), inks.luminance(ground)) >= CONTRAST:
            return colour, ground
        return colour, inks.LINEN if piece.tint == "black" else inks.mid_tone(ground)
    return inks.legible(look.body(piece, inks.readable(ground)), ground, CONTRAST), ground


def _line_words(sign: str) -> set[str]:
    """Return the words of a box-drawing sign's name, such as HEAVY, UP and RIGHT."""
    name = unicodedata.name(sign, "")
    return set(name.split()) if name.startswith("BOX") and "DIAGONAL" not in name else set()


def _extend_lines(whole: Sketch, sign: str, x: int, y: int, ink: Ink) -> None:
    words = _line_words(sign)
    upright, level = next((STROKES[word] for word in STROKES if word in words), ("", ""))
    above = range(y) if words & {"UP", "VERTICAL"} else ()
    below = range(y + 1, whole.height) if words & {"DOWN", "VERTICAL"} else ()
    for row in (*above, *below):
        whole.write(x, row, upright, ink)
    if words & {"LEFT", "HORIZONTAL"}:
        whole.write(0, y, level * x, ink)
    if words & {"RIGHT", "HORIZONTAL"}:
        whole.write(x + 1, y, level * (whole.width - x - 1), ink)
