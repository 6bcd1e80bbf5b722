"""The inner loop of simulations and of bots' playouts."""

from collections.abc import Callable, Sequence

from boardgame.play.referee import Referee

Chooser = Callable[[int, Sequence[str], float], str]


def run(
    referee: Referee,
    choosers: Sequence[Chooser | None],
    luck: Callable[[], float],
    most: int,
    made: list[str],
    last_round: int | None = None,
) -> None:
    """Play up to `most` moves and add them to `made`; stop early once `last_round` is over.

    A seat with no chooser plays at random. Each move draws one number from `luck`, as each step
    of a `Match` does, so both play the same game.
    """
    table, turns = referee.table, referee.turns
    list_moves, play, note = referee.state.moves, referee.state.play, made.append
    turns._stirred = True
    for _ in range(most):
        if turns._stirred:
            referee.settle()
            if turns.over or (last_round is not None and turns._round > last_round):
                return
            seat, asked = turns.active[0], turns._asked is not None
        else:
            seat, asked = turns.current, False
        moves = list_moves(seat, turns)
        number = luck()
        count = len(moves)
        if count == 1:
            move = moves[0]
        elif not count:
            referee.stuck(seat)
        elif (choose := choosers[seat]) is None:
            move = moves[int(number * count)]
        else:
            move = choose(seat, moves, number)
        note(move)
        if asked:
            referee.play(seat, move)
        else:
            play(seat, move, table)
    referee.settle()
