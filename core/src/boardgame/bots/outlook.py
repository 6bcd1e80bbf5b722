"""How a move or a position looks, as each seat's chance to win or its expected score."""

from random import Random

from boardgame.bots.lead import finite
from boardgame.bots.playouts import NO_LIMIT, Playouts
from boardgame.bots.search import best_first
from boardgame.errors import InputError
from boardgame.game import Game, as_json
from boardgame.play.decision import Decision
from boardgame.play.scripts import ScriptReferee

# Of a hint: half goes on finding the best moves, and half on their chances.
HINT_MOVES = 3
HINT_PLAYOUTS = 800
HINT_MOST_MOVES = 60_000
SAME_WORLDS = 8  # two moves are one if they lead to the same position in so many worlds


def check_imagines(game: Game) -> None:
    if not game.can_imagine:
        raise InputError(
            "{game} has no imagine(), so no bot can judge its moves. Its author can add one.",
            game=game.title,
        )


def evaluate(
    decision: Decision, moves: list[str], playouts: int, most_moves: int = NO_LIMIT
) -> dict[str, float]:
    """Estimate what each move is worth to the seat. All are tried in the same imagined worlds."""
    check_imagines(decision._referee.plan.game)
    trials, totals, worlds = Playouts(decision, most_moves), dict.fromkeys(moves, 0.0), 0
    while worlds < max(1, playouts // len(moves)) and trials.moves_left > 0:
        world, worlds = decision.rng.getrandbits(64), worlds + 1
        for move in moves:
            trials.play(move, world)
            totals[move] += worths(trials, [decision.seat])[0]
    return {move: total / worlds for move, total in totals.items()}


def best_few(decision: Decision) -> dict[str, float]:
    """Return the best moves, best first. Their worth is measured again, as the race's is biased."""
    moves: list[str] = []
    for move in best_first(decision, HINT_PLAYOUTS // 2, HINT_MOST_MOVES // 2):
        if len(moves) < HINT_MOVES and not any(_are_one(decision, move, kept) for kept in moves):
            moves.append(move)
    worth = evaluate(decision, moves, HINT_PLAYOUTS // 2, HINT_MOST_MOVES // 2)
    sign = Playouts(decision).sign
    return {move: worth[move] for move in sorted(moves, key=lambda move: -sign * worth[move])}


def _are_one(decision: Decision, move: str, other: str) -> bool:
    """Return whether the game calls two moves alike, or they lead to the same position."""
    if alike := decision._referee.plan.game.alike:
        view, seat = decision.view, decision.seat
        if alike(view, seat, move) == alike(view, seat, other):
            return True
    return all(
        _outcome(decision, move, world) == _outcome(decision, other, world)
        for world in range(SAME_WORLDS)
    )


def _outcome(decision: Decision, move: str, world: int) -> object:
    """Return all that anyone can see after a move in an imagined world."""
    real, seat = decision._referee, decision.seat
    match = real.imagine(seat, real.plan.fresh_dice(Random(world)))
    match.play(seat, move)
    if isinstance(match, ScriptReferee) and match.journal and not match.turns.over:
        return move  # in the middle of a turn, the script's local names may remember it
    seen = [(as_json(match.view(one)), match.moves(one)) for one in range(match.table.seats)]
    return seen, match.sealed, match.results()


def worths(trials: Playouts, seats: list[int]) -> list[float]:
    """Return these seats' shares of the win, or their scores, where the last playout stopped."""
    match = trials.ended
    if trials.can_estimate and not match.turns.over:
        if trials.reward == "score":
            return [trials.sign * trials.estimate(match, seat) for seat in seats]
        return _estimated_chances(trials, seats)
    results = match.results()
    if trials.reward == "score":
        return [finite(results[seat].score[0]) for seat in seats]
    if match.turns.over:
        return [results[seat].won for seat in seats]
    leaders = {one.seat if one.team is None else one.team for one in results if one.rank == 1}
    return [(results[seat].rank == 1) / len(leaders) for seat in seats]


def _estimated_chances(trials: Playouts, seats: list[int]) -> list[float]:
    """Read the game's estimates. Any chance that it gives to a leaver is shared among the rest."""
    match, left = trials.ended, 1.0
    if match.leavers and trials.game.last_one_wins and not match.plan.teams:
        left = 0.0
        for seat in range(match.table.seats):
            left += 0.0 if seat in match.leavers else _chance(trials.estimate(match, seat))
    return [
        0.0 if seat in match.leavers else _chance(trials.estimate(match, seat)) / (left or 1.0)
        for seat in seats
    ]


def _chance(estimate: float) -> float:
    return min(max(estimate, 0.0), 1.0)
