"""The inner loop of simulations and of bots' playouts."""

from collections.abc import Callable, Sequence

from boardgame.game.awaiting import noticing_unawaited
from boardgame.game.questions import Choice
from boardgame.play.referee import Referee
from boardgame.play.scripts import ScriptReferee

Chooser = Callable[[int, Sequence[str], int], str]
NextSeed = Callable[[int], int]  # a generator's getrandbits

# The most that Python handles quickly. The remainder by a count of moves is as good as fair.
BOT_SEED_BITS = 30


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
    if isinstance(referee, ScriptReferee):
        with noticing_unawaited():
            return _run_script(referee, choosers, next_seed, most, last_round)
    state, table, turns = referee.state, referee.table, referee.turns
    at_random = not any(choosers)
    turns._needs_settling = True
    for made in range(most):
        if turns._needs_settling:
            referee.settle()
            if turns.over or (last_round is not None and turns._round > last_round):
                return made
            if turns._asked is not None:
                _answer(referee, choosers, next_seed)
                continue
        seat = turns.current
        moves = state.moves(seat, turns)
        count = len(moves)
        if count == 1:
            state.play(seat, moves[0], table)
        elif at_random and count:
            state.play(seat, moves[next_seed(BOT_SEED_BITS) % count], table)
        else:
            state.play(seat, choose_move(referee, seat, moves, choosers[seat], next_seed), table)
    referee.settle()
    return most


def _run_script(
    referee: ScriptReferee,
    choosers: Sequence[Chooser | None],
    next_seed: NextSeed,
    most: int,
    last_round: int | None,
) -> int:
    turns = referee.turns
    for made in range(most):
        if turns.over or (last_round is not None and turns._round > last_round):
            return made
        seat = turns._waiting[0]
        question, chooser = referee.question, choosers[seat]
        moves = question.moves if type(question) is Choice else referee.options(seat)
        if chooser is None and len(moves) > 1:
            move = moves[next_seed(BOT_SEED_BITS) % len(moves)]
        else:
            move = choose_move(referee, seat, moves, chooser, next_seed)
        if referee.dice is None and type(question) is Choice:  # `play`, with no journal to keep
            referee.run(move if question.values is None else question.values[move])
        else:
            referee.play(seat, move)
    return most


def _answer(referee: Referee, choosers: Sequence[Chooser | None], next_seed: NextSeed) -> None:
    seat = referee.turns._waiting[0]
    moves = referee.state.moves(seat, referee.turns)
    referee.play(seat, choose_move(referee, seat, moves, choosers[seat], next_seed))
    referee.turns._needs_settling = True


def choose_move(
    referee: Referee, seat: int, moves: Sequence[str], chooser: Chooser | None, next_seed: NextSeed
) -> str:
    if len(moves) < 2:
        return moves[0] if moves else referee.raise_stuck(seat)
    bot_seed = next_seed(BOT_SEED_BITS)
    return chooser(seat, moves, bot_seed) if chooser else moves[bot_seed % len(moves)]
