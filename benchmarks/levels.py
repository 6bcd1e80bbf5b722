"""Each level of bot against the one below it, in games of two with seats alternating.

Ludo's `search` takes most of the time. It plays the same games faster after `boardgame compile`.
"""

from itertools import pairwise

import boardgame
from benchmarks.report import at_least, at_most

LEVELS = ["random", "novice", "casual", "greedy", "search"]
GAMES, GAMES_OF_SEARCH = 2000, {"lasvegas": 300, "ludo": 400}


def contest(game: str, lower: str, higher: str) -> bool:
    games = GAMES_OF_SEARCH[game] if higher == "search" else GAMES
    result = boardgame.simulate(game, [higher, lower], games=games, seed=2026).players[0]
    print(
        f"{game}: {higher} wins {result.win_rate:.1%} ({result.low:.1%} to {result.high:.1%}) "
        f"of {games:,} games against {lower}"
    )
    percent = 100 * result.win_rate
    return all([at_least("  percent", percent, 55), at_most("  percent", percent, 92)])


def main() -> bool:
    holds = [contest(game, *pair) for pair in pairwise(LEVELS) for game in ("lasvegas", "ludo")]
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
