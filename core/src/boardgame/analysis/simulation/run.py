"""A job under way: batches go out to the workers, and come back in the order of their games."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from functools import partial
from itertools import groupby
from pathlib import Path
from time import perf_counter
from typing import Any, Self

from attrs import evolve

from boardgame.analysis.simulation.batch import Batch, GameFailed, play_batch
from boardgame.analysis.simulation.failures import explain_failure
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.pairs import Pairs
from boardgame.analysis.simulation.pickling import pack, play_packed, prepare
from boardgame.analysis.simulation.results import Simulation
from boardgame.analysis.simulation.rows import Rows
from boardgame.analysis.simulation.summarising import differences, summarise
from boardgame.analysis.simulation.tally import Tally
from boardgame.errors import BoardgameError, InputError, PluginError, warn
from boardgame.game.table import MOST_COUNTS, too_many_counts
from boardgame.inputs.values import checked_count
from boardgame.workers.pool import Done, InProcess, Pool, Processes, worker_count
from boardgame.workers.programs import programs_of
from boardgame.workers.same_code import OtherCode, loaded_code
from boardgame.workers.worker import WorkerDied, WorkerFailed

USUAL_GAMES = 1000
MOST_IN_A_BATCH = 2000

PlayBatch = Callable[[range, bool], Batch]


class BaseRun:
    """Plays a job. At any moment its results are those of games 1 to `played`."""

    needs_outcomes = False  # whether `add` reads each game's

    def __init__(
        self,
        job: Job,
        games: int,
        workers: int | None,
        scheduler: str | None,
        compiled: bool = False,
    ) -> None:
        self.job, self.games = job, checked_count("games", games)
        self.workers, self.scheduler, self.wants_build = workers, scheduler, compiled
        self.played = 0
        self._given = 0  # how many games `batches` has yielded
        self.compiled = 0  # how many of them a build played
        self.began = perf_counter()

    def batches(
        self, keep_outcomes: bool = False, record_folder: Path | None = None
    ) -> Generator[Batch, None, None]:
        """Yield each batch, for the caller to `add`. Closing the generator stops the workers."""
        keep_outcomes = keep_outcomes or self.needs_outcomes
        try:
            try:
                yield from self._share(*self._start_pool(), keep_outcomes)
            except OtherCode as difference:
                warn(difference.phrase)
                yield from self._share(InProcess(), partial(play_batch, self.job), keep_outcomes)
        except GameFailed as failed:
            error = explain_failure(self.job, failed, record_folder)
            raise error from error.__cause__

    def _start_pool(self) -> tuple[Pool, PlayBatch]:
        """Return the pool, and what plays a batch in it. A build needs a process of its own."""
        job = self.job
        if self.scheduler is None:
            count = min(worker_count(self.workers), self.games)
            build = job.build(warns=True) if self.wants_build else None
            if count == 1 and not build:
                return InProcess(), partial(play_batch, job)
            packed = pack(job, loaded_code(job.runner(1, 0).plan))
            for program in programs_of(job.registry).values():
                program.close()  # each worker starts its own
            return Processes(count, build), partial(play_packed, packed)
        if self.workers is not None:
            raise InputError(
                "A cluster has its own workers. Give a scheduler or workers, not both."
            )
        from boardgame.workers.cluster import Cluster

        packed = pack(job)
        pool = Cluster(self.scheduler, partial(prepare, packed, self.wants_build))
        return pool, partial(play_packed, packed)

    def _share(self, pool: Pool, play: PlayBatch, keep_outcomes: bool) -> Iterator[Batch]:
        waiting: deque[tuple[range, Callable[[], Done]]] = deque()
        sent, size = self._given, 1
        with closing(pool):
            while waiting or sent < self.games:
                while len(waiting) < pool.capacity and sent < self.games:
                    # Batches shrink near the end, so that all workers finish together.
                    left = self.games - sent
                    count = min(size, left, max(1, size // 8, left // pool.capacity))
                    numbers, sent = range(sent + 1, sent + count + 1), sent + count
                    waiting.append((numbers, pool.send(partial(play, numbers, keep_outcomes))))
                batch = self._await(*waiting.popleft())
                self._given += len(batch.numbers)
                yield batch
                fitting = len(batch.numbers) * pool.task_seconds / max(batch.seconds, 1e-6)
                most = MOST_IN_A_BATCH // len(self.job.conditions)
                size = int(min(fitting, 8 * len(batch.numbers), most)) or 1

    def _await(self, numbers: range, wait: Callable[[], Done]) -> Batch:
        try:
            done = wait()
        except WorkerDied as death:
            raise BoardgameError(
                "A worker died (status {status}) in games {first} to {last} of seed {seed}. "
                "If memory ran out, use fewer workers; else use one, to see the cause.",
                status=death.phrase.facts["status"],
                first=numbers[0],
                last=numbers[-1],
                seed=self.job.seed,
            ) from None
        except WorkerFailed as failure:
            raise PluginError(
                "A worker cannot load the game: {cause}. Put its plugin in a module that can be "
                "imported, or use one worker.",
                cause=failure.phrase,
            ) from None
        batch: Batch = done.result
        return evolve(batch, compiled=done.compiled)

    def add(self, batch: Batch) -> None:
        self.played += len(batch.numbers)
        self.compiled += len(batch.numbers) if batch.compiled else 0

    def finish(self) -> Self:
        with closing(self.batches()) as batches:
            for batch in batches:
                self.add(batch)
        return self


class Run(BaseRun):
    """A simulation. With `rows` it keeps a row for each game and seat, and so its memory grows."""

    def __init__(
        self,
        job: Job,
        games: int,
        workers: int | None,
        scheduler: str | None,
        compiled: bool = False,
        rows: bool = False,
    ) -> None:
        super().__init__(job, games, workers, scheduler, compiled)
        self.tallies = [Tally.empty(len(condition.names)) for condition in job.conditions]
        self.pairs = [Pairs() for _ in job.conditions[1:]]
        self.counted: set[str] = set()  # the names given to `table.count`
        self.needs_outcomes = rows
        self.rows: list[list[Any]] = []
        self._table: Rows | None = None

    def add(self, batch: Batch) -> None:
        for tally, more in zip(self.tallies, batch.tallies, strict=True):
            tally.add(more)
            self.counted.update(more.metrics.counts)
        for pairs, others in zip(self.pairs, batch.pairs, strict=True):
            pairs.add(others)
        if len(self.counted) > MOST_COUNTS:
            raise too_many_counts(max(self.counted)).blame(self.job.runner(1, 0).plan.plugin)
        if self.needs_outcomes:
            table = self._table = self._table or Rows(self.job, batch, self.job.metrics)
            self.rows += table.of(batch)
        super().add(batch)

    def results(self) -> Simulation:
        job, seconds, compiled = self.job, perf_counter() - self.began, self.compiled > 0
        seats = {len(condition.names) for condition in job.conditions}
        # Tables of different sizes have no players or seats in common.
        total, sweep = Tally.empty(seats.pop() if len(seats) == 1 else 0), []
        rows: dict[str | None, list[dict[str, Any]]] = {}
        all_rows = list(map(self._table.as_dict, self.rows)) if self._table else []
        for row in all_rows:
            rows.setdefault(row.get("change"), []).append(row)
        for place, (condition, tally) in enumerate(zip(job.conditions, self.tallies, strict=True)):
            total.add(tally)
            if condition.change:
                own = rows.get(condition.change)
                sweep.append(summarise(job, tally, seconds, compiled, place, (), own))
        whole = summarise(job, total, seconds, compiled, None, tuple(sweep), all_rows or None)
        found = differences(job, self.pairs, [one.repeated for one in sweep])
        by_change = {change: tuple(own) for change, own in groupby(found, lambda d: d.change)}
        sweep = [evolve(one, differences=by_change.get(one.change or "", ())) for one in sweep]
        return evolve(whole, sweep=tuple(sweep), differences=tuple(found))
