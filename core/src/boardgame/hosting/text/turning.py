"""Show a turn in text. A terminal cannot turn a letter, but some signs have turned forms."""

from functools import lru_cache

from attrs import evolve

from boardgame.scene import Card, Piece

ARROWS = "↑↗→↘↓↙←↖"

# Each lists the forms of one sign, in equal steps clockwise round a whole turn.
_CYCLES = (
    "│─│─ └┌┐┘ ╰╭╮╯ ├┬┤┴ ╵╶╷╴ ┼┼┼┼ ┃━┃━ ┗┏┓┛ ┣┳┫┻ ╹╺╻╸ ╋╋╋╋ ║═║═ ╚╔╗╝ ╠╦╣╩ ╬╬╬╬ "
    f"▲▶▼◀ △▷▽◁ ▴▸▾◂ ◢◣◤◥ ▀▐▄▌ ▘▝▗▖ ▛▜▟▙ ◐◓◑◒ ⇧⇨⇩⇦ ↕↔↕↔ ⇑⇗⇒⇘⇓⇙⇐⇖ {ARROWS}"
).split()


@lru_cache(maxsize=1024)
def turned(sign: str, degrees: float) -> str | None:
    """Return a sign as it looks after a clockwise turn, or `None` if it has no such form."""
    if not degrees % 360:
        return sign
    for cycle in _CYCLES:
        steps, rest = divmod(degrees * len(cycle), 360)
        if len(sign) == 1 and sign in cycle and not rest:
            return cycle[(cycle.index(sign) + int(steps)) % len(cycle)]
    return None


def arrow(degrees: float) -> str:
    """Return an arrow to where the top now points. Only a thing that is upright gets none."""
    if not (degrees := degrees % 360):
        return ""
    return ARROWS[min(max(round(degrees / 45), 1), len(ARROWS) - 1)]


def with_turn(words: str, degrees: float) -> str:
    """Return a sign in its turned form, or else the words with an arrow after them."""
    return turned(words, degrees) or words + arrow(degrees)


def turn_piece(piece: Piece) -> Piece:
    """Put a piece's turn into its sign. A turn that the sign cannot show stays in `rotate`."""
    if piece.rotate and (sign := turned(piece.icon or piece.label, piece.rotate)):
        if piece.icon:
            return evolve(piece, icon=sign, rotate=0)
        return evolve(piece, label=sign, rotate=0)
    return piece


def turn_card(card: Card) -> Card:
    """Put a card's turn into its sign. A turn that the sign cannot show stays in `rotate`."""
    if card.rotate and (sign := turned(card.icon or str(card.text), card.rotate)):
        if card.icon:
            return evolve(card, icon=sign, rotate=0)
        return evolve(card, text=sign, rotate=0) if card.text else card
    return card
