"""What a choice by a program costs the engine, in processor time. The program's own is left out."""

import sys
import time
from pathlib import Path

import boardgame
from benchmarks.report import at_most

EXAMPLE = Path(__file__).parent.parent / "docs" / "examples" / "first_move.py"
GAMES = 8


def milliseconds_a_choice(game: str) -> tuple[float, float]:
    """Return the whole cost, and that of the words alone, over a function that chooses alike."""
    program, choices, seconds = boardgame.program(sys.executable, EXAMPLE), [], []

    def first_move(decision: boardgame.Decision) -> str:
        choices.append(decision.seat)
        return decision.moves[0]

    def reads_first(decision: boardgame.Decision) -> str:
        decision.text()
        return decision.moves[0]

    seats = boardgame.Engine().game(game).players[0]
    boardgame.simulate(game, [program] * seats, games=1, seed=0, workers=1)  # to load everything
    for bot in (first_move, program, reads_first):
        began = time.process_time()
        boardgame.simulate(game, [bot] * seats, games=GAMES, seed=1, workers=1, max_moves=300)
        seconds.append(time.process_time() - began)
    whole, words = (1000 * (taken - seconds[0]) / len(choices) for taken in seconds[1:])
    return whole, words


def main() -> bool:
    held = []
    for game in sys.argv[1:] or [game.name for game in boardgame.Engine().games()]:
        whole, words = milliseconds_a_choice(game)
        held.append(at_most(f"{game}, ms a choice, {words:.2f} of them for `text`", whole, 1))
    return all(held)


if __name__ == "__main__":
    raise SystemExit(not main())
