"""The game as numbers, for learning agents."""

from math import inf

from boardgame_ludo.board import CASTLE, MOVE
from boardgame_ludo.setup import Setup
from boardgame_ludo.track import lay_track
from boardgame_ludo.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    return ["roll", *MOVE[: setup.pieces_per_player], *CASTLE[: setup.pieces_per_player]]


def observe(view: View, seat: int) -> list[float]:
    """Players come in seat order, starting from the observer.

    - For each face from 1 to 6: whether it is the roll to be played.
    - The faces in a row that have earned another roll.
    - Only if `tries_to_enter` is above 1: the tries used in this turn (L23).
    - For each player: how many arms after the observer's they start, whether it is their turn,
      and each piece's progress, from 0 in the base to 1 at home.
    """
    seats = len(view.steps)
    track = lay_track(view.setup, seats)
    way_home = track.home + 1
    numbers: list[float] = [0, 0, 0, 0, 0, 0, view.streak]
    if view.moves:
        numbers[view.roll - 1] = 1
    if view.setup.tries_to_enter > 1:
        numbers.append(view.tries)
    for player in [*range(seat, seats), *range(seat)]:
        numbers += ((track.arms[player] - track.arms[seat]) % 4, player == view.turn)
        for step in view.steps[player]:
            numbers.append((step + 1) / way_home)
    return numbers


def observation_bounds(setup: Setup, seats: int) -> list[tuple[float, float]]:
    longest_streak = 2 if setup.void_third_six else inf  # L20
    tries = [setup.tries_to_enter - 1] if setup.tries_to_enter > 1 else []
    player = [3, 1] + [1] * setup.pieces_per_player
    return [(0, most) for most in [*[1] * 6, longest_streak, *tries, *player * seats]]
