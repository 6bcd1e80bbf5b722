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
    """The observer's points and hand, the other's, the moves until a draw, and whose turn it is."""
    numbers: list[float] = []
    for player in (seat, 1 - seat):
        numbers += [owner == player for owner in view.board]
        numbers.append(view.hands[player])
    return [*numbers, view.moves_left, view.turn == seat]
