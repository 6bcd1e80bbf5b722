"""What one choice did to every seat's chance, judged from what its seat knew and nothing else.

The best of several noisy estimates is too high. So the best move is found on one sample, and the
loss is measured on a fresh one. The search is made twice, so that its own luck shows in the error.
"""

from collections.abc import Callable
from math import ceil
from random import Random
from statistics import fmean, variance
from typing import NamedTuple

from boardgame.analysis.reviewing import budgets
from boardgame.analysis.reviewing.figures import Figure, Sample
from boardgame.bots.lead import Lead
from boardgame.bots.outlook import worths
from boardgame.bots.playouts import Playouts
from boardgame.bots.search import best_first
from boardgame.play.decision import Decision, ask_bot
from boardgame.play.loop import BOT_SEED_BITS


class Choice(NamedTuple):
    better: str  # the move made, if none was found to be better
    loss: Figure  # against `better` alone. By chance it may be below zero
    skill: Figure  # the seat's chance after its move, less that after the best
    edge: float  # the share of worlds in which the best move did better, less those it did worse
    effects: list[Figure]  # by seat: its chance after the move, less that after the expected one


def judge_choice(
    decide: Callable[[int], Decision], made: str, effort: float, rng: Random, weighs_effects: bool
) -> Choice:
    """`decide` gives the seat's decision, with a seed for its generator.

    The expected move is that of the game's own bot, since the chances assume it; or else the best.
    """
    decision = decide(rng.getrandbits(BOT_SEED_BITS))
    counted = min(len(decision.moves), budgets.MOST_MOVES_COUNTED)
    playouts = ceil(budgets.FINDING_PLAYOUTS * effort) * counted
    most_moves = ceil(budgets.FINDING_MOVES * effort)
    best = [
        best_first(decide(rng.getrandbits(BOT_SEED_BITS)), playouts, most_moves)[0]
        for _ in range(budgets.FINDINGS)
    ]
    trial = Trial(decision, made)
    expected = [ask_bot(trial.guide, decide(0))] if trial.guide else best
    expected = expected if weighs_effects else [made]
    own, seats = Gap(trial, decision.seat, best), range(len(decision._referee.plan.names))
    effects = [Gap(trial, seat, expected) for seat in seats]
    if set(best) != {made}:
        trial.measure([own], budgets.LOSS.times(effort))
    if set(expected) != {made}:
        trial.measure(effects, budgets.EFFECT.times(effort))
    better = min(best, key=lambda move: (move == made, trial.sign * own.each[move].mean))
    gap = own.each[better].figure
    loss = Figure(-trial.sign * gap.value, gap.variance)
    return Choice(better, loss, own.figure, own.edge.mean, [one.figure for one in effects])


class Outcome(NamedTuple):
    worths: list[float]  # by seat
    merit: list[float]  # for the seat that moved. The lead breaks ties, so a lost game still counts
    has_ended: bool


class Trial:
    """Plays a seat's moves out in the worlds that it imagines. Every move meets the same worlds."""

    def __init__(self, decision: Decision, made: str) -> None:
        self._trials, self._rng, self.made = Playouts(decision), decision.rng, made
        self.guide, self.sign = self._trials.guide, self._trials.sign
        self._lead = Lead(decision._referee, decision.seat)
        self._worlds: list[tuple[int, dict[str, Outcome]]] = []

    def measure(self, gaps: list["Gap"], budget: budgets.Budget) -> None:
        samples, start = [gap.all for gap in gaps], self._trials.moves_left
        while budget.wants_more(samples, start - self._trials.moves_left):
            world = samples[0].count
            for gap in gaps:
                gap.add(world)

    def outcome(self, move: str, world: int) -> Outcome:
        if world == len(self._worlds):
            self._worlds.append((self._rng.getrandbits(64), {}))
        (seed, known), trials, lead = self._worlds[world], self._trials, self._lead
        if move not in known:
            trials.play(move, seed)
            end, seat = trials.ended, trials.seat
            found = worths(trials, list(range(end.table.seats)))
            merit = [self.sign * found[seat], *lead.of(seat, lead.scores(end), end.leavers)]
            known[move] = Outcome(found, merit, end.turns.over)
        return known[move]


class Gap:
    """A seat's worth after the move that was made, less the mean of that after some others."""

    def __init__(self, trial: Trial, seat: int, others: list[str]) -> None:
        self.trial, self.seat, self.others = trial, seat, others
        self.each = {move: Sample() for move in others}
        self.all, self.edge = Sample(), Sample()

    def add(self, world: int) -> None:
        made = self.trial.outcome(self.trial.made, world)
        found = {move: self.trial.outcome(move, world) for move in self.each}
        has_ended = made.has_ended or any(one.has_ended for one in found.values())
        gaps = {move: made.worths[self.seat] - one.worths[self.seat] for move, one in found.items()}
        for move, sample in self.each.items():
            sample.add(gaps[move], has_ended)
        self.all.add(fmean([gaps[move] for move in self.others]), has_ended)
        merits = [found[move].merit for move in self.others]
        self.edge.add(fmean([(one > made.merit) - (one < made.merit) for one in merits]))

    @property
    def figure(self) -> Figure:
        """Its variance includes what comes of finding another move each time."""
        means = [self.each[move].mean for move in self.others]
        return self.all.figure + Figure(0.0, variance(means) / len(means) if means[1:] else 0.0)
