"""Train the agent of docs/examples/train.py, then play it against `random` on fresh seeds."""

import runpy
import time
from pathlib import Path

import numpy as np

from benchmarks.report import at_least, at_most
from boardgame.analysis.simulation.results import interval

SCRIPT = Path(__file__).parent.parent / "docs" / "examples" / "train.py"
GAMES = 2000
FIRST_SEED = 2026  # training draws seeds of 128 bits, so it has met none of these


def win_rate(script: dict, weights: np.ndarray, games: int) -> float:
    rng, seeds = np.random.default_rng(FIRST_SEED), range(FIRST_SEED, FIRST_SEED + games)
    return sum(script["play"](weights, rng, seed)[0] for seed in seeds) / games


def main() -> bool:
    script, start = runpy.run_path(str(SCRIPT)), time.process_time()
    trained = script["train"]()
    holds = at_most("training, in seconds", time.process_time() - start, 180)
    for name, weights in ("untrained", np.zeros_like(trained)), ("trained", trained):
        rate = win_rate(script, weights, GAMES)
        low, high = interval(rate, GAMES)
        print(f"{name}, it wins {rate:.1%} ({low:.1%} to {high:.1%}) of {GAMES:,} games")
    return at_least("  low end of the interval, in percent", 100 * low, 35) and holds


if __name__ == "__main__":
    raise SystemExit(not main())
