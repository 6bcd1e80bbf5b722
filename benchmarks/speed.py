"""Random four-player games on one core, through `simulate`, beside the peers."""

import time
from collections.abc import Callable
from statistics import median

import boardgame
from benchmarks import peers
from benchmarks.report import at_least

ROUNDS = 41
RANDOM = ["random"] * 4


def turns_per_move() -> float:
    """`simulate` counts moves, and a Ludo turn is one roll with its move, if it has one."""
    rolls = moves = 0
    for seed in range(100):
        match = boardgame.start("ludo", 4, kinds=RANDOM, seed=seed)
        while not match.over:
            move = match.think(match.active[0])
            match.play(match.active[0], move)
            rolls, moves = rolls + (move == "roll"), moves + 1
    return rolls / moves


def rate(work: Callable[[int], float], games: int) -> float:
    start = time.process_time()
    done = work(games)
    return done / (time.process_time() - start)


def main() -> bool:
    share = turns_per_move()

    def ours(game: str, games: int):
        return boardgame.simulate(game, RANDOM, games=games, workers=1)

    works = {
        "our Las Vegas, games": (lambda games: ours("lasvegas", games).games, 800),
        "lasvegas, games": (peers.lasvegas_games, 200),
        "our Ludo, turns": (lambda games: ours("ludo", games).moves * share, 250),
        "ludopy, turns": (peers.ludopy_turns, 8),
        "maedn from Python, turns": (peers.maedn_turns, 250),
        "maedn from Python, tailored loop, turns": (peers.maedn_tailored_turns, 250),
        "maedn all in C++, turns": (peers.maedn_native_turns, 400),
    }
    # The engines take turns, so that a busy moment slows all alike. The first round warms up.
    rounds = [[rate(*work) for work in works.values()] for _ in range(ROUNDS + 1)][1:]
    for name, rates in zip(works, zip(*rounds, strict=True), strict=True):
        print(f"{name} a second: {median(rates):,.0f}")

    def ratio(mine: int, theirs: int) -> float:
        return median(rates[mine] / rates[theirs] for rates in rounds)

    print(f"Ludo against maedn's tailored loop: {ratio(2, 5):.2f}")
    print(f"Ludo against maedn all in C++: {ratio(2, 6):.2f}")
    return all(
        [
            at_least("Las Vegas against lasvegas", ratio(0, 1), 4),
            at_least("Ludo against ludopy", ratio(2, 3), 18),
            at_least("Ludo against maedn from Python", ratio(2, 4), 0.8),
        ]
    )


if __name__ == "__main__":
    raise SystemExit(not main())
