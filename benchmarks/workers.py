"""Two workers against one, the cost of metrics, and memory against the number of games."""

import subprocess
import sys
from contextlib import suppress
from statistics import median
from time import process_time

import psutil

import boardgame
from benchmarks.report import at_most

GAME, PLAYERS = "lasvegas", ["random"] * 4
GAMES, ROUNDS = 50_000, 3
LEAST_SPEED_UP, MOST_MEGABYTES, MOST_GROWTH = 1.7, 150, 1.1
METRICS_ROUNDS, METRICS_GAMES, MOST_FOR_METRICS = 7, 12, 2


def speed_up() -> float:
    """Whole runs, the workers' start included. Each round times both, one after the other."""
    ratios = []
    for _ in range(ROUNDS):
        one, two = (
            boardgame.simulate(GAME, PLAYERS, games=GAMES, seed=1, workers=workers, compiled=False)
            for workers in (1, 2)
        )
        assert one == two
        ratios.append(one.seconds / two.seconds)
    return median(ratios)


def cost_of_metrics(game: str) -> float:
    """Processor time with them against without, in turns, with the default bots in plain Python."""

    def seconds(metrics: bool) -> float:
        began = process_time()
        boardgame.simulate(game, games=METRICS_GAMES, seed=1, workers=1, metrics=metrics)
        return process_time() - began

    return median(seconds(True) / seconds(False) for _ in range(METRICS_ROUNDS))


def peak_megabytes(games: int) -> tuple[float, float]:
    """The most resident memory seen in the parent, and in either of two workers."""
    options = f"games={games}, workers=2, metrics=True, compiled=False"
    code = f"import boardgame; boardgame.simulate({GAME!r}, {PLAYERS}, {options})"
    parent = worker = 0
    with subprocess.Popen([sys.executable, "-c", code]) as run:
        process = psutil.Process(run.pid)
        while run.returncode is None:
            with suppress(psutil.Error):
                parent = max(parent, process.memory_info().rss)
                worker = max([worker, *(child.memory_info().rss for child in process.children())])
            with suppress(subprocess.TimeoutExpired):
                run.wait(0.05)
    assert run.returncode == 0
    return parent / 1e6, worker / 1e6


def main() -> bool:
    cheap = [
        at_most(
            f"{game.name}, with metrics against without",
            cost_of_metrics(game.name),
            MOST_FOR_METRICS,
        )
        for game in boardgame.Engine().games()
    ]
    ratio = speed_up()
    print(f"Two workers against one: {ratio:.2f}× (at least {LEAST_SPEED_UP}×)")
    few, many = GAMES // 10, GAMES * 2
    short, long = peak_megabytes(few), peak_megabytes(many)
    growth = max(after / before for before, after in zip(short, long, strict=True))
    print(f"A worker's memory: {long[1]:.0f} MB (under {MOST_MEGABYTES} MB)")
    print(f"Memory for {many:,} games against {few:,}: {growth:.2f}× (at most {MOST_GROWTH}×)")
    is_small = long[1] < MOST_MEGABYTES and growth <= MOST_GROWTH
    return all(cheap) and ratio >= LEAST_SPEED_UP and is_small


if __name__ == "__main__":
    sys.exit(not main())
