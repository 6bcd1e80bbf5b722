"""Workers on this machine."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Lock

from attrs import evolve

from boardgame.errors import BoardgameError, PluginError
from boardgame.simulation.batch import Batch
from boardgame.simulation.job import Job
from boardgame.simulation.pickling import pack, play_packed
from boardgame.simulation.worker import Worker, WorkerDied
from boardgame.words import Phrase


class Processes:
    batch_seconds = 0.1

    def __init__(self, job: Job, count: int, build: Path | None = None) -> None:
        self.job, self.packed, self.capacity = job, pack(job), 4 * count
        self.workers: list[Worker] = []
        self.idle: SimpleQueue[Worker] = SimpleQueue()
        self.threads = ThreadPoolExecutor(count)
        self.starting, self.closed = Lock(), False
        try:
            for _ in range(count):
                self.idle.put(self._start(build))
        except BaseException:
            self.close()
            raise

    def send(self, numbers: range, keep_outcomes: bool) -> Callable[[], Batch]:
        future = self.threads.submit(self._ask, numbers, keep_outcomes)
        return lambda: _result(future)

    def close(self) -> None:
        with self.starting:
            self.closed = True
        for worker in self.workers:
            worker.process.kill()
        self.threads.shutdown(cancel_futures=True)
        for worker in self.workers:
            worker.close()

    def _start(self, build: Path | None) -> Worker:
        with self.starting:
            if self.closed:
                raise WorkerDied(0)
            self.workers.append(Worker(build))
            return self.workers[-1]

    def _ask(self, numbers: range, keep_outcomes: bool) -> Batch:
        worker = self.idle.get()
        try:
            if worker.build:
                if batch := play_compiled(worker, self.packed, numbers, keep_outcomes):
                    return batch
                worker.process.kill()
                worker = self._start(None)
            answer = worker.call(play_packed, self.packed, numbers, keep_outcomes)
        except WorkerDied as death:
            raise BoardgameError(
                "A worker died (status {status}) in games {first} to {last} of seed {seed}. "
                "If memory ran out, use fewer workers; else use one, to see the cause.",
                status=death.status,
                first=numbers[0],
                last=numbers[-1],
                seed=self.job.seed,
            ) from None
        finally:
            self.idle.put(worker)
        if isinstance(answer, Phrase):
            raise PluginError(
                "A worker cannot load the game: {cause}. Put its plugin in a module that can be "
                "imported, or use one worker.",
                cause=answer,
            )
        return answer


def play_compiled(
    worker: Worker, packed: bytes, numbers: range, keep_outcomes: bool
) -> Batch | None:
    """The batch from a worker with a build, or `None` if anything fails there.

    Plain Python must then play it: compiled code also refuses values that belie their types.
    """
    with suppress(WorkerDied):
        answer = worker.call(play_packed, packed, numbers, keep_outcomes)
        if isinstance(answer, Batch) and not answer.failed:
            return evolve(answer, compiled=True)
    return None


def _result(future: Future[Batch]) -> Batch:
    while not future.done():
        wait([future], timeout=0.2)  # on Windows, Ctrl-C cannot break an endless wait
    return future.result()
