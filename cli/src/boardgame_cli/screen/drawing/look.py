"""How things look just now: their size, their seat's colour, and whether they can be played."""

from collections.abc import Mapping, Sequence, Set
from enum import IntEnum

from attrs import field, frozen

from boardgame.hosting.position import Player
from boardgame.scene import Thing
from boardgame_cli.screen.drawing.inks import BODIES, IVORY, SEATS, Ink, block
from boardgame_cli.screen.drawing.sketch import Sketch, Target, label, refusal_target


@frozen
class Size:
    square: tuple[int, int]
    tall: int  # the rows of a die, a card or a button: 5, 3 or 1
    large: bool = False  # playing cards have room for their pips
    brief: int = 0  # the rows of a loose card with a face, if its text may be cut short

    @property
    def card(self) -> int:
        """Return how many rows a playing card has."""
        return 7 if self.large else 4 if self.brief else {5: 5, 3: 4, 1: 2}[self.tall]

    @property
    def roomy(self) -> bool:
        return self.tall == 5


class State(IntEnum):
    IDLE = 0
    READY = 1  # its move is legal
    LIT = 2  # the same, in the other half of a blink
    POINTED = 3
    PICKED = 4  # it is in the draft


@frozen
class Look:
    players: Sequence[Player]
    coloured: bool = True
    offers: Mapping[str | None, Target] = field(factory=dict)  # by move
    picked: Set[Target] = frozenset()
    quiet: Set[Target] = frozenset()  # they take a click, but are drawn as idle
    pointed: Target | None = None
    lit: bool = False
    explains: bool = False  # what cannot be played takes a click too

    def colour(self, seat: int | None, otherwise: str = IVORY) -> str:
        return otherwise if seat is None else SEATS[self.players[seat].colour]

    def body(self, thing: Thing, otherwise: str = IVORY) -> str:
        """Return a thing's colour: its tint, or else its seat's."""
        return BODIES[thing.tint] if thing.tint else self.colour(thing.seat, otherwise)

    def letter(self, seat: int | None) -> str:
        return "" if seat is None else self.players[seat].letter

    def badge(self, seat: int) -> Sketch:
        return label(f" {self.players[seat].letter} ", block(self.colour(seat)))

    def name_ink(self, seat: int | None) -> Ink:
        return Ink(self.colour(seat), bold=True)

    def target(self, *things: Thing) -> Target | None:
        """Return one target of these things: the one pointed at, or else the first lit or legal."""
        legal = [self.offers[thing.move] for thing in things if thing.move in self.offers]
        if len(legal) < 2:
            return legal[0] if legal else None
        return self.pointed if self.pointed in legal else min(legal, key=self.quiet.__contains__)

    def refusal(self, *things: Thing) -> Target | None:
        """Return the target that asks why the first of these things with a move is not offered."""
        moves = (thing.move for thing in things if self.explains and thing.move)
        return next((refusal_target(move) for move in moves if move not in self.offers), None)

    def state(self, target: Target | None) -> State:
        if target is not None and target == self.pointed:
            return State.POINTED
        if target is None or target in self.quiet:
            return State.IDLE
        return State.PICKED if self.is_picked(target) else State.LIT if self.lit else State.READY

    def is_picked(self, target: Target | None) -> bool:
        """Return whether the target is in the draft, pointed at or not."""
        return target in self.picked
