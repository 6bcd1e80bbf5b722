"""A job under way: batches go out to the workers, and come back in the order of their games."""

from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter
from typing import Any, Self

from boardgame.game.table import MOST_COUNTS, too_many_counts
from boardgame.inputs.values import checked_count
from boardgame.simulation.batch import Batch
from boardgame.simulation.failures import explain_failure
from boardgame.simulation.job import Job
from boardgame.simulation.results import Simulation, summarise
from boardgame.simulation.rows import Rows
from boardgame.simulation.tally import Tally
from boardgame.simulation.workers import start_workers

USUAL_GAMES = 1000
MOST_IN_A_BATCH = 2000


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
        self.start_workers = partial(start_workers, job, self.games, workers, scheduler, compiled)
        self.played = 0
        self.compiled = 0  # how many of them a build played
        self.began = perf_counter()

    def batches(
        self, keep_outcomes: bool = False, record_folder: Path | None = None
    ) -> Generator[Batch, None, None]:
        """Each batch, for the caller to `add`. Closing the generator stops the workers."""
        waiting: deque[Callable[[], Batch]] = deque()
        sent, size, keep_outcomes = 0, 1, keep_outcomes or self.needs_outcomes
        with closing(self.start_workers()) as workers:
            while waiting or sent < self.games:
                while len(waiting) < workers.capacity and sent < self.games:
                    # Batches shrink near the end, so that all workers finish together.
                    left = self.games - sent
                    count = min(size, left, max(1, size // 8, left // workers.capacity))
                    waiting.append(workers.send(range(sent + 1, sent + count + 1), keep_outcomes))
                    sent += count
                batch = waiting.popleft()()
                if batch.failed:
                    break
                yield batch
                fitting = len(batch.numbers) * workers.batch_seconds / max(batch.seconds, 1e-6)
                most = MOST_IN_A_BATCH // len(self.job.variants)
                size = int(min(fitting, 8 * len(batch.numbers), most)) or 1
        if batch.failed:
            raise explain_failure(self.job, batch.failed, record_folder)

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
        self.tallies = [Tally.empty(len(variant.names)) for variant in job.variants]
        self.counted: set[str] = set()  # the names given to `table.count`
        self.needs_outcomes = rows
        self.rows: list[dict[str, Any]] = []
        self._table: Rows | None = None

    def add(self, batch: Batch) -> None:
        for tally, more in zip(self.tallies, batch.tallies, strict=True):
            tally.add(more)
            self.counted.update(more.metrics.counts)
        if len(self.counted) > MOST_COUNTS:
            raise too_many_counts(max(self.counted))._blame(self.job.runner(1, 0).plan.plugin)
        if self.needs_outcomes:
            table = self._table = self._table or Rows(self.job, batch)
            self.rows += [dict(zip(table.columns, row, strict=True)) for row in table.of(batch)]
        super().add(batch)

    def results(self) -> Simulation:
        job, seconds, compiled = self.job, perf_counter() - self.began, self.compiled > 0
        seats = {len(variant.names) for variant in job.variants}
        # Tables of different sizes have no players or seats in common.
        total, sweep = Tally.empty(seats.pop() if len(seats) == 1 else 0), []
        rows: dict[str | None, list[dict[str, Any]]] = {}
        for row in self.rows:
            rows.setdefault(row.get("change"), []).append(row)
        for place, (variant, tally) in enumerate(zip(job.variants, self.tallies, strict=True)):
            total.add(tally)
            if variant.change:
                own = rows.get(variant.change)
                sweep.append(summarise(job, tally, seconds, compiled, place, (), own))
        return summarise(job, total, seconds, compiled, None, tuple(sweep), self.rows or None)
