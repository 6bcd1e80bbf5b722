"""Whether a review's chances come true, and whether it tells good play from bad."""

import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial, reduce
from math import sqrt
from operator import add
from random import Random

import boardgame
from benchmarks.report import at_least, at_most
from boardgame.analysis.reviewing.judging import judge

SEED = 2026
CALIBRATED_MATCHES, POSITIONS = 200, 12  # of each match
JUDGED_MATCHES = 20


def played(game: str, kinds: list[str], number: int) -> boardgame.Match:
    """Seats rotate with the match's number."""
    turned = kinds[number % len(kinds) :] + kinds[: number % len(kinds)]
    match = boardgame.start(game, len(kinds), kinds=turned, seed=SEED + number)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0]))
    return match


def forecasts(game: str, number: int) -> list[tuple[float, float]]:
    """Each seat's chance at a few positions, just as a review has it, beside what it won."""
    match = played(game, ["greedy"] * 4, number)
    won = [one.won for one in sorted(match.standings(), key=lambda one: one.seat)]
    steps = Random(number).sample(range(match.played), POSITIONS)
    moments = (moment for moment in match.walk() if moment.played in steps)
    return [
        pair
        for moment in moments
        for pair in zip(judge(moment, None, 1, 0).chances, won, strict=True)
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


def judged(game: str, bot: str, number: int) -> tuple[Counter[str], Counter[str], bool]:
    """By kind, the choices and those that were flagged; and whether random's skill is the worst."""
    match = played(game, ["random", bot, bot, bot], number)
    review, kinds = boardgame.review(match, workers=1), match.kinds
    worst, next_worst, *_ = sorted(review.players, key=lambda one: one.skill)
    return (
        Counter(kinds[step.seat] for step in match.course.steps if step.choices > 1),
        Counter(kinds[one.seat] for one in review.mistakes),
        kinds[worst.seat] == "random" and worst.skill < next_worst.skill,
    )


def tells_skill(game: str, bot: str, pool: ProcessPoolExecutor) -> bool:
    """The targets are for a table of `search`, since `greedy` gives much away too."""
    matches = pool.map(partial(judged, game, bot), range(JUDGED_MATCHES))
    choices, flagged, worst = (reduce(add, part) for part in zip(*matches, strict=True))
    for kind in ("random", bot):
        print(f"{game}: {flagged[kind]} of {choices[kind]:,} choices by {kind} are flagged")
    print(f"{game}: beside {bot}, random has the worst skill in {worst} of {JUDGED_MATCHES}")
    return bot != "search" or all(
        [
            at_most("  percent of search's choices", 100 * flagged[bot] / choices[bot], 3),
            at_least("  percent of matches", 100 * worst / JUDGED_MATCHES, 80),
        ]
    )


def main() -> bool:
    games = sys.argv[1:] or ["lasvegas", "ludo"]
    with ProcessPoolExecutor() as pool:
        holds = [is_calibrated(game, pool) for game in games]
        holds += [tells_skill(game, bot, pool) for game in games for bot in ("search", "greedy")]
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
