"""Sharing tasks among workers on this machine."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from pathlib import Path
from queue import SimpleQueue
from threading import Lock
from typing import Any, NamedTuple, Protocol

from boardgame.errors import BoardgameError
from boardgame.inputs.values import checked_count
from boardgame.workers.worker import Worker, WorkerDied

MOST_WORKERS = 512

Task = Callable[[], Any]  # one that goes to another process is a `partial` of a module's function


class Done(NamedTuple):
    result: Any
    compiled: bool = False  # whether a build did the work


class Pool(Protocol):
    task_seconds: float  # long enough to be worth sending, and short enough to show progress
    capacity: int  # how many tasks may be under way at once

    def send(self, task: Task) -> Callable[[], Done]:
        """Hand a task out, and return the function that waits for it."""

    def close(self) -> None:
        """Drop all work under way."""


class InProcess:
    """A pool with no workers. Each task runs here, when it is waited for."""

    task_seconds = 0.1
    capacity = 1

    def send(self, task: Task) -> Callable[[], Done]:
        return lambda: Done(task())

    def close(self) -> None:
        pass


class Processes:
    """A pool of child processes. One whose build fails at a task is replaced by a plain one."""

    task_seconds = 0.1

    def __init__(self, count: int, build: Path | None = None) -> None:
        self.capacity = 4 * count
        self._workers: list[Worker] = []
        self._idle: SimpleQueue[Worker] = SimpleQueue()
        self._threads = ThreadPoolExecutor(count)
        self._starting, self._is_closed = Lock(), False
        try:
            for _ in range(count):
                self._idle.put(self._start(build))
        except BaseException:
            self.close()
            raise

    def send(self, task: Task) -> Callable[[], Done]:
        return partial(_result, self._threads.submit(self._do, task))

    def close(self) -> None:
        with self._starting:
            self._is_closed = True
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            worker.close()

    def _start(self, build: Path | None) -> Worker:
        with self._starting:
            if self._is_closed:
                raise WorkerDied("it died (status {status})", status=0)
            self._workers.append(Worker(build))
            return self._workers[-1]

    def _do(self, task: Task) -> Done:
        worker = self._idle.get()
        try:
            if worker.build:
                if done := try_compiled(worker, task):
                    return done
                worker = self._start(None)
            return Done(worker.call(task))
        finally:
            self._idle.put(worker)


def try_compiled(worker: Worker, task: Task) -> Done | None:
    """Do a task on a worker with a build. If anything fails there, end it and return `None`.

    Plain Python must then do the task: compiled code also refuses values that belie their types.
    """
    with suppress(BoardgameError):
        return Done(worker.call(task), compiled=True)
    worker.kill()
    return None


def worker_count(workers: int | None) -> int:
    """Check a number of workers. The default is one for each core."""
    if workers is not None:
        return checked_count("workers", workers, MOST_WORKERS)
    allowed = getattr(os, "sched_getaffinity", None)
    return len(allowed(0)) if allowed else os.cpu_count() or 1


def _result(future: Future[Done]) -> Done:
    while not future.done():
        wait([future], timeout=0.2)  # on Windows, Ctrl-C cannot break an endless wait
    return future.result()
