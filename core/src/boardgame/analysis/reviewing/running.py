"""Reviewing a match: judging each of its steps, and summing them up."""

from collections.abc import Callable
from contextlib import closing

from boardgame.analysis.reviewing.accounts import Accounts, is_mistake
from boardgame.analysis.reviewing.judging import Judgement, Method, results
from boardgame.analysis.reviewing.results import Mistake, Review
from boardgame.analysis.reviewing.sharing import Judge, judge_all, judged_plan
from boardgame.analysis.reviewing.survey import Survey, survey
from boardgame.bots.lead import score_sign
from boardgame.bots.outlook import check_imagines
from boardgame.compiling.cache import current_build
from boardgame.errors import InputError
from boardgame.inputs.values import checked_effort
from boardgame.match.match import Match
from boardgame.match.record import Record
from boardgame.play.seeds import checked_seed
from boardgame.workers.pool import worker_count

FULL_STEPS = 700  # a longer match gets half the effort for each doubling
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
    kind = survey(match)
    method = Method(effort, seed, kind.slips, kind.is_chance_rare)
    judge = Judge(match.plan, Record(match.record.header, steps), method)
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
    return _sum_up(match, judgements, kind, was_compiled)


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


def _sum_up(match: Match, judgements: list[Judgement], kind: Survey, compiled: bool) -> Review:
    plan, steps = judged_plan(match.plan), match.course.steps
    chances = [one.chances for one in judgements]
    if match.over:
        chances += [results(match, plan.reward)] * (match.played + 1 - len(chances))
    is_duel = plan.sides == len(match.names) == 2 and not any(step.by for step in steps)
    accounts = Accounts(
        names=match.names,
        steps=steps,
        judgements=judgements,
        chances=chances,
        first=(judgements[0].first if judgements else None) or chances[0],
        sign=score_sign(plan, match.standings()[0].score) if plan.reward == "score" else 1,
        is_over=match.over,
        is_dealt=bool(match.course.opening),
        has_chance=match.course.has_chance,
        weighs_luck=kind.is_chance_rare,
        is_open_duel=is_duel and not kind.has_secrets,
    )
    players, first = zip(*map(accounts.performance, range(len(match.names))), strict=True)
    rows = [first, *chances[1:]]
    mistakes = [
        Mistake(number, step.seat, str(step.move), one.choice.better, one.choice.loss.value)
        for number, (step, one) in enumerate(zip(steps, judgements, strict=False), 1)
        if one.choice and not step.by and is_mistake(one.choice)
    ]
    return Review(
        game=match.game.name,
        over=match.over,
        reward=plan.reward,
        chances=tuple(tuple(one.value for one in row) for row in rows),
        chance_errors=tuple(tuple(one.error for one in row) for row in rows),
        mistakes=tuple(sorted(mistakes, key=lambda one: -one.loss)),
        players=players,
        compiled=compiled,
    )
