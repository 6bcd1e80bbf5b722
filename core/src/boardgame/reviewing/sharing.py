"""Judging all the steps of a match, in this process or shared among workers."""

import pickle
from collections.abc import Generator
from contextlib import ExitStack, closing, suppress
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from attrs import define, evolve, field

from boardgame.match.blaming import blame
from boardgame.match.chance import Draw
from boardgame.match.copying import dumps
from boardgame.match.format import Step
from boardgame.match.match import Match
from boardgame.play.plan import Plan
from boardgame.plugins.blame import FAILURES
from boardgame.reviewing.judging import Judgement, judge
from boardgame.simulation.worker import Worker, WorkerDied

STEPS_AT_ONCE = 4

Judged = tuple[range, list[Judgement], bool]  # positions; their judgements; whether a build did it
_Answer = tuple[range, list[Judgement] | None]


@define
class Case:
    """A match as a worker needs it. Its positions are numbered by the steps that lead to them."""

    plan: Plan
    opening: tuple[Draw, ...]
    steps: list[Step]
    effort: float
    seed: int
    _match: Match | None = field(default=None, init=False)

    def judge(self, positions: range) -> list[Judgement]:
        if self._match is None or self._match.played > positions.start:
            self._match = Match(judged_plan(self.plan), 0, opening=self.opening)
        match, judged = self._match, []
        try:
            for played in positions:
                while match.played < played:
                    match._repeat(self.steps[match.played])
                step = self.steps[played] if played < len(self.steps) else None
                judged.append(judge(match, step, self.effort, self.seed))
        except FAILURES as error:
            blame(error, self.plan)
            raise
        return judged


def judged_plan(plan: Plan) -> Plan:
    """A solo game is judged by its score, even if it is one that can be won."""
    if len(plan.names) == 1 and plan.game.reward == "win":
        return evolve(plan, game=evolve(plan.game, reward="score", estimate=None))
    return plan


def judge_all(
    case: Case, count: int, workers: int, build: Path | None
) -> Generator[Judged, None, None]:
    """The first `count` positions, a few at a time and in any order. Closing it stops the workers.

    What a worker fails at is judged here, so that a fault is raised with its author's lines.
    """
    parts = [range(at, min(at + STEPS_AT_ONCE, count)) for at in range(0, count, STEPS_AT_ONCE)]
    packed = _pack(case) if build or min(workers, len(parts)) > 1 else None
    if packed is None:
        yield from ((part, case.judge(part), False) for part in parts)
        return
    waiting = SimpleQueue[range]()
    done = SimpleQueue[_Answer]()
    for part in parts:
        waiting.put(part)
    with ExitStack() as ending:
        for _ in parts[:workers]:
            worker = ending.enter_context(closing(Worker(build)))
            thread = Thread(target=_keep_busy, args=(worker, packed, waiting, done), daemon=True)
            thread.start()
            ending.callback(thread.join)
            ending.callback(worker.process.kill)
        for _ in parts:
            part, judged = _next(done)
            yield part, judged or case.judge(part), bool(build and judged)


def _pack(case: Case) -> bytes | None:
    with suppress(*FAILURES):  # plugins that cannot travel are still good for this process
        return dumps((case.plan, case.opening, case.steps, case.effort, case.seed))
    return None


def _keep_busy(
    worker: Worker,
    packed: bytes,
    waiting: SimpleQueue[range],
    done: SimpleQueue[_Answer],
) -> None:
    with suppress(Empty):
        while part := waiting.get_nowait():
            try:
                done.put((part, worker.call(_judge_packed, packed, part)))
            except WorkerDied:
                done.put((part, None))


def _next(
    done: SimpleQueue[_Answer],
) -> _Answer:
    while True:
        with suppress(Empty):
            return done.get(timeout=0.2)  # on Windows, Ctrl-C cannot break an endless wait


def _judge_packed(packed: bytes, positions: range) -> list[Judgement] | None:
    """What a worker runs."""
    with suppress(*FAILURES):
        return _unpack(packed).judge(positions)
    return None


@lru_cache(maxsize=1)
def _unpack(packed: bytes) -> Case:
    return Case(*pickle.loads(packed))
