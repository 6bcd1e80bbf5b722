"""What a spot or a square holds, fitted to its cells."""

from collections.abc import Sequence

from rich.cells import cell_len

from boardgame.hosting.text.drawing import face_text
from boardgame.scene import Card, Die, Piece, Stack, Text, Thing, Tower
from boardgame_cli.screen.drawing import cards, figures, inks, pieces
from boardgame_cli.screen.drawing.inks import Ink, block
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.signs import bare_piece
from boardgame_cli.screen.drawing.sketch import Sketch, Target, Traveller, beside, still, wrap


class Place:
    """Draws what a spot or a square holds. Things with no state of their own show its state."""

    def __init__(self, look: Look, target: Target | None, ground: str, mark: str) -> None:
        self.look, self.target, self.ground, self.mark = look, target, ground, mark

    def holding(self, things: Sequence[Thing], width: int, height: int) -> Sketch:
        """Draw things side by side, or one above another if the place is tall."""
        groups = [[thing] for thing in things if not isinstance(thing, Piece | Text)]
        if loose := [thing for thing in things if isinstance(thing, Piece)]:
            groups.append([*loose])
        if texts := [thing for thing in things if isinstance(thing, Text)]:
            if groups and height > 1:
                whole = self.holding([t for t in things if t not in texts], width, height - 1)
                whole.height = height
                return whole.put(0, height - 1, self._group(texts, width, 1))
            groups.append([*texts])
        whole, is_tall = Sketch(width, height), 2 * height > width + 2 and height >= len(groups)
        groups = groups[-max(height if is_tall else width // 2, 1) :]
        for number, group in enumerate(groups):
            across, down = (
                (width, height // len(groups)) if is_tall else (width // len(groups), height)
            )
            part = self._group(group, across, down)
            x, y = (0, number * down) if is_tall else (number * across, 0)
            whole.put(x + (across - part.width) // 2, y + (down - part.height) // 2, part)
        return whole

    def ghost(self, thing: Thing, width: int, height: int) -> Sketch:
        """Draw what would stand here, with a tick in the corner to show that it is picked."""
        idle = Place(Look(self.look.players, self.look.coloured), None, self.ground, "")
        whole = still(idle.holding([thing], width, height))
        tick = Sketch(1, 1).write(0, 0, "✓", Ink(inks.readable(self.ground), bold=True))
        return whole.put(width - 1, height - 1, tick) if width > 2 else whole

    def _group(self, things: Sequence[Thing], width: int, height: int) -> Sketch:
        look, first = self.look, things[0]
        if isinstance(first, Stack):
            return pieces.stacked(first, look, (width, height), self.target, self.mark)
        inside = [inner for thing in things for inner in thing.walk()]
        own = look.target(*inside[::-1])
        own = own if look.state(own) or not self.target else None
        target = own or self.target
        if isinstance(first, Card):
            part = self._card(first, target, width, height)
        elif isinstance(first, Die):
            part = self._dice(first, target, width, height)
        elif isinstance(first, Text):
            part = self._words(things, target, width, height)
        else:
            part = self._pieces(inside, target, width, height)
        part.target = own
        return part

    def _signed(self, part: Sketch, target: Target | None, ink: Ink) -> Sketch:
        left, right = pieces.signs(self.look, target)
        sides, y = Sketch(part.width, part.height), part.height // 2
        if part.width > 2:
            sides.write(0, y, left, ink).write(part.width - 1, y, right, ink)
        return part.put(0, 0, sides)

    def _card(self, card: Card, target: Target | None, width: int, height: int) -> Sketch:
        paper = cards.paper_of(self.look.state(target))
        if height > 2 and not cards.has_face(card):
            height = min(height, cards.TALLEST)
            width = min(width, cards.natural_size([card], height, width)[0])
        drawn = cards.face(card, (width, height), paper)
        return self._signed(drawn, target, block(paper))

    def _dice(self, die: Die, target: Target | None, width: int, height: int) -> Sketch:
        ink = block(figures.glow(self.look.body(die), self.look.state(target), inks.GREY))
        assert ink.ground
        if height >= 3 and width >= 5 and die.count == 1 and not die.small:
            part = figures.die_face(die, ink.ground, 7 if width > 7 else 5, 3)
        else:
            words = face_text(die) + f"×{die.count}" * (die.count > 1)
            part = Sketch(min(len(words) + 2, width), int(die.count > 0), ink).centre(0, words, ink)
        if die.key is not None:
            part.travellers = [Traveller(("die", die.key))]
        return self._signed(part, target, ink)

    def _words(
        self, texts: Sequence[Thing], target: Target | None, width: int, height: int
    ) -> Sketch:
        words = " ".join(str(text.text) for text in texts if isinstance(text, Text))
        left, right = pieces.signs(self.look, target)
        words = left + words + right if cell_len(left + words + right) <= width else words
        colour = inks.legible(self.look.body(texts[0], inks.readable(self.ground)), self.ground)
        ink = Ink(colour, bold=True, underline=bool(self.look.state(target)))
        lines = wrap(words, width)
        lines = lines if len(lines) <= height else (words,)
        part = Sketch(width, len(lines))
        for y, line in enumerate(lines):
            part.centre(y, line, ink)
        return part

    def _pieces(
        self, things: Sequence[Thing], target: Target | None, width: int, height: int
    ) -> Sketch:
        look, held = self.look, [thing for thing in things if isinstance(thing, Piece)]
        if not held:
            return Sketch()
        if all(piece.bare for piece in held) and len(held) == len(things) <= width:
            size = width // len(held), height
            return beside(bare_piece(p, look, target, size, self.ground, self.mark) for p in held)
        size = pieces.disc_size(width, height)
        letters = "".join(dict.fromkeys(look.letter(piece.seat) for piece in held))
        words = pieces.tag(held[0], look, size[0] - (size[0] > 3))
        if held[1:]:
            sign = "♜" if isinstance(things[0], Tower) else "×"
            tags = (f"{letters}{sign}{len(held)}", f"{letters}{len(held)}", str(len(held)))
            words = next((tag for tag in tags if cell_len(tag) <= size[0]), "+")
        state = look.state(target)
        ink = pieces.body_ink(held[0], look, state)
        ink = ink._replace(underline=size[0] < 3 and state > State.IDLE)
        part = pieces.disc(size, ink, words, pieces.signs(look, target, self.mark))
        part.travellers = [pieces.traveller(piece) for piece in held]
        return part
