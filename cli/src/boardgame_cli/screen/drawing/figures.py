"""Dice, cards and buttons, in each size."""

from zlib import crc32

from rich.cells import cell_len

from boardgame.hosting.text.drawing import face_text
from boardgame.scene import Button, Card, Die
from boardgame_cli.screen.drawing import cards, inks
from boardgame_cli.screen.drawing.inks import GOLD, IVORY, MOSS, WHITE, Ink, block, mix
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.sketch import (
    Sketch,
    Target,
    Traveller,
    beside,
    label,
    shorten,
    stack,
)

PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}  # places in a 3 by 3
GLYPHS = dict(enumerate("⚀⚁⚂⚃⚄⚅", 1))
MOST_DICE_DRAWN = 12
LONGEST_LABEL = 40


def chip(
    text: str,
    colour: str,
    look: Look,
    target: Target | None,
    pad: str = " ",
    words: str | None = None,
) -> Sketch:
    """Draw a thing in one row: underlined if playable, and between arrows if pointed at."""
    state = look.state(target)
    ink = block(glow(colour, state), words)._replace(
        solid=state != State.LIT, underline=bool(state)
    )
    left, right = "▸◂" if pad and state == State.POINTED else (pad, pad)
    if look.is_picked(target):
        right = "✓"
    return label(f"{left}{text}{right}", ink, target)


def glow(colour: str, state: State, for_white: str = GOLD) -> str:
    if state < State.LIT:
        return colour
    return for_white if colour == IVORY else mix(colour, WHITE, 0.55)


def slab(width: int, tall: int, colour: str) -> Sketch:
    """Draw the blank body of a die or a button. At five rows it has a rim of half cells."""
    if tall < 5:
        return Sketch(width, tall, block(colour))
    body, rim = Sketch(width, tall), Ink(colour)
    body.write(0, 0, f"▗{'▄' * (width - 2)}▖", rim).write(0, 4, f"▝{'▀' * (width - 2)}▘", rim)
    for y in (1, 2, 3):
        body.write(0, y, "▐", rim).write(width - 1, y, "▌", rim)
        body.write(1, y, " " * (width - 2), block(colour))
    return body


def captioned(body: Sketch, words: str, look: Look, target: Target | None) -> Sketch:
    """Add a row under a drawing that shows its owner and its state without using colour."""
    state = look.state(target)
    line, ink = " ─━▲✓"[state], Ink(GOLD if state >= State.LIT else MOSS, bold=True)
    caption = Sketch(max(body.width, len(words)), 1).write(0, 0, line * body.width, ink)
    if look.is_picked(target):
        caption = Sketch(caption.width, 1).write(0, 0, line * body.width * (line == "▲"), ink)
        words = f"{words} ✓".strip()
    if words:
        caption.centre(0, f" {words} " if len(words) + 4 <= body.width else words, ink)
    whole = stack([body, caption], centred=True)
    whole.target = target
    return whole


def dice(die: Die, look: Look, tall: int, squeeze: int) -> Sketch:
    """Draw dice. With `squeeze` at 1 they are narrow, and at 2 a heap is one die and a count."""
    target, letter = look.target(die), look.letter(die.seat)
    colour, face = look.body(die), face_text(die)
    if not die.count:
        return Sketch()
    if die.small and squeeze and die.face in GLYPHS:
        return chip(f"{letter or ' '}{GLYPHS[die.face]}×{die.count}", colour, look, target, "")
    if die.small or tall == 1:
        one = chip(face + cards.MARK * die.marked, colour, look, target)
        parts = [label(f"{letter or ' '} ", look.name_ink(die.seat)), one]
        times = f"×{die.count}" if die.count > 1 or die.small else ""
        return beside([*parts, label(times)])
    shown = die.count if squeeze < 2 and die.count <= MOST_DICE_DRAWN else 1
    state = look.state(target)
    if die.pick and colour == IVORY:
        colour = cards.paper_of(state)
    else:  # a white die that blinked to gold would pass for a yellow player's
        colour = glow(colour, state, for_white=inks.GREY)
    body = die_face(die, colour, 9 if tall == 5 else 5 if squeeze else 7, tall)
    heap = beside([body] * shown, gap=int(tall < 5))
    if die.key is not None:
        heap.travellers = [Traveller(("die", die.key))]
    times = f"×{die.count}" if shown < die.count else ""
    return captioned(heap, letter + times + cards.MARK * die.marked, look, target)


def die_face(die: Die, colour: str, width: int, tall: int) -> Sketch:
    face = face_text(die)
    body = slab(max(width, len(face) + 2), tall, colour)
    if die.face in PIPS:
        for row, column in (divmod(int(place), 3) for place in PIPS[die.face]):
            x = width // 2 + (column - 1) * (1 if width == 5 else 2)
            body.write(x, tall // 2 + row - 1, "●", block(colour))
    else:
        body.centre(tall // 2, face, block(colour))
    return body


def card(thing: Card, look: Look, tall: int, width: int = 0) -> Sketch:
    """Draw a simple card. A banknote fills `width`, and takes its colour from its text."""
    target, letter = look.target(thing), look.letter(thing.seat)
    text = cards.words_of(thing)
    if cell_len(text) > LONGEST_LABEL or not thing.small:
        text = shorten(cards.name_of(thing), LONGEST_LABEL)
    if thing.small or tall == 1:
        paper = inks.NOTES[crc32(text.encode()) % len(inks.NOTES)] if thing.banknote else IVORY
        tint = look.colour(thing.seat, paper)
        is_inked = bool(thing.tint) or cards.is_playing_card(thing)
        tint = IVORY if is_inked else tint
        colour = cards.ink_of(thing, glow(tint, look.state(target))) if is_inked else None
        text = f"{letter} {text}" if letter else text
        if target or width < cell_len(text) + 2:
            return chip(text, tint, look, target, words=colour)
        ink, edge = block(tint, colour), Ink(mix(tint, inks.BLACK, 0.45), tint, solid=True)
        if tall < 5:
            note = Sketch(width, 1, ink).write(0, 0, "░", edge).write(width - 1, 0, "░", edge)
            return note.centre(0, text, ink)
        return Sketch(width, 3, ink).border(edge).centre(1, text, ink)
    colour = glow(inks.WINE if thing.text is None else IVORY, look.state(target))
    face = Sketch(max(7, cell_len(text) + 4), tall, block(colour))
    face.border(block(colour, mix(look.colour(thing.seat, inks.GREY), inks.BLACK, 0.25)))
    face.centre(
        tall // 2, text, block(colour, IVORY if thing.text is None else cards.ink_of(thing, colour))
    )
    if thing.key is not None:
        face.travellers = [Traveller(("card", thing.key))]
    return captioned(face, letter, look, target)


def button(thing: Button, look: Look, tall: int, squeeze: int) -> Sketch:
    """Draw a button. While its move is not legal, it is only an outline."""
    target = look.target(thing)
    text = shorten(str(thing.text), LONGEST_LABEL)
    text = f"{GLYPHS[5]} {text}" if thing.move == "roll" else text
    colour, pad = look.body(thing), 1 if squeeze else 2
    if tall == 1:
        return chip(text, colour, look, target) if target else label(f"({text})", inks.FAINT)
    width, colour = cell_len(text) + 2 * pad + 2 * (tall == 5), glow(colour, look.state(target))
    if target:
        body = slab(width, tall, colour).centre(tall // 2, text, block(colour))
    else:
        outline = Ink(MOSS, faint=True)
        body = Sketch(width, tall).border(outline).centre(tall // 2, text, outline)
    return captioned(body, "", look, target)
