"""What a choice by a program costs the engine, in processor time. The program's own is left out."""

import sys
import time
from pathlib import Path

import boardgame
from benchmarks.report import at_most

EXAMPLE = Path(__file__).parent.parent / "docs" / "examples" / "first_move.py"
GAMES = 8


def milliseconds_a_choice(game: str) -> float:
    """Play the same games with the program and with a function that chooses as it does."""
    program, choices, seconds = boardgame.program(sys.executable, EXAMPLE), [], []

    def first_move(decision: boardgame.Decision) -> str:
        choices.append(decision.seat)
        return decision.moves[0]

    seats = boardgame.Engine().game(game).players[0]
    boardgame.simulate(game, [program] * seats, games=1, seed=0, workers=1)  # to load everything
    for bot in (first_move, program):
        began = time.process_time()
        boardgame.simulate(game, [bot] * seats, games=GAMES, seed=1, workers=1, max_moves=300)
        seconds.append(time.process_time() - began)
    return 1000 * (seconds[1] - seconds[0]) / len(choices)


def main() -> bool:
    games = sys.argv[1:] or [game.name for game in boardgame.Engine().games()]
    held = [at_most(f"{game}, ms a choice", milliseconds_a_choice(game), 1) for game in games]
    return all(held)


if __name__ == "__main__":
    raise SystemExit(not main())
