"""Workers on a Dask cluster."""

import logging
import re
from asyncio import CancelledError
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from time import monotonic
from typing import Any
from uuid import uuid4

from boardgame.errors import BoardgameError, InputError
from boardgame.plugins.blame import cause_of
from boardgame.simulation.batch import Batch
from boardgame.simulation.cluster_builds import end_children, play_with_build
from boardgame.simulation.job import Job
from boardgame.simulation.pickling import pack, play_packed
from boardgame.words import Phrase, Words, clip

SECONDS_TO_CONNECT = 5
SECONDS_FOR_A_FIRST_WORKER = 10
SECONDS_FOR_ANOTHER_WORKER = 60
_CLIENT_LOG = logging.getLogger("distributed.client")


class Cluster:
    batch_seconds = 0.5

    def __init__(self, job: Job, address: str, compiled: bool = False) -> None:
        self.address, self.packed = address, pack(job)
        self.run = uuid4().hex if compiled else None
        self.client = _connect(address)
        self.capacity, self.counted = 0, 0.0
        self.has_children = False
        self.awaited: list[Any] = []
        self.answers: dict[Any, Batch | Phrase] = {}
        _CLIENT_LOG.addFilter(self)
        try:
            with self._reporting_errors():
                self._count_threads(SECONDS_FOR_A_FIRST_WORKER)
                self._check_workers()
                self._check_scheduler()
        except BaseException:
            self.close()
            raise

    def send(self, numbers: range, keep_outcomes: bool) -> Callable[[], Batch]:
        with self._reporting_errors():
            # Dask plays a batch again if its worker dies. The priority keeps the oldest in front.
            future = self.client.submit(
                partial(play_with_build, self.run) if self.run else play_packed,
                self.packed,
                numbers,
                keep_outcomes,
                pure=False,
                priority=-numbers[0],
            )
        self.awaited.append(future)
        return partial(self._wait, future)

    def close(self) -> None:
        if self.has_children:
            with suppress(Exception, CancelledError):
                self.client.run(end_children, self.run, on_error="ignore")
        with suppress(Exception, CancelledError):
            self.client.close(timeout=SECONDS_TO_CONNECT)
        _CLIENT_LOG.removeFilter(self)

    def filter(self, record: logging.LogRecord) -> bool:
        """Silence Dask's log: its losses are either repaired or reported here in a sentence."""
        return False

    def _wait(self, future: Any) -> Batch:
        with self._reporting_errors():
            while future not in self.answers:
                if monotonic() > self.counted + 1:  # workers come and go
                    self._count_threads(SECONDS_FOR_ANOTHER_WORKER)
                self._fetch(future)
            answer = self.answers.pop(future)
            if isinstance(answer, Phrase):
                self._check_workers()
                raise _cannot_play([(", ".join(self.client.who_has([future])[future.key]), answer)])
            self.has_children |= answer.compiled
            return answer

    def _fetch(self, oldest: Any) -> None:
        """Fetch it and all that are ready: a trip for each would leave a large cluster idle."""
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
        answers = self.client.run(play_packed, self.packed, range(0), False, on_error="return")
        causes: dict[str, Words] = {}
        for worker, answer in answers.items():
            if isinstance(answer, Phrase):
                causes[worker] = answer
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
            self.client.run_on_scheduler(callable, play_packed)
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
