"""Judging one position of a match, and the step that was made there."""

from random import Random
from typing import NamedTuple

from boardgame.analysis.reviewing.budgets import CHANCE, DEAL, Budget
from boardgame.analysis.reviewing.chances import Forecast
from boardgame.analysis.reviewing.choices import Choice, judge_choice
from boardgame.analysis.reviewing.figures import Figure
from boardgame.bots.lead import finite
from boardgame.match.match import Match
from boardgame.match.record import Step
from boardgame.play.decision import Decision
from boardgame.play.seeds import seeded_rng

Chances = list[Figure]  # by seat


class Method(NamedTuple):
    """How all the steps of one match are judged."""

    effort: float
    seed: int
    slips: float = 0.0  # the share of bots' moves that are made at random, in a forecast
    weighs_luck: bool = False  # whether each draw of chance is measured


class Judgement(NamedTuple):
    chances: Chances  # before the step
    choice: Choice | None = None
    luck: Chances | None = None  # what the step's chance gave, if that was measured
    first: Chances | None = None  # at the start alone: the chances before any deal


def judge(match: Match, step: Step | None, method: Method) -> Judgement:
    """Judge a position. `step` is the next to be made, if there is one."""
    referee, played, is_dealt = match.course.referee, match.played, bool(match.course.opening)

    def rng(purpose: str) -> Random:
        return seeded_rng(method.seed, f"review/{purpose}/{played}")

    def forecast(budget: Budget, purpose: str) -> Forecast:
        return Forecast(match.plan, budget.times(method.effort), method.slips, rng(purpose))

    is_weighed = not played and (method.weighs_luck or not is_dealt)
    chances = forecast(DEAL if is_weighed else CHANCE, "chances").at(referee)
    first = luck = choice = None
    if not played:
        first = forecast(DEAL, "first").before_the_deal() if is_dealt else chances
    if not (step and step.move):
        return Judgement(chances, first=first)
    seat = step.seat
    if len(moves := match.moves(seat)) > 1:
        told = match.course.log.told
        choice = judge_choice(
            lambda seed: Decision(referee, seat, moves.copy(), seed, told),
            step.move,
            method.effort,
            rng("choice"),
            weighs_effects=not method.weighs_luck and len(match.names) > 1,
        )
    if step.chance and method.weighs_luck:
        (then := match.copy()).apply(step)
        after = results(then) if then.over else forecast(DEAL, "after").at(then.course.referee)
        before = forecast(DEAL, "before").at(referee, (seat, step.move))
        luck = [now - earlier for now, earlier in zip(after, before, strict=True)]
    return Judgement(chances, choice, luck, first)


def results(match: Match, reward: str = "") -> Chances:
    """Return what each seat has won, or its score."""
    standings = sorted(match.standings(), key=lambda one: one.seat)
    by_score = (reward or match.plan.reward) == "score"
    return [Figure(finite(one.score[0]) if by_score else one.won) for one in standings]
