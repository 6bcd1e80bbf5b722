"""The work that `speed` times, as a process that does one piece on request.

Each function plays so many games, and returns how much work that was.
"""

import pickle
import sys
import time
from functools import cache
from importlib import import_module
from random import Random

import boardgame

PLAYOUTS = 100
PACKAGES = {"backgammon": "classics", "hearts": "classics", "truco": "classics"}
SEATS = {"backgammon": 2}
SETUPS = {}  # by game, as `speed` sends them


class Engine(boardgame.Engine):
    """Takes its setups ready made, as a simulation's worker does: a build cannot read them."""

    def setup_and_parts(self, game, *_, **__):
        return SETUPS[game], {}


@cache
def engine(game: str) -> Engine:
    return Engine(plugins=[import_module(f"boardgame_{PACKAGES.get(game, game)}")])


def simulate(game: str, kind: str, games: int):
    players = [kind] * SEATS.get(game, 4)
    return engine(game).simulate(game, players, games=games, seed=1, workers=1)


def random_games(game: str, games: int) -> float:
    return simulate(game, "random", games).games


def random_turns(game: str, games: int) -> float:
    """`simulate` counts moves, and a turn is one roll with its move, if it has one."""
    return simulate(game, "random", games).moves * rolls_share(game)


def greedy_games(game: str, games: int) -> float:
    return simulate(game, "greedy", games).games


def playouts(game: str, games: int) -> float:
    """The playouts that `search` is allowed, at choices spread over a game."""
    matches = [match for seed in range(games) for match in choices(game, seed)]
    for match in matches:
        match.think(match.active[0], f"search:{PLAYOUTS}")
    return PLAYOUTS * len(matches)


def match_moves(game: str, games: int) -> float:
    for seed in range(games):
        match = engine(game).start(game, 4, seed=seed)
        for seat, move in script(game, seed):
            match.play(seat, move)
        assert match.over
    return sum(len(script(game, seed)) for seed in range(games))


def environment_steps(game: str, games: int) -> float:
    """PettingZoo's usual loop, which looks before each step. The actions are chosen beforehand."""
    env, steps = environment(game), 0
    actions = {move: action for action, move in enumerate(env.moves)}
    for seed in range(games):
        env.reset(seed=seed)
        moves = iter(script(game, seed))
        for _ in env.agent_iter():
            _, _, is_over, is_cut_short, _ = env.last()
            env.step(None if is_over or is_cut_short else actions[next(moves)[1]])
            steps += 1
    return steps


@cache
def environment(game: str):
    return import_module("boardgame.rl").env(game, 4, engine=engine(game))


@cache
def script(game: str, seed: int) -> list[tuple[int, str]]:
    """The seats and moves of a random game."""
    match, rng, made = engine(game).start(game, 4, seed=seed), Random(seed), []
    while not match.over:
        seat = match.active[0]
        made.append((seat, rng.choice(match.moves(seat))))
        match.play(*made[-1])
    return made


@cache
def rolls_share(game: str) -> float:
    moves = [move for seed in range(30) for _, move in script(game, seed)]
    return moves.count("roll") / len(moves)


@cache
def choices(game: str, seed: int) -> list:
    """Five matches, stopped at real choices that are evenly spread over one game."""
    stops = []
    match = engine(game).start(game, 4, seed=seed)
    for seat, move in script(game, seed):
        if len(match.moves(seat)) > 1:
            stops.append(match.played)
        match.play(seat, move)
    matches = []
    for fifth in range(5):
        matches.append(engine(game).start(game, 4, seed=seed))
        for seat, move in script(game, seed)[: stops[len(stops) * (2 * fifth + 1) // 10]]:
            matches[-1].play(seat, move)
    return matches


def serve() -> None:
    """Answer each request with a line: the work done in a second of processor time."""
    while sys.stdin.buffer.peek():
        work, game, games, setup = pickle.load(sys.stdin.buffer)
        SETUPS[game] = setup
        began = time.process_time()
        done = globals()[work](game, games)
        print(done / (time.process_time() - began), flush=True)
