"""The game as numbers, for learning agents."""

from boardgame_classics.morris.board import NEIGHBOURS, NOWHERE, POINTS, spell
from boardgame_classics.morris.setup import Setup
from boardgame_classics.morris.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    return [
        spell((start, end, taken))
        for end in POINTS
        for start in [NOWHERE, *(POINTS if setup.flying else NEIGHBOURS[end])]
        for taken in [NOWHERE, *POINTS]
        if start != end and (taken == NOWHERE or taken not in (start, end))
    ]


def observe(view: View, seat: int) -> list[float]:
    """Points come in the order of their names: a1, a4, a7, b2 and so on to g7.

    - For the observer, and then the other: whether they hold each of the 24 points, and their
      pieces still to place.
    - The moves left, of both players together, until a draw for want of a mill.
    - Whether it is the observer's turn.
    """
    numbers: list[float] = []
    for player in (seat, 1 - seat):
        numbers += [owner == player for owner in view.board]
        numbers.append(view.hands[player])
    return [*numbers, view.moves_left, view.turn == seat]


def observation_bounds(setup: Setup, seats: int) -> list[tuple[float, float]]:
    player = [1] * len(POINTS) + [setup.pieces]
    return [(0, most) for most in [*player, *player, 2 * setup.moves_to_draw, 1]]
