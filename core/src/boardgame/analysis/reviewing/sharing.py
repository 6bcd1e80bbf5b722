"""Judging all the steps of a match, in this process or shared among workers."""

import pickle
from collections.abc import Generator, Iterator
from contextlib import closing, suppress
from functools import lru_cache, partial
from pathlib import Path
from typing import cast

from attrs import evolve

from boardgame.analysis.reviewing.judging import Judgement, Method, judge
from boardgame.errors import BoardgameError
from boardgame.match.blaming import blame
from boardgame.match.match import Match
from boardgame.match.pickling import dumps
from boardgame.match.record import Record
from boardgame.match.restoring import unfold
from boardgame.play.plan import Plan
from boardgame.plugins.blame import FAILURES
from boardgame.workers.pool import Done, Processes
from boardgame.workers.same_code import check_code, loaded_code

STEPS_AT_ONCE = 4


class Judge:
    """Judges a record's positions in rising order. Position N is the one after N steps."""

    def __init__(self, plan: Plan, record: Record, method: Method) -> None:
        self.plan, self.record, self.method = plan, record, method
        self._matches: Iterator[Match] = unfold(judged_plan(plan), record)

    def __reduce__(self) -> tuple[object, ...]:
        return Judge, (self.plan, self.record, self.method)

    def judge(self, positions: range) -> list[Judgement]:
        steps, judged = self.record.steps, []
        try:
            for played in positions:
                match = next(match for match in self._matches if match.played == played)
                step = steps[played] if played < len(steps) else None
                judged.append(judge(match, step, self.method))
        except FAILURES as error:
            blame(error, self.plan)
            raise
        return judged


def judged_plan(plan: Plan) -> Plan:
    """Return the plan to judge by. A solo game is judged by its score, even if it can be won."""
    if len(plan.names) == 1 and plan.game.reward == "win":
        return evolve(plan, game=evolve(plan.game, reward="score", estimate=None))
    return plan


def judge_all(
    judge: Judge, count: int, workers: int, build: Path | None
) -> Generator[Done, None, None]:
    """Yield the judgements of the first `count` positions, a few at a time and in order.

    What a worker fails at is judged here, so that a fault is raised with its author's lines.
    """
    parts = [range(at, min(at + STEPS_AT_ONCE, count)) for at in range(0, count, STEPS_AT_ONCE)]
    workers, packed = min(workers, len(parts)), None
    if build or workers > 1:
        with suppress(*FAILURES):  # plugins that cannot be pickled are still good for this process
            packed = dumps((judge, loaded_code(judge.plan)))
    if not (packed and parts):
        yield from (Done(judge.judge(part)) for part in parts)
        return
    with closing(Processes(workers, build)) as pool:
        waits = [pool.send(partial(_judge_packed, packed, part)) for part in parts]
        for part, wait in zip(parts, waits, strict=True):
            try:
                done = wait()
            except BoardgameError:
                done = None
            yield done or Done(judge.judge(part))


def _judge_packed(packed: bytes, positions: range) -> list[Judgement]:
    return _unpack(packed).judge(positions)


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Judge:
    judge, code = pickle.loads(packed)
    check_code(code)
    return cast(Judge, judge)
