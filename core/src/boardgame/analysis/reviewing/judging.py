"""Judging one step of a match, from what the seat to move knew and from nothing else.

The best of several noisy estimates is too high. So the better move is found on one sample, and the
loss is measured on a fresh one, with both moves in the same worlds.
"""

from collections.abc import Iterator
from math import ceil, sqrt
from typing import NamedTuple

from boardgame.bots.outlook import worths
from boardgame.bots.playouts import Playouts
from boardgame.bots.search import best_first
from boardgame.match.match import Match
from boardgame.match.record import Step
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.loop import BOT_SEED_BITS
from boardgame.play.seeds import seeded_rng


class Budget(NamedTuple):
    """Limits for a sample, which grows until its error is this small or it hits a limit."""

    error: float
    most_worlds: int
    most_moves: int

    def times(self, effort: float) -> "Budget":
        worlds, moves = ceil(self.most_worlds * effort), ceil(self.most_moves * effort)
        return Budget(self.error / sqrt(effort), max(worlds, FEWEST_WORLDS), moves)


# At an effort of 1:
CHANCE = Budget(0.02, 100, 3_000)
LOSS = Budget(0.01, 128, 8_000)
FINDING_PLAYOUTS = 32  # for each move, of up to `MOST_MOVES_COUNTED`
MOST_MOVES_COUNTED = 12
FINDING_MOVES = 12_000

FEWEST_WORLDS = 4
FEWEST_FOR_A_LOSS = 12  # with fewer worlds, the error itself is too uncertain


class Loss(NamedTuple):
    better: str
    size: float  # by chance it may be below zero
    error: float


class Judgement(NamedTuple):
    """The chances before a step, and what the choice made there cost."""

    chances: list[float]
    loss: Loss | None


def judge(match: Match, step: Step | None, effort: float, seed: int) -> Judgement:
    """Judge a position. `step` is the next to be made, if there is one."""
    rng = seeded_rng(seed, f"review/{match.played}")
    seat = step.seat if step and step.seat in match.active else match.active[0]

    def decision() -> Decision:
        bot_seed = rng.getrandbits(BOT_SEED_BITS)
        return Decision(
            match.course.referee, seat, match.moves(seat), bot_seed, match.course.log.told
        )

    chances, loss = _chances(decision(), CHANCE.times(effort)), None
    if step and step.move and not step.by and len(moves := match.moves(seat)) > 1:
        playouts = ceil(FINDING_PLAYOUTS * effort) * min(len(moves), MOST_MOVES_COUNTED)
        better = best_first(decision(), playouts, ceil(FINDING_MOVES * effort))[0]
        if better != step.move:
            loss = _loss(decision(), step.move, better, LOSS.times(effort))
    return Judgement(chances, loss)


def _chances(decision: Decision, budget: Budget) -> list[float]:
    trials, seats = Playouts(decision, budget.most_moves), decision._referee.table.seats
    advice = ask_bot(trials.guide, decision) if trials.guide else None
    samples = [Sample() for _ in range(seats)]
    for world in _worlds(decision, trials, samples, budget, FEWEST_WORLDS):
        trials.play(advice or _promising(decision, trials), world)
        for sample, worth in zip(samples, worths(trials, list(range(seats))), strict=True):
            sample.add(worth, trials.ended.turns.over)
    return [sample.mean for sample in samples]


def _promising(decision: Decision, trials: Playouts) -> str:
    """Choose a first move by the tree, in a game that has no bot of its own to ask."""
    tree, bot_seed = trials.tree, decision.rng.getrandbits(BOT_SEED_BITS)
    if not tree.root.tries:
        return decision.moves[bot_seed % len(decision.moves)]
    return tree.choose(tree.root, decision.seat, decision.moves, bot_seed)


def _loss(decision: Decision, made: str, better: str, budget: Budget) -> Loss:
    trials, sample = Playouts(decision, budget.most_moves), Sample()
    for world in _worlds(decision, trials, [sample], budget, FEWEST_FOR_A_LOSS):
        gap, has_ended = 0.0, False
        for move, side in ((better, 1), (made, -1)):
            trials.play(move, world)
            gap += side * trials.sign * worths(trials, [decision.seat])[0]
            has_ended = has_ended or trials.ended.turns.over
        sample.add(gap, has_ended)
    return Loss(better, sample.mean, sample.error)


def _worlds(
    decision: Decision, trials: Playouts, samples: list["Sample"], budget: Budget, fewest: int
) -> Iterator[int]:
    for count in range(max(budget.most_worlds, fewest)):
        if count >= fewest and (
            trials.moves_left <= 0 or all(sample.error <= budget.error for sample in samples)
        ):
            return
        yield decision.rng.getrandbits(64)


class Sample:
    """A running mean, and its standard error."""

    def __init__(self) -> None:
        self.count = self.endings = 0
        self.mean = self.squares = 0.0

    def add(self, value: float, is_ending: bool) -> None:
        self.count, self.endings = self.count + 1, self.endings + is_ending
        step = value - self.mean
        self.mean += step / self.count
        self.squares += step * (value - self.mean)

    @property
    def error(self) -> float:
        """The standard error. It has a floor, as a few equal outcomes would give an error of 0."""
        doubt = 0.5 * self.endings / self.count
        return sqrt((self.squares + doubt) / max(self.count - 1, 1) / self.count)
