"""A job under way: batches go out to the workers, and come back in the order of their games."""

from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from functools import partial
from pathlib import Path
from time import perf_counter

from boardgame.inputs.values import checked_count
from boardgame.simulation.batch import Batch
from boardgame.simulation.failures import explain_failure
from boardgame.simulation.job import Job
from boardgame.simulation.results import Simulation, summarise
from boardgame.simulation.tally import Tally
from boardgame.simulation.workers import start_workers

MOST_IN_A_BATCH = 2000


class Run:
    """Plays a job. At any moment its results are those of games 1 to `played`."""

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
        self.tallies = [Tally.empty(len(job.names)) for _ in job.variants]
        self.began = perf_counter()

    def batches(
        self, keep_outcomes: bool = False, record_folder: Path | None = None
    ) -> Generator[Batch, None, None]:
        """Each batch, for the caller to `add`. Closing the generator stops the workers."""
        waiting: deque[Callable[[], Batch]] = deque()
        sent, size = 0, 1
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
                most = MOST_IN_A_BATCH // len(self.tallies)
                size = int(min(fitting, 8 * len(batch.numbers), most)) or 1
        if batch.failed:
            raise explain_failure(self.job, batch.failed, record_folder)

    def add(self, batch: Batch) -> None:
        for tally, more in zip(self.tallies, batch.tallies, strict=True):
            tally.add(more)
        self.played += len(batch.numbers)
        self.compiled += len(batch.numbers) if batch.compiled else 0

    def results(self) -> Simulation:
        job, seconds, compiled = self.job, perf_counter() - self.began, self.compiled > 0
        total, sweep = Tally.empty(len(job.names)), []
        for variant, tally in zip(job.variants, self.tallies, strict=True):
            total.add(tally)
            if variant.change:
                sweep.append(summarise(job, tally, seconds, compiled, variant.change))
        return summarise(job, total, seconds, compiled, sweep=tuple(sweep))

    def finish(self) -> Simulation:
        with closing(self.batches()) as batches:
            for batch in batches:
                self.add(batch)
        return self.results()
