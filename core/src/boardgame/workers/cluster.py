"""Workers on a Dask cluster."""

import logging
import re
from asyncio import CancelledError
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from threading import get_ident
from time import monotonic
from typing import Any, cast
from uuid import uuid4

from boardgame.errors import BoardgameError, InputError
from boardgame.plugins.blame import cause_of
from boardgame.words import Phrase, Words, clip
from boardgame.workers.pool import Done, Task, try_compiled
from boardgame.workers.worker import Worker, WorkerFailed, answer_of

SECONDS_TO_CONNECT = 5
SECONDS_FOR_A_FIRST_WORKER = 10
SECONDS_FOR_ANOTHER_WORKER = 60
_CLIENT_LOG = logging.getLogger("distributed.client")

Prepare = Callable[[], Path | None]


class Cluster:
    """A pool of Dask's workers.

    Each of them calls `prepare`, which raises if it cannot do the work, and returns the build that
    it should use, if any.
    """

    task_seconds = 0.5

    def __init__(self, address: str, prepare: Prepare) -> None:
        self.address, self.prepare, self.run = address, prepare, uuid4().hex
        self.client = _connect(address)
        self.capacity, self.counted = 0, 0.0
        self.has_children = False
        self.awaited: list[Any] = []
        self.answers: dict[Any, tuple[str, Any]] = {}
        self.numbers = count()
        _CLIENT_LOG.addFilter(self)
        try:
            with self._reporting_errors():
                self._count_threads(SECONDS_FOR_A_FIRST_WORKER)
                self._check_workers()
                self._check_scheduler()
        except BaseException:
            self.close()
            raise

    def send(self, task: Task) -> Callable[[], Done]:
        with self._reporting_errors():
            # Dask runs a task again if its worker dies. The priority keeps the oldest in front.
            work = partial(answer_of, _do, (self.run, self.prepare, task))
            future = self.client.submit(work, pure=False, priority=-next(self.numbers))
        self.awaited.append(future)
        return partial(self._wait, future)

    def close(self) -> None:
        if self.has_children:
            with suppress(Exception, CancelledError):
                self.client.run(_end_children, self.run, on_error="ignore")
        with suppress(Exception, CancelledError):
            self.client.close(timeout=SECONDS_TO_CONNECT)
        _CLIENT_LOG.removeFilter(self)

    def filter(self, record: logging.LogRecord) -> bool:
        """Silence Dask's log: its losses are either repaired or reported here in a sentence."""
        return False

    def _wait(self, future: Any) -> Done:
        with self._reporting_errors():
            while future not in self.answers:
                if monotonic() > self.counted + 1:  # workers come and go
                    self._count_threads(SECONDS_FOR_ANOTHER_WORKER)
                self._fetch(future)
            kind, answer = self.answers.pop(future)
            if isinstance(answer, WorkerFailed):
                self._check_workers()
                where = ", ".join(self.client.who_has([future])[future.key])
                raise _cannot_play([(where, answer.phrase)])
            if kind == "error":
                raise answer
            self.has_children |= answer.compiled
            return cast(Done, answer)

    def _fetch(self, oldest: Any) -> None:
        """Fetch this answer and all that are ready. A trip for each would idle a large cluster."""
        futures = [future for future in self.awaited if future is oldest or future.done()]
        gather = partial(self.client.gather, futures, asynchronous=True)
        try:
            answers = self.client.sync(gather, callback_timeout=5)
        except TimeoutError:
            return
        except Exception:
            self._check_workers()  # one that joined late may be the cause
            raise
        self.answers.update(zip(futures, answers, strict=True))
        self.awaited = [future for future in self.awaited if future not in self.answers]

    def _count_threads(self, patience: int) -> None:
        while not (threads := sum(self.client.nthreads().values())):
            try:
                self.client.wait_for_workers(1, timeout=patience)
            except TimeoutError:
                raise BoardgameError(
                    "The scheduler at {address} has had no worker for {seconds} seconds. "
                    "Start one with `dask worker {address}`.",
                    address=self.address,
                    seconds=patience,
                ) from None
        self.capacity, self.counted = 4 * threads, monotonic()

    def _check_workers(self) -> None:
        answers = self.client.run(answer_of, self.prepare, (), on_error="return")
        causes: dict[str, Words] = {}
        for worker, answer in answers.items():
            if isinstance(answer, tuple) and answer[0] == "error":
                causes[worker] = answer[1].phrase
            elif isinstance(answer, Exception) and not isinstance(answer, OSError):  # not just gone
                causes[worker] = Phrase("it raised {cause}", cause=cause_of(answer))
        if causes:
            names = self.client.run(lambda dask_worker: dask_worker.name, on_error="ignore")
            raise _cannot_play(
                [
                    (at if names.get(at, at) == at else f'"{names[at]}" ({at})', cause)
                    for at, cause in sorted(causes.items())
                ]
            )

    def _check_scheduler(self) -> None:
        """Check that it has the engine, since it unpickles the function that workers run."""
        try:
            self.client.run_on_scheduler(callable, answer_of)
        except ImportError:
            raise BoardgameError(
                "The scheduler at {address} lacks boardgame-engine. Install it there as it is "
                "here, and start the scheduler again.",
                address=self.address,
            ) from None

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        try:
            yield
        except BoardgameError:
            raise
        except (Exception, CancelledError) as error:
            raise BoardgameError(
                "The cluster at {address} failed ({cause}). See the logs of its scheduler and "
                "workers, and run again.",
                address=self.address,
                cause=cause_of(error),
            ) from None


def _connect(address: str) -> Any:
    found = re.fullmatch(r"(?:tcp://|tls://)?(?:[\w.-]+|\[[\w:.%]+\]):(\d{1,5})", str(address))
    if not found or int(found[1]) > 65535:
        raise InputError(
            '"{address}" is not the address of a scheduler. Write it as tcp://HOST:PORT.',
            address=clip(address),
        )
    try:
        from distributed import Client
    except ImportError:
        raise BoardgameError(
            'A cluster needs Dask. Install it with: pip install "dask[distributed]"'
        ) from None
    connect: Callable[..., Any] = Client
    try:
        return connect(address, timeout=SECONDS_TO_CONNECT, set_as_default=False)
    except Exception as error:
        raise BoardgameError(
            "No Dask scheduler answers at {address} ({cause}). Check the address, or start one "
            "with `dask scheduler`.",
            address=address,
            cause=cause_of(error),
        ) from None


def _cannot_play(workers: list[tuple[str, Words]]) -> BoardgameError:
    return BoardgameError(
        "{workers:lines}\nInstall the same versions there as here, and start those workers again.",
        workers=[
            Phrase("Worker {worker} cannot play: {cause}.", worker=worker, cause=cause)
            for worker, cause in workers
        ],
    )


# On a Dask worker. A child process uses the build, so that the worker's own modules stay plain.

_children: dict[int, tuple[str, Worker | None]] = {}  # by thread: its last run, and its child


def _do(run: str, prepare: Prepare, task: Task) -> Done:
    last_run, child = _children.pop(get_ident(), ("", None))
    if last_run != run:
        if child:
            child.close()
        child = Worker(build) if (build := prepare()) else None
    _children[get_ident()] = run, child
    done = try_compiled(child, task) if child and child.is_running else None
    return done or Done(task())


def _end_children(run: str) -> None:
    for last_run, child in list(_children.values()):
        if child and last_run == run:
            child.close()
