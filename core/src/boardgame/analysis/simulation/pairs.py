"""Comparing the values of a sweep game by game. Two games of one number have the same dice."""

from collections.abc import Sequence
from math import fsum, isfinite

from attrs import Factory, define

from boardgame.analysis.simulation.bot_matches import Outcome
from boardgame.analysis.simulation.tally import Sums

Figures = dict[str, float]  # of one game, by measure

PARTS = 2**40  # Differences are counted in these parts of 1, so that their sums are exact.
WINS = ("win_rate", "starter_advantage", "leader_wins")  # in the names of measures of wins


def figures_of(outcome: Outcome, kinds: Sequence[str], starter: int) -> Figures:
    """Return what is compared of a game. `kinds` are the bots at its seats."""
    won = [one.won for one in outcome.standings]
    figures = {f"seat {seat} win_rate": share for seat, share in enumerate(won)}
    if len(won) > 1:
        figures["starter_advantage"] = won[starter] - fsum(won) / len(won)
    for kind in kinds if len(set(kinds)) > 1 else ():
        own = [share for share, its_kind in zip(won, kinds, strict=True) if its_kind == kind]
        figures[f"bot {kind} win_rate"] = fsum(own) / len(own)
    if outcome.over:
        scores = [one.score[0] for one in outcome.standings]
        if len(won) > 1:
            figures |= {f"seat {seat} score": score for seat, score in enumerate(scores)}
        figures |= {"score": sum(scores) / len(scores), "length": outcome.moves}
    if measures := outcome.measures:
        figures |= {name: one for name, one in measures.by_name().items() if one is not None}
        figures |= {f"count {name}": count for name, count in measures.counts.items()}
    return figures


@define
class Pairs:
    """By measure, the sums of one value's figures less the first value's, in `PARTS`."""

    differences: dict[str, Sums] = Factory(dict)

    @classmethod
    def of(cls, firsts: Sequence[Figures], others: Sequence[Figures], same_seats: bool) -> "Pairs":
        """Compare games. Seats are not compared between tables of different sizes."""
        found = {}
        for name in set[str]().union(*firsts, *others):
            pairs = zip(firsts, others, strict=True)
            if is_count(name):  # It is 0 in a measured game that lacks it.
                measured = ((a, b) for a, b in pairs if "choices" in a and "choices" in b)
                steps = [
                    b.get(name, 0) - a.get(name, 0) for a, b in measured if name in a or name in b
                ]
            else:
                steps = [b[name] - a[name] for a, b in pairs if name in a and name in b]
            if steps and (same_seats or not name.startswith("seat ")):
                found[name] = Sums.of([round(PARTS * s) for s in steps if isfinite(PARTS * s)])
        return cls(found)

    def add(self, other: "Pairs") -> None:
        for name, sums in other.differences.items():
            self.differences[name] = self.differences.get(name, Sums()) + sums


def is_count(measure: str) -> bool:
    return measure.startswith("count ")


def is_of_wins(measure: str) -> bool:
    return not is_count(measure) and any(word in measure for word in WINS)
