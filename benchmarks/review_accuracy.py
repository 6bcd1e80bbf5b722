"""Whether a review's chances come true."""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random

import boardgame
from benchmarks.report import at_most
from boardgame.analysis.reviewing.judging import Method, judge
from boardgame.analysis.reviewing.survey import survey

SEED = 2026
CALIBRATED_MATCHES, POSITIONS = 200, 12  # of each match
SETUPS = {"lasvegas": None, "ludo": None, "hearts": {"target": 50}}


def played(game: str, kinds: list[str], number: int, setup: object = None) -> boardgame.Match:
    """Seats rotate with the match's number."""
    turned = kinds[number % len(kinds) :] + kinds[: number % len(kinds)]
    match = boardgame.start(game, len(kinds), kinds=turned, setup=setup, seed=SEED + number)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0]))
    return match


def forecasts(game: str, number: int) -> list[tuple[float, float]]:
    """Each seat's chance at a few positions, just as a review has it, beside what it won."""
    match = played(game, ["greedy"] * 4, number, SETUPS.get(game))
    won = [one.won for one in sorted(match.standings(), key=lambda one: one.seat)]
    steps = Random(number).sample(range(1, match.played), POSITIONS)
    method = Method(1, 0, survey(match).slips)
    moments = (moment for moment in match.walk() if moment.played in steps)
    return [
        (chance.value, share)
        for moment in moments
        for chance, share in zip(judge(moment, None, method).chances, won, strict=True)
    ]


def is_calibrated(game: str, pool: ProcessPoolExecutor) -> bool:
    matches = list(pool.map(partial(forecasts, game), range(CALIBRATED_MATCHES)))
    holds = []
    for fifth in range(5):
        groups = [[pair for pair in one if min(int(5 * pair[0]), 4) == fifth] for one in matches]
        pairs = [pair for group in groups for pair in group]
        predicted, real = (sum(side) / len(pairs) for side in zip(*pairs, strict=True))
        # The positions of one match share its result, so each match counts as one draw.
        misses = (sum(won - chance - (real - predicted) for chance, won in one) for one in groups)
        error = 1.96 * sqrt(sum(miss**2 for miss in misses)) / len(pairs)
        print(
            f"{game}, {20 * fifth}-{20 * fifth + 20}%: {len(pairs):,} chances, predicted "
            f"{predicted:.1%}, real {real:.1%}, sampling error {error:.1%}"
        )
        holds.append(at_most("  points apart", 100 * abs(real - predicted), max(7, 100 * error)))
    return all(holds)


def main() -> bool:
    with ProcessPoolExecutor() as pool:
        holds = [is_calibrated(game, pool) for game in sys.argv[1:] or SETUPS]
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
