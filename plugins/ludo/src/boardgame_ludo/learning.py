"""The game as numbers, for learning agents."""

from boardgame_ludo.board import CASTLE, MOVE
from boardgame_ludo.setup import Setup
from boardgame_ludo.track import lay_track
from boardgame_ludo.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    return ["roll", *MOVE[: setup.pieces_per_player], *CASTLE[: setup.pieces_per_player]]


def observe(view: View, seat: int) -> list[float]:
    """The roll to be played, the streak, and with L23 the tries made.

    Then for each player from the observer on: arm, turn, progress.
    """
    seats = len(view.steps)
    track = lay_track(view.setup, seats)
    numbers: list[float] = [0, 0, 0, 0, 0, 0, view.streak]
    if view.moves:
        numbers[view.roll - 1] = 1
    if view.setup.tries_to_enter > 1:
        numbers.append(view.tries)
    for player in [*range(seat, seats), *range(seat)]:
        numbers += ((track.arms[player] - track.arms[seat]) % 4, player == view.turn)
        for step in view.steps[player]:
            numbers.append((step + 1) / (track.home + 1))
    return numbers
