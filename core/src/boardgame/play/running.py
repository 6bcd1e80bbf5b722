"""The inner loop of simulations and of bots' playouts."""

from collections.abc import Callable, Sequence
from math import floor

from boardgame.play.referee import Referee

Chooser = Callable[[int, Sequence[str], float], str]


def run(
    referee: Referee,
    choosers: Sequence[Chooser | None],
    luck: Callable[[], float],
    most: int,
    last_round: int | None = None,
) -> int:
    """Play up to `most` moves, or until `last_round` is over, and return how many were made.

    A seat with no chooser plays at random. Each real choice draws one number from `luck`, as in
    a `Match`, so that both play the same game.
    """
    table, turns = referee.table, referee.turns
    list_moves, play = referee.state.moves, referee.state.play
    turns._stirred = True

    def answer(seat: int, move: str, _: object) -> None:
        referee.play(seat, move)
        turns._stirred = True

    for made in range(most):
        if turns._stirred:
            referee.settle()
            if turns.over or (last_round is not None and turns._round > last_round):
                return made
            if turns._asked is None:
                seat, make = turns.current, play
            else:
                seat, make = turns._waiting[0], answer
        else:
            seat = turns.current
        moves = list_moves(seat, turns)
        count = len(moves)
        if count == 1:
            make(seat, moves[0], table)
        elif count == 0:
            referee.stuck(seat)
        elif (choose := choosers[seat]) is None:
            make(seat, moves[floor(luck() * count)], table)
        else:
            make(seat, choose(seat, moves, luck()), table)
    referee.settle()
    return most
