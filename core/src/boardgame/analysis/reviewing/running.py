"""From the judgements of a match's steps to its mistakes, skill and luck."""

from collections.abc import Callable, Sequence
from contextlib import closing
from math import fsum

from boardgame.analysis.reviewing.judging import Judgement, Loss
from boardgame.analysis.reviewing.results import Mistake, Performance, Review
from boardgame.analysis.reviewing.sharing import Judge, judge_all, judged_plan
from boardgame.bots.lead import finite
from boardgame.bots.outlook import check_imagines
from boardgame.compiling.cache import current_build
from boardgame.errors import InputError
from boardgame.inputs.values import checked_effort
from boardgame.match.match import Match
from boardgame.match.record import Record
from boardgame.play.seeds import checked_seed
from boardgame.workers.pool import worker_count

LEAST_LOSS = 0.03
ERRORS_CLEAR = 2.5  # a match has hundreds of choices, so two would flag too many by chance
FULL_STEPS = 1200  # a longer match gets half the effort for each doubling
MOST_STEPS = 20_000


def run_review(
    match: Match,
    effort: float,
    seed: int,
    workers: int | None,
    compiled: bool,
    progress: Callable[[int, int], object] | None,
) -> Review:
    """Do what `boardgame.review` does, but use a build even with one worker."""
    effort, seed, workers = check_request(match, effort, seed, workers)
    steps = tuple(match.course.steps)
    effort /= 2 ** (max(len(steps) - 1, 0) // FULL_STEPS).bit_length()
    judge = Judge(match.plan, Record(match.record.header, steps), effort, seed)
    count, build = (
        len(steps) + (not match.over),
        current_build(match.game, warns=True) if compiled else None,
    )
    judgements: list[Judgement] = []
    was_compiled = False
    with closing(judge_all(judge, count, workers, build)) as parts:
        for done in parts:
            judgements += done.result
            was_compiled = was_compiled or done.compiled
            if progress:
                progress(len(judgements), count)
    return _sum_up(match, judgements, was_compiled)


def check_request(
    match: Match, effort: float, seed: int, workers: int | None
) -> tuple[float, int, int]:
    """Refuse a match that cannot be reviewed. Return the checked effort, seed and workers."""
    check_imagines(match.game)
    if len(match.record.steps) > MOST_STEPS:
        raise InputError(
            "This match has {steps:,} steps, and a review takes up to {most:,}. "
            "`boardgame replay` can still show it.",
            steps=match.played,
            most=MOST_STEPS,
        )
    return checked_effort(effort), checked_seed(seed), worker_count(workers)


def _sum_up(match: Match, judgements: list[Judgement], compiled: bool) -> Review:
    reward, chances = (
        judged_plan(match.plan).reward,
        [tuple(one.chances) for one in judgements],
    )
    if match.over:
        standings = sorted(match.standings(), key=lambda one: one.seat)
        result = tuple(finite(one.score[0]) if reward == "score" else one.won for one in standings)
        chances += [result] * (match.played + 1 - len(chances))
    losses = [
        (number, step, one.loss)
        for number, (step, one) in enumerate(zip(match.course.steps, judgements, strict=False), 1)
        if one.loss
    ]
    mistakes = [
        Mistake(number, step.seat, str(step.move), loss.better, loss.size)
        for number, step, loss in losses
        if _is_clear(loss)
    ]
    players = []
    for seat, name in enumerate(match.names):
        skill = _skill([loss for _, step, loss in losses if step.seat == seat])
        players.append(Performance(seat, name, skill, chances[-1][seat] - chances[0][seat] - skill))
    return Review(
        game=match.game.name,
        over=match.over,
        reward=reward,
        chances=tuple(chances),
        mistakes=tuple(sorted(mistakes, key=lambda one: -one.loss)),
        players=tuple(players),
        compiled=compiled,
    )


def _is_clear(loss: Loss) -> bool:
    return loss.size >= max(LEAST_LOSS, ERRORS_CLEAR * loss.error)


def _skill(losses: Sequence[Loss]) -> float:
    """Sum the losses. Small ones keep their signs, so noise cancels, but hide no clear one."""
    clear = fsum(loss.size for loss in losses if _is_clear(loss))
    small = fsum(loss.size for loss in losses if not _is_clear(loss))
    return 0.0 - clear - max(small, 0.0)
