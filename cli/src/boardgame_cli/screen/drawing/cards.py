"""Playing cards, cards with a face, and hands of them."""

import re
from collections.abc import Sequence

from attrs import evolve
from rich.cells import cell_len

from boardgame.hosting.text.turning import arrow, turn_card
from boardgame.scene import Card, Hand
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.inks import GOLD, IVORY, MOSS, Ink, block, mix
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.sketch import Sketch, Target, Traveller, label, shorten, wrap

PLAYING_CARD = re.compile(r"(\w{1,2})([♠♥♦♣])\ufe0f?")
NARROWEST_INDEX = 3
MOST_LINES, TALLEST = 8, 7  # the most lines of a card's text, and the most rows of a playing card
PASSED_OVER = "#b9bdb6"
MARK = "★"
COURT = {"K": "♚", "Q": "♛", "J": "♞"}

# Where a large card has its pips: a number for each row, where 1 is left, 2 middle, 4 right.
PIPS = {
    "2": "2 0 0 0 2", "3": "2 0 2 0 2", "4": "5 0 0 0 5", "5": "5 0 2 0 5", "6": "5 0 5 0 5",
    "7": "5 2 5 0 5", "8": "5 2 5 2 5", "9": "5 5 2 5 5", "10": "5 7 0 7 5",
}  # fmt: skip


def has_face(card: Card) -> bool:
    return bool(card.title or card.icon or card.image) and card.text is not None


def is_playing_card(card: Card) -> bool:
    return not has_face(card) and bool(PLAYING_CARD.fullmatch(str(card.text)))


def ink_of(card: Card, paper: str = IVORY) -> str:
    """Return the colour of a card's text. Hearts and diamonds are red unless it has a tint."""
    is_red = is_playing_card(card) and any(suit in str(card.text) for suit in "♥♦")
    tint = card.tint or ("red" if is_red else "black")
    return inks.legible(inks.CARD_INKS[tint], paper)


def words_of(card: Card) -> str:
    """Return a card's icon, title and text as one line, with its turn and its count."""
    card = turn_card(card)
    parts = ("▒▒▒",) if card.text is None else (card.icon, card.title, card.text)
    return " ".join(str(words) for words in (*parts, _corner(card)) if words)


def name_of(card: Card) -> str:
    """Return the same line without the text, if the card has a title."""
    return words_of(evolve(card, text="") if card.title else card)


def in_full(card: Card) -> str:
    """Return what a card with a face says, for the prompt."""
    return ": ".join(str(words) for words in (card.title, card.text) if words)


def reading(card: Card) -> Target | None:
    """Return the target that shows a card's words in full, for a card that cannot be played."""
    return Target(f"read {in_full(card)}") if has_face(card) and card.text else None


def _corner(card: Card) -> str:
    """Return a card's mark, the arrow of its turn, and the number of a heap."""
    heap = "" if card.count is None else f"×{card.count}"
    return MARK * card.marked + arrow(card.rotate) + heap


def natural_size(cards: Sequence[Card], rows: int, room: int) -> tuple[int, int]:
    """Return one width and height at which all of these cards can be read."""
    faced = [card for card in cards if has_face(card)]
    if not faced:
        longest = max((cell_len(str(card.text or "")) for card in cards), default=0)
        return max(rows + (4 if rows > 5 else 2) | 1, min(longest + 2, 20)), rows
    words = [word for card in faced for word in str(card.text).split()]
    longest = max(cell_len(text) for text in ("", *words, *(str(card.title) for card in faced)))
    wanted = 2 * rows + (4 if any(len(str(card.text)) > 2 * rows for card in faced) else -1)
    width = min(max(longest + 2, min(room // len(cards) - 1, wanted), 11), 24)
    lines = max(len(_lines(card, width)) + bool(card.icon) * (1 + (rows > 4)) for card in faced)
    has_foot = rows > 4 or any(map(_corner, faced))
    return width, max(rows, min(lines, MOST_LINES) + 1 + has_foot)


def brief_width(cards: Sequence[Card], room: int) -> int:
    """Return a width at which these cards show their titles, and fill lines of equal length."""
    least = min(max(11, *(cell_len(str(card.title)) + 1 for card in cards)), 24)
    lines = -(-len(cards) // max((room + 1) // (least + 1), 1))
    return min((room + 1) // -(-len(cards) // lines) - 1, 24)


def _lines(card: Card, width: int) -> Sequence[str]:
    return wrap(str(card.text), max(width - 2, 2)) if card.text else ()


def face(card: Card, size: tuple[int, int], paper: str = IVORY, showing: int = 0) -> Sketch:
    """Draw a card at exactly this size. In a hand, only `showing` columns are uncovered."""
    card, (width, height) = turn_card(card), size
    whole, corner = _plain_face(card, size, paper, showing), _corner(card)
    if not corner or (height == 1 and card.text is not None):
        return whole
    room = showing or width
    if card.text is None:
        corner = f" {corner} " if len(corner) + 4 <= room else corner
        ink = Ink(MOSS, bold=True) if card.count == 0 else block(IVORY)
        return whole.put((room - len(corner)) // 2, (height - 1) // 2, label(corner, ink))
    left = 0 if is_playing_card(card) else max(room - len(corner), 0)
    return whole.put(left, height - 1, label(corner, block(GOLD if card.marked else inks.LINEN)))


def _plain_face(card: Card, size: tuple[int, int], paper: str, showing: int) -> Sketch:
    width, height = size
    if card.count == 0 and card.text is None:
        return Sketch(width, height).border(Ink(MOSS, faint=True))
    paper = PASSED_OVER if card.count == 0 else paper
    whole, ink = Sketch(width, height, block(paper)), block(paper, ink_of(card, paper))
    if card.key is not None:
        whole.travellers = [Traveller(("card", card.key))]
    if card.text is None:
        colour = inks.GROUNDS[card.tint] if card.tint else inks.WINE
        for y in range(height):
            whole.write(0, y, "▒" * width, Ink(mix(colour, IVORY, 0.2), colour))
        return whole.border(Ink(inks.LINEN, colour)) if min(size) > 1 else whole
    if height == 1:
        return whole.centre(0, _brief(card, width), ink)
    if width > 3:
        for y in range(height):
            whole.write(0, y, "▏", block(paper, inks.GREY))
    if has_face(card):
        _titled(whole, card, ink, showing or width)
    elif found := PLAYING_CARD.fullmatch(str(card.text)):
        _suited(whole, found[1], found[2], ink, showing)
    elif 0 < showing < width:
        for y, line in enumerate(wrap(str(card.text), showing - 1)):
            whole.write(1, y, line, ink)
    else:
        lines = wrap(str(card.text), max(width - 2 * (width > 4), 2))[:height]
        for y, line in enumerate(lines, (height - len(lines)) // 2):
            whole.centre(y, line, ink)
    return whole


def _brief(card: Card, width: int) -> str:
    choices = [
        str(words) for words in (words_of(card), name_of(card), card.title, card.icon) if words
    ]
    return next((words for words in choices if cell_len(words) <= width), "".join(choices[:1]))


def _suited(whole: Sketch, rank: str, suit: str, ink: Ink, showing: int) -> None:
    """Draw a playing card. In a hand, rank and suit go down the uncovered left edge."""
    width, height, left = whole.width, whole.height, int(whole.width > 3)
    has_pips = height >= 7 and width >= 11
    if showing or width < 5:
        whole.write(left, 0, rank, ink).write(left, 1, suit, ink)
        if height > 3 and showing in (0, width):
            whole.write(width - 1 - len(rank), height - 1, rank, ink)
            whole.write(width - 2, height - 2, suit, ink)
    else:
        whole.write(left, 0, rank + suit, ink)
        if height > 2:
            whole.write(width - 2 - len(rank), height - 1, rank + suit, ink)
            whole.centre(height // 2, suit * (not has_pips), ink)
    if 0 < showing < width:
        return
    if has_pips and rank in PIPS:
        for y, row in enumerate(PIPS[rank].split(), (height - 5) // 2):
            for place in (place for place in range(3) if int(row) >> place & 1):
                whole.write(width // 2 + 2 * place - 2, y, suit, ink)
    elif has_pips:
        whole.centre(height // 2, COURT.get(rank, suit), ink)


def _titled(whole: Sketch, card: Card, ink: Ink, showing: int) -> None:
    band = block(inks.GROUNDS[card.tint or "grey"])._replace(underline=True)
    head = Sketch(whole.width, 1, band)
    part = Sketch(showing, whole.height)
    lines, top = _lines(card, showing), 1
    title = str(card.title)
    if showing < whole.width and any(cell_len(w) > showing - 2 for w in str(card.text).split()):
        lines = ["…"]
    corner = len(_corner(card))
    if card.icon and len(lines) + 2 + bool(corner) <= whole.height:
        top += (whole.height - len(lines) - 1) // 3
        part.centre(top, card.icon, ink)
        top += 1 + (top + len(lines) + 2 < whole.height)
    elif card.icon and (cell_len(f"{card.icon} {title}") <= showing or not title):
        title = f"{card.icon} {title}".strip()
    room = whole.height - top
    if len(lines) > room > 0:
        lines = [*lines[: room - 1], shorten(" ".join(lines[room - 1 :]), max(showing - 2, 1))]
    for y, line in enumerate(lines, top):
        if corner and y == whole.height - 1:
            part.write(1, y, shorten(line, max(showing - corner - 1, 0)), ink._replace(bold=False))
        else:
            part.centre(y, line, ink._replace(bold=False))
    whole.put(0, 0, head).put(0, 0, part.centre(0, title, band))


def paper_of(state: State, is_passed_over: bool = False) -> str:
    """Return a card's ground colour. It is grey if only other cards can be played."""
    if state >= State.POINTED:
        return mix(IVORY, GOLD, 0.75 if state == State.POINTED else 0.4)
    return PASSED_OVER if is_passed_over else IVORY


def hand(held: Hand, look: Look, rows: int, width: int, is_brief: bool = False) -> Sketch:
    """Draw a hand. A picked card is raised, and a row beneath marks the playable cards.

    A covered card with a face shows in full while it is pointed at. Cards too many
    for one row go on in another.
    """
    cards = [card for card in held.things if isinstance(card, Card)]
    size = natural_size(cards, rows, width)
    if is_brief and any(map(has_face, cards)):
        size = max(size[0], min((width + 1) // len(cards) - 1, 18)), rows
    are_backs = bool(cards) and all(c.text is None and not look.target(c) for c in cards)
    size = (5, min(rows, 3)) if are_backs else size
    least, most = (1, 2) if are_backs else (NARROWEST_INDEX, size[0] + 1)
    in_a_row = max((width - size[0]) // least + 1, 1)
    gaps = max(min(len(cards), in_a_row) - 1, 1)
    step = max(min((width - size[0]) // gaps, most), least)
    if all(map(is_playing_card, cards)):
        step = min(step, size[0] // 2 + 1 + (rows < 7))
    lift = int(not are_backs and rows > 1)
    pitch = size[1] + lift + (not are_backs)
    whole = Sketch(
        step * (max(min(len(cards), in_a_row), 1) - 1) + size[0],
        pitch * max(-(-len(cards) // in_a_row), 1),
    )
    targets = [look.target(card) for card in cards]
    on_top = []
    any_lit = any(look.state(t) and not look.is_picked(t) for t in targets)
    for number, (card, target) in enumerate(zip(cards, targets, strict=True)):
        line, place = divmod(number, in_a_row)
        is_last = number == len(cards) - 1 or place == in_a_row - 1
        showing = size[0] if is_last else min(step, size[0])
        state, is_picked = look.state(target), look.is_picked(target)
        paper = paper_of(state, any_lit and not state)
        drawn = face(card, size, paper, showing)
        slot = Sketch(size[0] if is_picked else showing, pitch).put(
            0, 0 if is_picked else lift, drawn
        )
        ink = Ink(GOLD if state >= State.LIT else MOSS, bold=True)
        under = Sketch(showing, pitch, target=target or look.refusal(card) or reading(card))
        if is_picked and lift:
            under.centre(pitch - 2, "✓", Ink(GOLD, bold=True))
        if state == State.POINTED or (state and not (is_picked and lift)):
            under.write(0, pitch - 1, " ─━▲✓"[state] * max(showing - 1, 1), ink)
        whole.put(place * step, line * pitch, slot.put(0, 0, under))
        if state == State.POINTED and showing < size[0] and has_face(card):
            on_top.append((place * step, line * pitch + lift - is_picked, face(card, size, paper)))
    whole.parts += on_top
    return whole
