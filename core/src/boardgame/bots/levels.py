"""The bots `novice` and `casual`: the game's `greedy`, but they overlook some of their moves.

Each takes the best of the moves that it has noticed. So its likeliest mistake is the second best
move, and a blunder needs all the better ones to be missed at once.
"""

from boardgame.bots.shortlist import items_of
from boardgame.errors import PluginError
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.kinds import Bot
from boardgame.play.loop import BOT_SEED_BITS

NOVICE_NOTICES = 0.4  # the chance, for each move
CASUAL_NOTICES = 0.7


def novice(decision: Decision) -> str:
    return best_noticed(decision, NOVICE_NOTICES)


def casual(decision: Decision) -> str:
    return best_noticed(decision, CASUAL_NOTICES)


def best_noticed(decision: Decision, chance: float) -> str:
    greedy = decision._referee.plan.bot("greedy")
    assert greedy is not None
    noticed: list[str] = []
    while not noticed:
        noticed = [move for move in decision.moves if decision.rng.random() < chance]
    best = ask_bot(greedy, _among(decision, decision.moves))
    return best if best in noticed else next_best(decision, greedy, noticed, best)


def next_best(decision: Decision, greedy: Bot, moves: list[str], best: str) -> str:
    """Return what `greedy` takes of these moves, or else the one worded most like the best.

    A game's `greedy` may count on having every legal move, so here it may fail or name another.
    """
    try:
        return ask_bot(greedy, _among(decision, moves))
    except PluginError:
        items = set(items_of(best))
        decision.rng.shuffle(moves)
        return max(moves, key=lambda move: len(items.intersection(items_of(move))))


def _among(decision: Decision, moves: list[str]) -> Decision:
    """Return the same decision with only these moves, and with a seed of its own."""
    seed = decision.rng.getrandbits(BOT_SEED_BITS)
    return Decision(decision._referee, decision.seat, moves.copy(), seed, decision._events)
