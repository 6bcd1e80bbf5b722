"""The game as numbers, for learning agents."""

from boardgame_classics.backgammon.board import BAR, CHECKERS, OFF, spell
from boardgame_classics.backgammon.setup import Setup
from boardgame_classics.backgammon.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    ways = [(start, start - die) for start in range(BAR, OFF, -1) for die in range(1, 7)]
    return ["roll", *[spell(start, end) for start, end in ways if end >= OFF]]


def observe(view: View, seat: int) -> list[float]:
    """Each player counts the points from their own home.

    - For the observer, and then the other: the checkers off, on points 1 to 24, and on the bar.
    - For each face from 1 to 6: how many times it is still to be played.
    - Whether it is the observer's turn.
    """
    dice = [view.dice.count(face) for face in range(1, 7)]
    return [*view.sides[seat], *view.sides[1 - seat], *dice, view.turn == seat]


def observation_bounds(setup: Setup, seats: int) -> list[tuple[float, float]]:
    side = [CHECKERS] * (BAR + 1)
    return [(0, most) for most in [*side, *side, *[4] * 6, 1]]  # B3: a double is played four times
