"""Whether a review claims only what it knows: across seeds, with no chance, and of bad play.

python -m benchmarks.review_verdicts [lasvegas] [ludo] [hearts] [morris] [random]

A compiled build is used where there is one. It gives the same reviews, several times as fast.
"""

import sys
from collections import Counter
from statistics import fmean

import boardgame
from benchmarks.report import at_least, at_most
from benchmarks.review_accuracy import played
from boardgame.hosting import commentary

MATCHES, SEEDS, DUELS = 20, 5, 40
TABLE = ["greedy", "casual", "greedy", "novice"]
SETUPS = {"lasvegas": None, "ludo": None, "hearts": {"target": 1}}  # Hearts is one hand
PARTS = ("skill", "others", "luck")


def is_steady(game: str) -> bool:
    """Review each match with several seeds. An error should cover the mean of all their figures."""
    opposite, clear, covered = 0, [], {part: list[bool]() for part in PARTS}
    for number in range(MATCHES):
        match = played(game, TABLE, number, SETUPS[game])
        reviews = [boardgame.review(match, seed=seed).players for seed in range(SEEDS)]
        for player in zip(*reviews, strict=True):
            opposite += {"luck", "play"} <= {one.verdict for one in player}
            clear += [one.verdict != "unclear" for one in player]
            for part in PARTS:
                mean = fmean(getattr(one, part) for one in player)
                widen = (SEEDS / (SEEDS - 1)) ** 0.5  # since each figure is part of that mean
                covered[part] += [
                    widen * abs(getattr(one, part) - mean) <= getattr(one.error, part) + 1e-9
                    for one in player
                ]
    holds = [
        at_most(f"{game}: players with opposite verdicts", opposite, 0),
        at_least("  percent of verdicts that are clear", 100 * fmean(clear), 100 / 3),
    ]
    for part, hits in covered.items():
        holds.append(at_least(f"  percent of {part}'s errors that cover", 100 * fmean(hits), 90))
    return all(holds)


def ranked(match: boardgame.Match, review: boardgame.Review, word: str) -> int | None:
    """Return the seat that the review's words say chose "best" or "worst", if any."""
    findings = commentary(match, review, boardgame.Language("en")).findings
    said = (f"Move for move, {name} chose {word}." in findings for name in match.names)
    return next((seat for seat, is_said in enumerate(said) if is_said), None)


def sees_no_luck() -> bool:
    lucky, best = 0, Counter[str]()
    for number in range(DUELS):
        match = played("morris", ["casual", "greedy"], number)
        review = boardgame.review(match)
        lucky += any(one.luck for one in review.players)
        seat = ranked(match, review, "best")
        best["nobody" if seat is None else f"won {review.chances[-1][seat]:g}"] += 1
    print(f"morris: who is said to have chosen best: {dict(best)}")
    return all(
        [
            at_most("  matches with any luck", lucky, 0),
            at_most("  the winner is called the worse player", best["won 0"], 2),
        ]
    )


def ranks_rightly() -> bool:
    worst, flagged, choices = Counter[str](), Counter[str](), Counter[str]()
    for number in range(MATCHES):
        match = played("lasvegas", ["random", "greedy", "greedy", "greedy"], number)
        review, kinds = boardgame.review(match), match.kinds
        seat = ranked(match, review, "worst")
        worst["nobody" if seat is None else kinds[seat]] += 1
        flagged.update(kinds[one.seat] for one in review.mistakes)
        choices.update(kinds[step.seat] for step in match.course.steps if step.choices > 1)
    print(f"lasvegas: mistakes {dict(flagged)} in choices {dict(choices)}")
    print(f"lasvegas: who is said to have chosen worst: {dict(worst)}")
    return at_most("  a greedy is called worse than random", worst["greedy"], 0)


def main() -> bool:
    others = {"morris": sees_no_luck, "random": ranks_rightly}
    names = sys.argv[1:] or [*SETUPS, *others]
    holds = [others[name]() if name in others else is_steady(name) for name in names]
    return all(holds)


if __name__ == "__main__":
    raise SystemExit(not main())
