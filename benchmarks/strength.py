"""Each bot against three of another, with seats rotated. Arguments pick rows by number, from 1."""

import sys
import time

import boardgame
import boardgame_lasvegas
import boardgame_ludo
from benchmarks import peers
from benchmarks.report import at_least, at_most

ENGINE = boardgame.Engine(plugins=[boardgame_lasvegas, boardgame_ludo, peers])
CONTESTS = [
    ("lasvegas", "greedy", "random", 10_000, 62),
    ("lasvegas", "search", "greedy_first", 800, 38),
    ("lasvegas", "search", "greedy", 400, 30),
    ("ludo", "greedy", "random", 10_000, 80),
    ("ludo", "search", "greedy", 300, 25),
]


def contest(game: str, bot: str, rival: str, games: int, floor: float) -> bool:
    """The whole interval must clear the floor."""
    result = ENGINE.simulate(game, [bot, rival, rival, rival], games=games, seed=2026).players[0]
    print(
        f"{game}: {bot} wins {result.win_rate:.1%} ({result.low:.1%} to {result.high:.1%}) "
        f"of {games:,} games against {rival}"
    )
    return at_least("  low end of the interval, in percent", 100 * result.low, floor)


def slowest_move(game: str) -> float:
    """The most that `search` thinks about one move in a game with the most players."""
    match = ENGINE.start(game, ENGINE.game(game).players[1], seed=1)
    slowest = 0.0
    while not match.over:
        seat, start = match.active[0], time.process_time()
        match.play(seat, match.think(seat, "greedy" if seat else "search"))
        slowest = max(slowest, time.process_time() - start)
    return slowest


def main() -> bool:
    rows = [CONTESTS[int(number) - 1] for number in sys.argv[1:]] or CONTESTS
    holds = [
        at_most(f"{game}: slowest move of search, in seconds", slowest_move(game), 0.5)
        for game in dict.fromkeys(row[0] for row in rows)
    ]
    return all(holds + [contest(*row) for row in rows])


if __name__ == "__main__":
    raise SystemExit(not main())
