"""`search` against OpenSpiel's MCTS in C++, with equal playouts and colours alternating.

A game depends on its seed alone, so a run that was cut short can go on with `--first`.
"""

import argparse
from collections import Counter
from typing import Any

import pyspiel
from attrs import define, frozen

import boardgame_classics
from benchmarks.referees import morris_moves
from benchmarks.report import at_least
from boardgame import Dice, Engine, Game, Rules, Table, Turns, hookimpl
from boardgame.analysis.simulation.results import interval

EXPLORATION = 2.0  # as in OpenSpiel's own example, which also has the solver on
MEGABYTES = 1000
ACTIONS = [str(action) for action in range(49)]
CONTESTS = {  # OpenSpiel's game, and the percentage that the interval must reach
    "connect-four": ("connect_four", 50),
    "hex": ("hex(board_size=7)", 70),
    "morris": ("nine_mens_morris", 60),
}


@frozen
class Setup:
    game: str = "connect_four"


@define
class Borrowed(Rules):
    """One of OpenSpiel's games, in which the two seats take turns. A move is an action's number.

    `search` gets no help from it, as from our own Connect Four and Hex, but it runs faster.
    """

    state: Any

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Borrowed":
        return cls(pyspiel.load_game(setup.game).new_initial_state())

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return [ACTIONS[action] for action in self.state.legal_actions()]

    def play(self, seat: int, move: str, table: Table) -> None:
        self.state.apply_action(int(move))
        if self.state.is_terminal():
            table.end()
        else:
            table.turns.advance()

    def score(self, seat: int) -> tuple[float]:
        return (self.state.player_return(seat),)

    def view(self, seat: int | None, turns: Turns) -> str:
        return str(self.state)

    def imagine(self, seat: int, dice: Dice) -> "Borrowed":
        return self.copy()

    def copy(self) -> "Borrowed":
        return Borrowed(self.state.clone())


class BorrowedGames:
    @hookimpl
    def boardgame_games(self) -> list[Game]:
        return [Game(name="borrowed", title="Theirs", players=(2, 2), rules=Borrowed, setup=Setup)]


ENGINE = Engine([boardgame_classics, BorrowedGames()])


def play(name: str, seed: int, playouts: int) -> float:
    """Our share of the win. `search` begins if the seed is even."""
    game, ours = pyspiel.load_game(CONTESTS[name][0]), seed % 2
    rollout = pyspiel.RandomRolloutEvaluator(1, seed)
    peer = pyspiel.MCTSBot(game, rollout, EXPLORATION, playouts, MEGABYTES, True, seed, False)
    state = game.new_initial_state()
    if name == "morris":
        match = ENGINE.start("morris", seed=seed)
    else:
        match = ENGINE.start("borrowed", setup=Setup(CONTESTS[name][0]), seed=seed)
    while not (match.over or state.is_terminal()):
        seat, legal = state.current_player(), actions_by_move(name, state)
        if seat == ours:
            move = match.think(seat, f"search:{playouts}")
            for action in legal[move]:
                state.apply_action(action)
        else:
            actions = []
            while state.current_player() == seat:  # it thinks again about which piece to take
                actions.append(peer.step(state))
                state.apply_action(actions[-1])
            [move] = [move for move in legal if legal[move] == actions]
        match.play(seat, move)
    if not match.over:  # OpenSpiel stops Morris after 200 moves, as a draw
        return 0.5
    return next(standing.won for standing in match.standings() if standing.seat == ours)


def actions_by_move(name: str, state: Any) -> dict[str, list[int]]:
    if name == "morris":
        return dict(morris_moves(state))
    return {ACTIONS[action]: [action] for action in state.legal_actions()}


def contest(name: str, seeds: range, playouts: int) -> bool:
    """A draw counts as half a win. The target is missed if the whole interval lies below it."""
    results: Counter[float] = Counter()
    for games, seed in enumerate(seeds, 1):
        results[play(name, seed, playouts)] += 1
        points = results[1] + results[0.5] / 2
        low, high = interval(points / games, games)
        if games % 20 == 0 or games == len(seeds):
            print(
                f"{name}, seeds {seeds[0]} to {seed}: {results[1]} won, {results[0.5]} drawn, "
                f"{results[0]} lost: {points / games:.1%} ({low:.1%} to {high:.1%})",
                flush=True,
            )
    return at_least("  high end of the interval, in percent", 100 * high, CONTESTS[name][1])


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", help=", ".join(CONTESTS))
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--first", type=int, default=0, help="the seed of the first game")
    parser.add_argument("--playouts", type=int, default=600)
    options = parser.parse_args()
    if not CONTESTS.keys() >= set(options.names):
        parser.error(f"choose games from {', '.join(CONTESTS)}")
    if options.games < 1 or options.playouts < 2 or options.first < 0:
        parser.error("give at least 1 game and 2 playouts, and a first seed from 0")
    seeds = range(options.first, options.first + options.games)
    holds = [contest(name, seeds, options.playouts) for name in options.names or CONTESTS]
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
