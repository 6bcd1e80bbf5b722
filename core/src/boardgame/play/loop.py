"""The inner loop of simulations and of bots' playouts."""

from collections.abc import Callable, Sequence
from itertools import repeat
from operator import length_hint

from boardgame.play.referee import Referee

Chooser = Callable[[int, Sequence[str], int], str]
NextSeed = Callable[[int], int]  # a generator's getrandbits

BOT_SEED_BITS = (
    30  # the most that Python handles quickly; the remainder by a count is as good as fair
)


def run(
    referee: Referee,
    choosers: Sequence[Chooser | None],
    next_seed: NextSeed,
    most: int,
    last_round: int | None = None,
) -> int:
    """Play up to `most` moves, or until `last_round` is over, and return how many were made.

    A seat with no chooser plays at random. Each real choice takes a bot seed from `next_seed`, as
    in a `Match`, so that both play the same game.
    """
    table, turns = referee.table, referee.turns
    list_moves, play = referee.state.moves, referee.state.play
    at_random = not any(choosers)
    turns._needs_settling = True
    left = repeat(None, most)  # counts without making a number for each move
    for _ in left:
        if turns._needs_settling:
            referee.settle()
            if turns.over or (last_round is not None and turns._round > last_round):
                return most - length_hint(left) - 1
            if turns._asked is not None:
                _answer(referee, choosers, next_seed)
                continue
        seat = turns.current
        moves = list_moves(seat, turns)
        count = len(moves)
        if count == 1:
            play(seat, moves[0], table)
        elif at_random and count:
            play(seat, moves[next_seed(BOT_SEED_BITS) % count], table)
        else:
            play(seat, _choose(referee, seat, moves, choosers[seat], next_seed), table)
    referee.settle()
    return most


def _answer(referee: Referee, choosers: Sequence[Chooser | None], next_seed: NextSeed) -> None:
    seat = referee.turns._waiting[0]
    moves = referee.state.moves(seat, referee.turns)
    referee.play(seat, _choose(referee, seat, moves, choosers[seat], next_seed))
    referee.turns._needs_settling = True


def _choose(
    referee: Referee, seat: int, moves: Sequence[str], chooser: Chooser | None, next_seed: NextSeed
) -> str:
    if len(moves) < 2:
        return moves[0] if moves else referee.raise_stuck(seat)
    bot_seed = next_seed(BOT_SEED_BITS)
    return chooser(seat, moves, bot_seed) if chooser else moves[bot_seed % len(moves)]
