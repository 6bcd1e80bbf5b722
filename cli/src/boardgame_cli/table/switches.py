"""What a player may turn on and off, in the full screen and in the line mode alike."""

from random import SystemRandom
from typing import NamedTuple

from boardgame.hosting.position import Position
from boardgame.hosting.seats import BOT_SECONDS
from boardgame.scene import Card, Spot, Square
from boardgame.words import Phrase
from boardgame_cli.table.memory import Memory

LONG_WAIT = 10  # seconds, after which a player may be looking elsewhere


class Switch(NamedTuple):
    key: str
    words: Phrase
    default: bool

    def is_on(self, memory: Memory) -> bool:
        return bool(memory.get(self.key, self.default))

    def turn(self, memory: Memory) -> None:
        memory.set(**{self.key: not self.is_on(memory)})


SOLE_MOVES = Switch("sole_moves", Phrase("Play my only move for me"), False)
SOLE_BUTTONS = Switch(
    "sole_buttons", Phrase("Press my only button for me, such as the roll"), False
)
BELL = Switch("bell", Phrase("Ring when my turn comes after a long wait"), True)
PICTURES = Switch("pictures", Phrase("Draw the board before each move"), True)


def sole_move(position: Position, memory: Memory) -> str | None:
    """Return the only legal move, if the player wants such a move played for them."""
    sole = position.sole
    switch = SOLE_BUTTONS if sole and sole.button else SOLE_MOVES
    return sole.move if sole and switch.is_on(memory) else None


def pause_before(position: Position, seconds: float) -> float:
    """Return the wait before a sole move. With secrets it is random, to look like a choice."""
    is_secret = position.sole and position.sole.secret
    return BOT_SECONDS * SystemRandom().uniform(1, 2) if is_secret else seconds


def paces_to_read(position: Position) -> int:
    """Return how many of its pauses a bot waits: two while a taken trick lies on a board."""
    places = (thing for thing in position.scene.walk() if isinstance(thing, Spot | Square))
    held = (thing for place in places for thing in place.things)
    return 2 if any(isinstance(thing, Card) and thing.marked for thing in held) else 1
