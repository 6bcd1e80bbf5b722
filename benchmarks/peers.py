"""Thin adapters to other people's engines and bots. The engines play at random."""

import random
from functools import cache
from math import floor

from boardgame import Decision, PlayerKind, hookimpl


def lasvegas_games(games: int) -> int:
    """PyPI's `lasvegas` through `core.GameEnv`, with no neutral dice. Returns the games."""
    from lasvegas.core import GameEnv

    env, chance = GameEnv(num_players=4, num_xtr_players=0, order=True), random.random
    for _ in range(games):
        env.reset()
        while not env():
            seat = env.current_player_index
            faces: dict[int, int] = {}
            for _ in range(env.dice[seat, seat]):
                face = floor(chance() * 6)
                faces[face] = faces.get(face, 0) + 1
            rolled: list[dict[int, int]] = [{}, {}, {}, {}]
            rolled[seat] = faces
            env.roll(rolled)
            env.play(list(faces)[floor(chance() * len(faces))])
    return games


def maedn_turns(games: int) -> int:
    """OpenSpiel's nearest game to Ludo. A turn is two of its moves: the die's, and the player's."""
    return _in_open_spiel("maedn(players=4)", games) // 2


def backgammon_games(games: int) -> int:
    _in_open_spiel("backgammon(scoring_type=full_scoring)", games)
    return games


def hearts_games(games: int) -> int:
    _in_open_spiel("hearts", games)
    return games


def _in_open_spiel(name: str, games: int) -> int:
    """Play with the loop and the bots in C++, and return how many moves that took."""
    import pyspiel

    game, moves = pyspiel.load_game(name), 0
    seats = range(game.num_players())
    bots = [pyspiel.make_uniform_random_bot(seat, random.getrandbits(30)) for seat in seats]
    for _ in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, random.getrandbits(30))
        moves += state.move_number()
    return moves


@cache
def _peer_table(seats: int):
    from lasvegas.core import GameEnv

    env = GameEnv(num_players=seats, num_xtr_players=0)
    env()
    return env


def greedy_first(decision: Decision) -> str:
    """The best bot of PyPI's `lasvegas`, shown our position with everyone's money."""
    from lasvegas.act.policy import greedy_first

    view, sandbox = decision.view, decision.imagine()
    seats = range(len(view.hands))
    env = _peer_table(len(seats))
    env.current_player_index = decision.seat
    env.scores[:] = [sandbox.score(seat) for seat in seats]
    env.casinos_bills = [sorted(notes) for notes in view.notes]
    env.casinos_dice = [bets[:-1] for bets in view.bets]
    faces = {face - 1: view.roll.count(face) for face in view.roll}
    env.rolled = [faces if seat == decision.seat else {} for seat in seats]
    return f"place {greedy_first(env) + 1}"


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("greedy_first", greedy_first, game="lasvegas", imagines=True)]
