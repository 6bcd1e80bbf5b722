"""The bot `search`: Monte Carlo search over imagined matches.

The moves race in heats, and the worse half drops out after each. Within a heat all moves are
tried in the same imagined worlds, with the same dice, so that luck cancels out. Of moves that do
equally well, it takes one that wins at once, then the guide's, or with none the soonest to win.
"""

from math import isqrt, sqrt
from random import Random

from boardgame.bots.playouts import NO_LIMIT, Playouts
from boardgame.bots.shortlist import shortlist
from boardgame.bots.tree import Tree
from boardgame.play.decision import Decision, ask_bot

PLAYOUTS = 600
MOST_MOVES = 50_000  # in all of those: about two seconds of Hearts
FEW_MOVES = 4  # with this many or fewer, each is judged by its own playouts alone
MANY_SETS = 64  # more than this many go through a shortlist
TRUST_IN_LEAD = 2.0  # the head start for an immediate gain, which fades as the luck does
FEWEST_EACH = 8  # a move stays in the race only if this many playouts are left for it


def search(decision: Decision, playouts: int | None = None) -> str:
    """Choose by playouts. With no budget given, it also stops after so many simulated moves."""
    most_moves = MOST_MOVES if playouts is None else NO_LIMIT
    return best_first(decision, playouts or PLAYOUTS, most_moves)[0]


def best_first(decision: Decision, playouts: int, most_moves: int) -> list[str]:
    """Race the moves, and return those that took part, best first."""
    trials, rng = Playouts(decision, most_moves), decision.rng
    trials.may_stop_early(rng)
    moves = list(decision.moves)
    rng.shuffle(moves)
    advice = ask_bot(trials.guide, decision) if trials.guide else None
    favoured = [advice] if advice else []
    has_many_sets = len(moves) > MANY_SETS and any("+" in move for move in moves)
    if has_many_sets or len(moves) > min(playouts, trials.moves_left // (1 + trials.most_moves)):
        # Some moves will get no playout, so look first for any that win at once.
        world = rng.getrandbits(64)
        favoured = [move for move in moves if trials.wins_at_once(move, world)][
            :FEW_MOVES
        ] + favoured
    if has_many_sets:
        moves = shortlist(trials, moves, advice, 1 + isqrt(playouts) // 4, playouts // 3, rng)
        playouts -= playouts // 3
        trials.tree = Tree(trials.tree.plays_to_win)  # the race starts with no results
    return race(trials, list(dict.fromkeys(favoured + moves))[:playouts], playouts, rng)


def race(trials: Playouts, moves: list[str], playouts: int, rng: Random) -> list[str]:
    """Order the moves from best to worst, dropping half after each heat. Ties keep their order."""
    dropped: list[str] = []
    while len(moves) > 1 and playouts >= len(moves) and trials.moves_left > 0:
        heats = (len(moves) - 1).bit_length()
        worlds = max(1, playouts // heats // len(moves))
        enough = trials.moves_left - trials.moves_left // heats
        for _ in range(worlds):
            moves = play_each(trials, moves, rng.getrandbits(64))
            playouts -= len(moves)
            if trials.moves_left <= enough:
                break
        ranked, kept = rank(trials, moves), min((len(moves) + 1) // 2, 2 + playouts // FEWEST_EACH)
        moves, dropped = ranked[:kept], ranked[kept:] + dropped
    return moves + dropped


def play_each(trials: Playouts, moves: list[str], world: int) -> list[str]:
    """Play the moves out in one world, while any may be simulated. Return those ever tried."""
    for move in moves:
        if trials.moves_left > 0:
            trials.play(move, world)
    return [move for move in moves if trials.node(move).tries]


def rank(trials: Playouts, moves: list[str]) -> list[str]:
    """Order the moves from best to worst by their results so far."""
    shares = trials.guide is None and len(moves) > FEW_MOVES
    merits: dict[str, tuple[float, float]] = {}
    for move in moves:
        node = trials.node(move)
        mean = node.total / node.tries
        if shares:  # rounded, so that equal rewards still tie
            mean = round(mean if node.wins_at_once() else node.value(trials.tree.prior()), 9)
        mean += TRUST_IN_LEAD * trials.at_once.get(move, 0.0) / sqrt(node.tries)
        merits[move] = mean, node.win_speed
    return sorted(moves, key=merits.__getitem__, reverse=True)
