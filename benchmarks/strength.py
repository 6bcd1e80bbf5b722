"""Each bot against up to three of another, seats rotated. Arguments pick rows, counted from 1."""

import sys
import time

import boardgame
import boardgame_classics
import boardgame_lasvegas
import boardgame_ludo
from benchmarks import peers
from benchmarks.report import at_least, at_most
from boardgame.bots.simple import greedy


@boardgame.hookimpl
def boardgame_players() -> list[boardgame.PlayerKind]:
    """The engine's `greedy`, under a name that a game's own does not hide."""
    return [boardgame.PlayerKind("general", greedy)]


PLUGINS = [boardgame_classics, boardgame_lasvegas, boardgame_ludo, peers, sys.modules[__name__]]
ENGINE = boardgame.Engine(plugins=PLUGINS)
CONTESTS = [
    ("lasvegas", "greedy", "random", 10_000, 62),
    ("lasvegas", "search", "greedy_first", 800, 38),
    ("lasvegas", "search", "greedy", 400, 30),
    ("ludo", "greedy", "random", 10_000, 80),
    ("ludo", "search", "greedy", 300, 25),
    ("backgammon", "greedy", "random", 500, 95),
    ("backgammon", "greedy", "general", 500, 95),
    ("morris", "greedy", "random", 500, 95),
    ("morris", "greedy", "general", 500, 90),
    ("hearts", "greedy", "random", 1000, 90),
    ("hearts", "greedy", "general", 20, 60),
    ("yacht", "greedy", "random", 1000, 95),
    ("yacht", "greedy", "general", 300, 85),
    ("truco", "greedy", "random", 400, 90),
]
SEATS = {"truco": 2}  # with four, the bot would have its rival for a partner
SOLOS = {"yacht": 160}  # the least that `greedy` may average alone
SLOWEST = {"hearts": 2.0}  # in seconds, where it is not 0.5


def contest(game: str, bot: str, rival: str, games: int, floor: float) -> bool:
    """The whole interval must clear the floor."""
    players = [bot, rival, rival, rival][: SEATS.get(game, ENGINE.game(game).players[1])]
    result = ENGINE.simulate(game, players, games=games, seed=2026).players[0]
    print(
        f"{game}: {bot} wins {result.win_rate:.1%} ({result.low:.1%} to {result.high:.1%}) "
        f"of {games:,} games against {rival}"
    )
    return at_least("  low end of the interval, in percent", 100 * result.low, floor)


def solo(game: str) -> bool:
    means = {
        bot: ENGINE.simulate(game, [bot], games=1000, seed=2026).players[0].scores[0].mean
        for bot in ("random", "general", "greedy")
    }
    print(f"{game} alone: " + ", ".join(f"{bot} {mean:.1f}" for bot, mean in means.items()))
    return at_least("  mean score of greedy", means["greedy"], SOLOS[game])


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
    games = dict.fromkeys(row[0] for row in rows)
    holds = [
        at_most(
            f"{game}: slowest move of search, in seconds",
            slowest_move(game),
            SLOWEST.get(game, 0.5),
        )
        for game in games
    ]
    holds += [solo(game) for game in games if game in SOLOS]
    return all(holds + [contest(*row) for row in rows])


if __name__ == "__main__":
    raise SystemExit(not main())
