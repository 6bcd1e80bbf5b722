"""Random games of Backgammon, Morris and Hex, played in step with OpenSpiel's.

At every move the two must agree on what is legal, and at the end on who wins. Arguments pick games
by name.
"""

import runpy
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

import pyspiel

import boardgame_classics
from benchmarks.report import at_most
from boardgame import Dice, Engine, Match, ScriptedDice, Table, Turns, testing
from boardgame_classics.backgammon.rules import Backgammon
from boardgame_classics.morris.board import NAMES

GAMES = 1000
HEX = Path(__file__).parents[1] / "docs/examples/hex/src/boardgame_hex/__init__.py"
ENGINE = Engine([boardgame_classics, SimpleNamespace(**runpy.run_path(str(HEX)))])


class Disagreement(Exception):
    """The two programs differ."""


def agree(what: str, ours: object, theirs: object, state: Any) -> None:
    if ours != theirs:
        raise Disagreement(f"{what}: ours {ours}, OpenSpiel's {theirs}, in\n{state}")


def agree_on_the_end(match: Match, state: Any) -> None:
    agree("the game is over", match.over, state.is_terminal(), state)
    winners = [standing.seat for standing in match.standings() if standing.won == 1]
    agree("the winners", winners, [seat for seat in (0, 1) if state.returns()[seat] > 0], state)


# Hex


def play_hex(rng: Random) -> str:
    size = rng.randint(2, 11)
    state = pyspiel.load_game("hex", {"board_size": size}).new_initial_state()
    match = ENGINE.start("hex", setup={"size": size})
    while not (match.over or state.is_terminal()):
        legal = {f"place {state.action_to_string(a)}": a for a in state.legal_actions()}
        seat = state.current_player()
        agree("the moves", sorted(match.moves(seat)), sorted(legal), state)
        move = rng.choice(sorted(legal))
        match.play(seat, move)
        state.apply_action(legal[move])
    agree_on_the_end(match, state)
    return "won"


# Morris

POINTS = sorted(NAMES, key=lambda name: (-int(name[1]), name[0]))  # in OpenSpiel's order
OPENSPIEL_STOPS_AT = 200  # moves, and calls it a draw
OPENINGS = 5_140_800  # of five moves: 24 × 23 × 22 × 21 × 20, and a second capture for 40,320 mills


def morris_moves(state: Any) -> Iterator[tuple[str, list[int]]]:
    """Each move in our words, with its actions: in OpenSpiel, taking a piece is a second one."""
    for action in state.legal_actions():
        start, end = divmod(action - len(POINTS), len(POINTS))
        way = f"place {POINTS[action]}" if start < 0 else f"move {POINTS[start]} {POINTS[end]}"
        after = state.child(action)
        if after.current_player() == state.current_player():
            for taken in after.legal_actions():
                yield f"{way} take {POINTS[taken]}", [action, taken]
        else:
            yield way, [action]


def play_morris(rng: Random) -> str:
    state = pyspiel.load_game("nine_mens_morris").new_initial_state()
    match = ENGINE.start("morris")
    while not (match.over or state.is_terminal()):
        legal, seat = dict(morris_moves(state)), state.current_player()
        agree("the moves", sorted(match.moves(seat)), sorted(legal), state)
        move = rng.choice(sorted(legal))
        match.play(seat, move)
        for action in legal[move]:
            state.apply_action(action)
    if match.over and match.standings()[0].won < 1:  # OpenSpiel has neither of our draws
        agree("a win", False, any(state.returns()), state)
        return "drawn by our rules"
    if not match.over and match.played == OPENSPIEL_STOPS_AT:
        agree("a win", False, any(state.returns()), state)
        return "stopped by OpenSpiel"
    agree_on_the_end(match, state)
    return "won"


def count_morris_openings(length: int = 5) -> int:
    """The sequences of so many moves. Those that lead to one position are counted together."""
    table = Table(2, Dice(), Turns([0, 1]))
    reached = {(): (testing.state(ENGINE.start("morris")), 1)}
    for played in range(length - 1):
        before, reached = reached, {}
        for game, ways in before.values():
            for move in game.moves(played % 2, table.turns):
                after = game.copy()
                after.play(played % 2, move, table)
                key = tuple(after.board)
                reached[key] = after, ways + reached.get(key, (None, 0))[1]
    seat = (length - 1) % 2
    return sum(ways * len(game.moves(seat, table.turns)) for game, ways in reached.values())


# Backgammon

Points = tuple[int, ...]  # each seat's checkers on its points 1 to 24


def our_points(game: Backgammon) -> Points:
    return (*game.sides[0][1:25], *game.sides[1][1:25])


PLACES = [(0, 24 - point) for point in range(1, 25)] + [(1, point) for point in range(24)]


def their_points(state: Any) -> Points:
    board = state.board
    return tuple([board(seat, place) for seat, place in PLACES])


def plays(game: Backgammon, seat: int, steps: int) -> Iterator[tuple[Points, list[str]]]:
    """Where so many steps can lead, or fewer if the turn ends first, and by which moves."""
    if not (steps and game.dice):
        yield our_points(game), []
        return
    table = Table(2, ScriptedDice(), Turns([0, 1], seat))
    for move in game.moves(seat, table.turns):
        after = game.copy()
        after.play(seat, move, table)
        for points, moves in plays(after, seat, steps - 1):
            yield points, [move, *moves]


class TheirDice(Dice):
    """Shows the faces that OpenSpiel has just rolled."""

    faces: list[int]

    def roll(self, faces: int = 6) -> int:
        return self.faces.pop(0)


def play_backgammon(rng: Random) -> str:
    """An action of OpenSpiel's is two steps, so the positions that two steps reach are compared."""
    state = pyspiel.load_game("backgammon(scoring_type=full_scoring)").new_initial_state()
    dice = TheirDice()
    match = ENGINE.start("backgammon", dice=dice)
    game = testing.state(match)
    while not (match.over or state.is_terminal()):
        if state.is_chance_node():
            outcomes, chances = zip(*state.chance_outcomes(), strict=True)
            [outcome] = rng.choices(outcomes, chances)
            dice.faces = [int(face) for face in state.action_to_string(outcome)[-3:-1]]
            state.apply_action(outcome)
            if not match.played:  # the starter has the higher die
                dice.faces.sort(reverse=state.current_player() == 0)
            else:
                agree("who rolls", match.active[0], state.current_player(), state)
            match.play(match.active[0], "roll")
        seat = state.current_player()
        theirs = {their_points(state.child(action)): action for action in state.legal_actions()}
        ours = dict(plays(game, seat, 2))
        agree("the positions", ours.keys() - theirs.keys(), theirs.keys() - ours.keys(), state)
        points = rng.choice(sorted(ours))
        for move in ours[points]:
            match.play(seat, move)
        state.apply_action(theirs[points])
    agree_on_the_end(match, state)
    agree("the points", max(game.points), max(state.returns()), state)
    return ["single games", "gammons", "backgammons"][max(game.points) - 1]


REFEREES = {"backgammon": play_backgammon, "morris": play_morris, "hex": play_hex}


def compare(game: str) -> bool:
    endings: Counter[str] = Counter()
    for seed in range(GAMES):
        try:
            endings[REFEREES[game](Random(seed))] += 1
        except Disagreement as error:
            print(f"{game}, seed {seed}: {error}")
            endings["differ"] += 1
    print(f"{game}: " + ", ".join(f"{count} {how}" for how, count in endings.most_common()))
    return at_most(f"  games of {GAMES:,} that differ", endings["differ"], 0)


def main() -> bool:
    games = sys.argv[1:] or list(REFEREES)
    holds = [compare(game) for game in games]
    if "morris" in games:
        count = count_morris_openings()
        print(f"morris: {count:,} sequences of five moves")
        holds.append(at_most(f"  off the known {OPENINGS:,} by", abs(count - OPENINGS), 0))
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
