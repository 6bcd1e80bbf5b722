"""Thin adapters to other people's engines and bots. Each plays four players at random."""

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


def ludopy_turns(games: int) -> int:
    import ludopy

    game, chance, turns = ludopy.Game(), random.random, 0
    for _ in range(games):
        game.reset()
        over = False
        while not over:
            (_, movable, *_), _ = game.get_observation()
            piece = movable[floor(chance() * len(movable))] if len(movable) else -1
            over = game.answer_observation(piece)[-1]
            turns += 1
    return turns


def maedn_turns(games: int) -> int:
    """OpenSpiel's `maedn`, driven from Python by a loop that, like ours, suits any game."""
    import pyspiel

    game, chance, turns = pyspiel.load_game("maedn", {"players": 4}), random.random, 0
    for _ in range(games):
        state = game.new_initial_state()
        apply, legal = state.apply_action, state.legal_actions
        while actions := legal():
            apply(actions[floor(chance() * len(actions))])
        turns += state.move_number() // 2
    return turns


def maedn_tailored_turns(games: int) -> int:
    """The same by a loop that knows this game: it rolls without asking what can be rolled."""
    import pyspiel

    game, chance, turns = pyspiel.load_game("maedn", {"players": 4}), random.random, 0
    for _ in range(games):
        state = game.new_initial_state()
        apply, legal, is_over = state.apply_action, state.legal_actions, state.is_terminal
        while not is_over():
            apply(floor(chance() * 6))
            actions = legal()
            apply(actions[floor(chance() * len(actions))])
            turns += 1
    return turns


def maedn_native_turns(games: int) -> int:
    """The same with the loop and the bots in C++. `evaluate_bots` plays on the state given."""
    import pyspiel

    game, turns = pyspiel.load_game("maedn", {"players": 4}), 0
    bots = [pyspiel.make_uniform_random_bot(seat, random.getrandbits(30)) for seat in range(4)]
    for _ in range(games):
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, random.getrandbits(30))
        turns += state.move_number() // 2
    return turns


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
