"""What scripts, piles and the default copy cost, each as a ratio within one run."""

import sys
import time
from collections.abc import Callable
from copy import deepcopy
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from attrs import define

import boardgame
from benchmarks.report import at_least, at_most
from boardgame import Engine, Game, Match, Rules, Script, Table, Turns, hookimpl
from boardgame.game import Dice, clone

ROUNDS = 15
CHEAT = Path(__file__).parents[1] / "docs/examples/cheat.py"
CLAIMS = [f"claim {face}" for face in range(1, 7)]
ANSWERS = ["believe", "doubt"]


@define
class Bluff:
    """Roll a die and claim a face. The next player believes it or doubts it, and may be doubled."""

    points: list[int]
    face: int = 0
    claim: int = 0
    phase: str = "claim"

    @classmethod
    def start(cls, setup: object, table: Table) -> "Bluff":
        return cls([0] * table.seats, table.dice.roll(6))

    def settle(self, winner: int, stake: int, table: Table) -> None:
        self.points[winner] += stake
        self.face = table.dice.roll(6)
        if self.points[winner] >= 100:
            table.end()

    def score(self, seat: int) -> tuple[int]:
        return (self.points[seat],)


@define
class AsScript(Bluff, Script):
    async def turn(self, seat: int, table: Table) -> None:
        other = (seat + 1) % table.seats
        claim = int((await table.choose(seat, CLAIMS))[-1])
        if await table.choose(other, ANSWERS) == "believe":
            self.settle(seat, claim, table)
        else:
            stake = 2 if await table.choose(seat, ["stand", "double"]) == "double" else 1
            self.settle(seat if claim <= self.face else other, stake * claim, table)


@define
class AsMachine(Bluff, Rules):
    def moves(self, seat: int, turns: Turns) -> list[str]:
        if self.phase == "claim":
            return CLAIMS
        return ANSWERS if self.phase == "answer" else ["stand", "double"]

    def play(self, seat: int, move: str, table: Table) -> None:
        before, after = (seat - 1) % table.seats, (seat + 1) % table.seats
        if self.phase == "claim":
            self.claim, self.phase = int(move[-1]), "answer"
            table.turns.give(after)
        elif move == "believe":
            self.phase = "claim"
            self.settle(before, self.claim, table)
        elif move == "doubt":
            self.phase = "stake"
            table.turns.give(before)
        else:
            self.phase, stake = "claim", 2 if move == "double" else 1
            self.settle(seat if self.claim <= self.face else after, stake * self.claim, table)
            table.turns.give(after)


def seconds(work: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        work()
    return time.process_time() - start


def ratio(first: Callable[[], object], second: Callable[[], object], times: int) -> float:
    """How many times as long the first takes as the second."""
    return median(seconds(first, times) / seconds(second, times) for _ in range(ROUNDS))


def played(match: Match, steps: int) -> Match:
    while match.played < steps:
        match.play(match.active[0], match.think(match.active[0], "random"))
    return match


def script_against_machine() -> float:
    games = [
        Game(name=rules.__name__.lower(), title="Bluff", players=(3, 3), rules=rules)
        for rules in (AsMachine, AsScript)
    ]
    engine = Engine([SimpleNamespace(__name__="bluff", boardgame_games=hookimpl(lambda: games))])

    def simulation(name: str) -> Callable[[], object]:
        return lambda: engine.simulate(name, ["random"] * 3, games=100, seed=1, workers=1)

    return ratio(simulation("asmachine"), simulation("asscript"), 1)


def imagining_late_against_early() -> float:
    match = Engine(files=[CHEAT]).start("cheat", 4, setup={"laps": 50}, seed=1)
    while match.played < 1500:  # single lies, all doubted, so that nobody runs out of cards
        seat = match.active[0]
        moves, due = match.moves(seat), f"lay {match.seen(seat).rank}"
        match.play(seat, max(moves, key=lambda move: (move[:2] == "do", move[:-1] != due)))

    def imagining(steps: range) -> Callable[[], object]:
        referees = [match.at(step).course.referee for step in steps]
        return lambda: [referee.imagine(referee.active[0], Dice()) for referee in referees]

    return ratio(imagining(range(1488, 1500)), imagining(range(12, 24)), 5)


def deepcopy_against_default(game: Game) -> float:
    state = played(boardgame.start(game.name, game.nearest_count(4), seed=1), 20)
    state = state.course.referee.state
    return ratio(lambda: deepcopy(state), lambda: clone(state), 50)


if __name__ == "__main__":
    results = [
        at_least("A script's speed against a state machine's", script_against_machine(), 0.5),
        at_most("imagine after 1,500 steps against after 20", imagining_late_against_early(), 1.2),
        *(
            at_least(f"{game.name}: the default copy against deepcopy", figure, 5)
            for game in Engine().games()
            for figure in [deepcopy_against_default(game)]
        ),
    ]
    sys.exit(not all(results))
