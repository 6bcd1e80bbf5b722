"""The game as numbers, for learning agents."""

from boardgame_classics.backgammon.board import BAR, OFF, spell
from boardgame_classics.backgammon.setup import Setup
from boardgame_classics.backgammon.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    ways = [(start, start - die) for start in range(BAR, OFF, -1) for die in range(1, 7)]
    return ["roll", *[spell(start, end) for start, end in ways if end >= OFF]]


def observe(view: View, seat: int) -> list[float]:
    """The observer's side, the other's, the dice to play by face, and whether it is their turn."""
    dice = [view.dice.count(face) for face in range(1, 7)]
    return [*view.sides[seat], *view.sides[1 - seat], *dice, view.turn == seat]
