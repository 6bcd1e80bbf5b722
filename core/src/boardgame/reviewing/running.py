"""From the judgements of a match's steps to its mistakes, skill and luck."""

from collections.abc import Callable, Sequence
from contextlib import closing
from math import fsum

from boardgame.bots.outlook import check_imagines
from boardgame.bots.playouts import finite
from boardgame.compiling.cache import current_build
from boardgame.errors import InputError
from boardgame.inputs.values import check_type, checked_effort
from boardgame.match.match import Match
from boardgame.play.seeds import checked_seed
from boardgame.reviewing.judging import Judgement, Loss
from boardgame.reviewing.results import Mistake, Performance, Review
from boardgame.reviewing.sharing import Case, judge_all, judged_plan
from boardgame.simulation.workers import worker_count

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
    """As `boardgame.review`, but even one worker uses a build."""
    effort, seed, workers = check_request(match, effort, seed, workers)
    if not (progress is None or callable(progress)):
        raise InputError("Give `progress` as a function of (done, total).")
    steps = list(match._steps)[: match.played - match._unplayed]
    effort /= 2 ** (max(len(steps) - 1, 0) // FULL_STEPS).bit_length()
    case = Case(match._plan, match._opening, steps, effort, seed)
    count, build = len(steps) + (not match.over), current_build(match.game) if compiled else None
    judgements: dict[int, Judgement] = {}
    was_compiled = False
    with closing(judge_all(case, count, workers, build)) as parts:
        for positions, judged, by_build in parts:
            judgements |= zip(positions, judged, strict=True)
            was_compiled = was_compiled or by_build
            if progress:
                progress(len(judgements), count)
    return _sum_up(match, case, [judgements[played] for played in range(count)], was_compiled)


def check_request(
    match: Match, effort: float, seed: int, workers: int | None
) -> tuple[float, int, int]:
    """Refuse a match that cannot be reviewed, and return the other three as they are taken."""
    check_type("match", match, Match)
    check_imagines(match.game)
    match._check_unedited()
    if match.played > MOST_STEPS:
        raise InputError(
            "This match has {steps:,} steps, and a review takes up to {most:,}. "
            "`boardgame replay` can still show it.",
            steps=match.played,
            most=MOST_STEPS,
        )
    return checked_effort(effort), checked_seed(seed), worker_count(workers)


def _sum_up(match: Match, case: Case, judgements: list[Judgement], compiled: bool) -> Review:
    reward, chances = judged_plan(case.plan).game.reward, [tuple(one.chances) for one in judgements]
    if match.over:
        standings = sorted(match.standings(), key=lambda one: one.seat)
        result = tuple(finite(one.score[0]) if reward == "score" else one.won for one in standings)
        chances += [result] * (match.played + 1 - len(chances))
    losses = [
        (number, step, one.loss)
        for number, (step, one) in enumerate(zip(case.steps, judgements, strict=False), 1)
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
    """The noise in small losses cancels out in their sum, which may not hide a clear one."""
    clear = fsum(loss.size for loss in losses if _is_clear(loss))
    small = fsum(loss.size for loss in losses if not _is_clear(loss))
    return 0.0 - clear - max(small, 0.0)
