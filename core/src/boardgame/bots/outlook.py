"""How a position looks for each seat, as a chance to win or an expected score."""

from boardgame.bots.playouts import Playouts, finite
from boardgame.errors import InputError
from boardgame.game import Game
from boardgame.play.decision import Decision
from boardgame.play.referee import Referee


def check_imagines(game: Game) -> None:
    if not game._can_imagine:
        raise InputError(
            "{game} has no imagine(), so no bot can judge its moves. Its author can add one.",
            game=game.title,
        )


def evaluate(decision: Decision, playouts: int) -> dict[str, float]:
    """Each move's worth to the seat. All are tried in the same worlds."""
    check_imagines(decision._referee.plan.game)
    trials = Playouts(decision)
    totals = dict.fromkeys(decision.moves, 0.0)
    worlds = max(1, playouts // len(totals))
    for _ in range(worlds):
        world = decision.rng.getrandbits(64)
        for move in totals:
            trials.play(move, world)
            totals[move] += worth(trials.ended, decision.seat)
    return {move: total / worlds for move, total in totals.items()}


def worth(match: Referee, seat: int) -> float:
    """A seat's share of the win, or its score, where a playout has stopped."""
    game = match.plan.game
    if game.estimate and not match.turns.over:
        return finite(match.estimate(seat))
    results = match.results()
    if game.reward == "score":
        return finite(results[seat].score[0])
    if match.turns.over:
        return results[seat].won
    leaders = [result.seat for result in results if result.rank == 1]
    return (seat in leaders) / len(leaders)
