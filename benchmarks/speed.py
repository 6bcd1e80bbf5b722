"""Speed on one core, plain and compiled, beside the peers where there are any.

python -m benchmarks.speed [--quick] [--plain] [WORD ...]
"""

import pickle
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

import boardgame
from benchmarks import peers
from benchmarks.report import at_least
from boardgame.compiling import importing
from boardgame.compiling.cache import current_build

ROUNDS, QUICK_ROUNDS = 21, 5
SETTINGS = {"hearts": {"target": 1}}  # one hand, which is OpenSpiel's whole game
ENGINE = boardgame.Engine()


class Row(NamedTuple):
    game: str
    work: str  # a function of workloads.py
    games: int  # in a round
    plain_floor: float | None = None
    compiled_floor: float | None = None
    peer: Callable[[int], float] | None = None  # the floors are ratios to its rate
    is_compiled_too: bool = True


ROWS = [
    Row("lasvegas", "random_games", 600, 2.8, 9, peers.lasvegas_games),
    Row("ludo", "random_turns", 150, 0.22, 1, peers.maedn_turns),
    Row("lasvegas", "greedy_games", 60),
    Row("ludo", "greedy_games", 12),
    Row("lasvegas", "playouts", 1),
    Row("ludo", "playouts", 1),
    Row("lasvegas", "match_moves", 20, is_compiled_too=False),
    Row("ludo", "match_moves", 4, is_compiled_too=False),
    Row("lasvegas", "environment_steps", 8, is_compiled_too=False),
    Row("ludo", "environment_steps", 2, is_compiled_too=False),
    Row("backgammon", "random_games", 30, peer=peers.backgammon_games),
    Row("hearts", "random_games", 300, peer=peers.hearts_games),
    Row("truco", "random_games", 100),
]


class Worker(subprocess.Popen[bytes]):
    """A process of its own for each side, since compiled and plain classes cannot mix."""

    def __init__(self, build: Path | None = None) -> None:
        start = "import runpy, sys; "
        if build:
            start += "runpy.run_path(sys.argv[1])['use_build'](sys.argv[2]); "
        start += "from benchmarks.workloads import serve; serve()"
        super().__init__(
            [sys.executable, "-c", start, importing.__file__, str(build)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )

    def rate(self, row: Row) -> float:
        setup = ENGINE.setup(row.game, SETTINGS.get(row.game))
        pickle.dump((row.work, row.game, row.games, setup), self.stdin)
        self.stdin.flush()
        return float(self.stdout.readline() or sys.exit(f"{row.game} {row.work} failed."))


def build_of(name: str) -> Path:
    """The game's build, which is made first if need be."""
    game = ENGINE.game(name)
    if not current_build(game):
        subprocess.run([sys.executable, "-m", "boardgame_cli", "compile", name], check=False)
    return current_build(game) or sys.exit(f"{name} did not compile. Leave that out with --plain.")


def peer_rate(row: Row) -> float:
    began = time.process_time()
    return row.peer(row.games) / (time.process_time() - began)


def measure(row: Row, rounds: int, compiled: bool) -> bool:
    """Print a row's rates and ratios, and say if its floors hold."""
    with ExitStack() as stack:
        sides: dict[str, Callable[[Row], float]] = {}
        if row.peer:
            sides["peer"] = peer_rate
        sides["plain"] = stack.enter_context(Worker()).rate
        if compiled and row.is_compiled_too:
            sides["compiled"] = stack.enter_context(Worker(build_of(row.game))).rate
        # The sides take turns, so that a busy moment slows all alike. The first round warms up.
        timed = [[rate(row) for rate in sides.values()] for _ in range(rounds + 1)][1:]
    rates = dict(zip(sides, zip(*timed, strict=True), strict=True))
    listed = ", ".join(f"{side} {median(its):,.0f}" for side, its in rates.items())
    print(f"{row.game}, {row.work.replace('_', ' ')} a second: {listed}")
    if not row.peer:
        return True
    theirs = rates.pop("peer")
    floors, holds = {"plain": row.plain_floor, "compiled": row.compiled_floor}, True
    for side, ours in rates.items():
        ratio = median(a / b for a, b in zip(ours, theirs, strict=True))
        name = f"  {side} against the peer"
        if floors[side] is None:
            print(f"{name}: {ratio:.2f}", flush=True)
        else:
            holds &= at_least(name, ratio, floors[side])
    return holds


def main() -> bool:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="only the rows whose game and work have them all")
    parser.add_argument("--quick", action="store_true", help="few rounds, for a trial")
    parser.add_argument("--plain", action="store_true", help="compile nothing")
    options = parser.parse_args()
    rows = [row for row in ROWS if all(word in f"{row.game} {row.work}" for word in options.words)]
    if not rows:
        parser.error("no row has those words; try a game, or one such as greedy")
    rounds = QUICK_ROUNDS if options.quick else ROUNDS
    holds = [measure(row, rounds, not options.plain) for row in rows]
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
