"""The bots `random` and `greedy`."""

from random import Random

from boardgame.play.decision import Decision
from boardgame.play.standings import rank_scores


def random(decision: Decision) -> str:
    """Choose any legal move. `loop.run` makes the same choice without calling this."""
    return decision.moves[decision._bot_seed % len(decision.moves)]


def greedy(decision: Decision) -> str:
    """Choose the move that looks best one move ahead: a win, or else the best score."""
    seat, plan, rng = decision.seat, decision._referee.plan, decision.rng
    world = rng.random()  # every move is tried with the same secrets and dice
    even_share = 1 / max(len(plan.teams or plan.names), 2)  # a draw is no better than playing on
    endings, scores = [], []
    for move in decision.moves:
        tried = decision._referee.imagine(seat, plan.fresh_dice(Random(world)), False)
        tried.play(seat, move)
        decided = tried.turns.over and plan.game.reward == "win"
        endings.append(tried.results()[seat].won - even_share if decided else 0)
        scores.append(tried.score(seat))
    places = rank_scores(plan, scores)
    best = min(range(len(scores)), key=lambda i: (-endings[i], places[i], rng.random()))
    return decision.moves[best]
