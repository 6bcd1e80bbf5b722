"""Workers on a Dask cluster."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from time import monotonic
from typing import Any

from boardgame.errors import BoardgameError, InputError
from boardgame.simulation.batch import Batch
from boardgame.simulation.job import Job
from boardgame.simulation.parcel import pack, play_parcel
from boardgame.words.phrase import Phrase, Words, clip

SECONDS_TO_CONNECT = 3
SECONDS_FOR_A_FIRST_WORKER = 10
SECONDS_FOR_ANOTHER_WORKER = 60


class Cluster:
    batch_seconds = 0.5

    def __init__(self, job: Job, address: str) -> None:
        self.address, self.parcel = address, pack(job)
        self.client = _connect(address)
        self.threads, self.counted = 0, 0.0
        try:
            with self._explaining():
                self._count_threads(SECONDS_FOR_A_FIRST_WORKER)
                self._check_workers()
                self._check_scheduler()
        except BaseException:
            self.close()
            raise

    def room(self) -> int:
        return 4 * self.threads

    def send(self, numbers: range, keep_outcomes: bool) -> Callable[[], Batch]:
        with self._explaining():
            # Dask plays a batch again if its worker dies. The priority keeps the oldest in front.
            future = self.client.submit(
                play_parcel, self.parcel, numbers, keep_outcomes, pure=False, priority=-numbers[0]
            )
        return partial(self._wait, future)

    def close(self) -> None:
        with suppress(Exception):
            self.client.close(timeout=SECONDS_TO_CONNECT)

    def _wait(self, future: Any) -> Batch:
        with self._explaining():
            while True:
                if monotonic() > self.counted + 1:  # workers come and go
                    self._count_threads(SECONDS_FOR_ANOTHER_WORKER)
                try:
                    answer: Batch | Phrase = future.result(timeout=1)
                except TimeoutError:
                    continue
                except Exception:
                    self._check_workers()  # one that joined late may be the cause
                    raise
                if isinstance(answer, Batch):
                    return answer
                self._check_workers()
                raise _unfit([(", ".join(self.client.who_has([future])[future.key]), answer)])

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
        self.threads, self.counted = threads, monotonic()

    def _check_workers(self) -> None:
        answers = self.client.run(play_parcel, self.parcel, range(0), False, on_error="return")
        causes: dict[str, Words] = {}
        for worker, answer in answers.items():
            if isinstance(answer, Phrase):
                causes[worker] = answer
            elif isinstance(answer, Exception) and not isinstance(answer, OSError):  # not just gone
                causes[worker] = Phrase("it raised {cause}", cause=_cause(answer))
        if causes:
            names = self.client.run(lambda dask_worker: dask_worker.name, on_error="ignore")
            raise _unfit(
                [
                    (at if names.get(at, at) == at else f'"{names[at]}" ({at})', cause)
                    for at, cause in sorted(causes.items())
                ]
            )

    def _check_scheduler(self) -> None:
        """It plays nothing, but it unpickles the name of the function that the workers run."""
        try:
            self.client.run_on_scheduler(callable, play_parcel)
        except ImportError:
            raise BoardgameError(
                "The scheduler at {address} lacks boardgame-engine. Install it there as it is "
                "here, and start the scheduler again.",
                address=self.address,
            ) from None

    @contextmanager
    def _explaining(self) -> Iterator[None]:
        from concurrent.futures import CancelledError

        try:
            yield
        except BoardgameError:
            raise
        except (Exception, CancelledError) as error:
            raise BoardgameError(
                "The cluster at {address} failed ({cause}). See the logs of its scheduler and "
                "workers, and run again.",
                address=self.address,
                cause=_cause(error),
            ) from error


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
            cause=_cause(error),
        ) from error


def _unfit(workers: list[tuple[str, Words]]) -> BoardgameError:
    return BoardgameError(
        "{workers:lines}\nInstall the same versions there as here, and start those workers again.",
        workers=[
            Phrase("Worker {worker} cannot play: {cause}.", worker=worker, cause=cause)
            for worker, cause in workers
        ],
    )


def _cause(error: BaseException) -> str:
    return clip(f"{type(error).__name__}: {error}", 200)
