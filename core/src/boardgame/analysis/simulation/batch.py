"""Playing a stretch of a job's games: the piece of work that a worker is given."""

from time import perf_counter

from attrs import frozen

from boardgame.analysis.simulation.bot_matches import Outcome
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.pairs import Pairs
from boardgame.analysis.simulation.tally import Tally
from boardgame.errors import BoardgameError
from boardgame.plugins.blame import FAILURES, cause_of


class GameFailed(BoardgameError):
    """A game raised an error, which may not pickle. The facts: `number`, `condition`, `cause`."""


@frozen
class Batch:
    numbers: range
    seconds: float
    tallies: list[Tally]  # by condition
    pairs: list[Pairs]  # by condition, after the first
    outcomes: list[list[Outcome]]  # by condition, if they were asked for
    compiled: bool = False  # whether a build played it


def play_batch(job: Job, numbers: range, keep_outcomes: bool) -> Batch:
    began = perf_counter()
    outcomes: list[list[Outcome]] = [[] for _ in job.conditions]
    for number in numbers:
        seed = job.seed_of(number)
        for condition, played in enumerate(outcomes):
            try:
                played.append(job.play(number, condition, seed))
            except FAILURES as error:
                cause = cause_of(error)
                raise GameFailed(
                    "{cause}", number=number, condition=condition, cause=cause
                ) from None
    tallies = [job.tally(condition, numbers, played) for condition, played in enumerate(outcomes)]
    pairs = job.pairs(numbers, outcomes)
    return Batch(numbers, perf_counter() - began, tallies, pairs, outcomes if keep_outcomes else [])
