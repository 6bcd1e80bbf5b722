"""Starts the `thinker` processes, and lends them out one job at a time."""

import asyncio
import pickle
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Future
from contextlib import asynccontextmanager
from itertools import count
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from attrs import define, field

from boardgame import BoardgameError, Engine, Record
from boardgame.workers import Worker, WorkerDied
from boardgame_web.tables import thinker

LOWEST_PRIORITY = 19  # for `os.nice`
SECONDS_TO_LOAD = 90
SECONDS_TO_STOP = 2  # the extra time before a kill, for code that the watchdog cannot interrupt

T = TypeVar("T")


@define(eq=False)
class MatchKey:
    """Identifies a live match. The processes forget the match once its key is garbage."""

    rules: str  # the game and its settings, on which a bot's speed depends
    number: int = field(factory=count().__next__)


class BotFailed(Exception):
    """Work in a process failed. The message may hold a secret, so it goes only to the log."""


class BotTooSlow(BotFailed):
    pass


class ProcessEnded(BotFailed):
    pass


class Lane:
    """A pool of processes that start when they are needed. The first to ask gets one first."""

    def __init__(self, engine: Engine, size: int, niceness: int) -> None:
        self.processes = [BotProcess(engine, niceness) for _ in range(size)]
        self._idle = self.processes.copy()
        self._turns = asyncio.Semaphore(size)

    @asynccontextmanager
    async def process(self, key: MatchKey | None = None) -> AsyncIterator["BotProcess"]:
        """Lend a process, if possible one that already has this match."""
        async with self._turns:
            best = max(
                self._idle, key=lambda one: (bool(key) and key in one.played, one.is_running)
            )
            self._idle.remove(best)
            try:
                yield best
            finally:
                self._idle.append(best)

    def close(self) -> None:
        for process in self.processes:
            process.end()


class BotProcess:
    """A worker that runs the functions of `thinker`. Any failure ends it."""

    def __init__(self, engine: Engine, niceness: int) -> None:
        self.engine, self.niceness = engine, niceness
        self.played: WeakKeyDictionary[Any, int] = WeakKeyDictionary()  # steps, by `MatchKey`
        self._loaded: set[int] = set()
        self._worker: Worker | None = None

    @property
    def is_running(self) -> bool:
        return self._worker is not None and self._worker.is_running

    async def catch_up(self, key: MatchKey, record: Record) -> None:
        """Send the process the match, or only the steps that it has not yet seen."""
        await self._start()
        known = self.played.get(key)
        if known is None or known > len(record.steps):
            wanted = {one.number for one in (key, *self.played)}
            forget, self._loaded = self._loaded - wanted, wanted
            await self.run("a match", thinker.load, SECONDS_TO_LOAD, key.number, record, forget)
        elif steps := record.steps[known:]:
            await self.run("a match", thinker.follow, SECONDS_TO_LOAD, key.number, steps)
        self.played[key] = len(record.steps)

    async def run(
        self,
        who: str,
        function: Callable[..., T],
        seconds: float,
        *arguments: object,
        progress: Callable[[Any], object] = bool,
    ) -> T:
        """Call a function in the process, with a time limit. `who` names the work in an error."""
        worker = await self._start()
        call: Future[T] = worker.submit(
            thinker.run, function, seconds, *arguments, progress=progress
        )
        try:
            async with asyncio.timeout(seconds + SECONDS_TO_STOP):
                return await asyncio.wrap_future(call)
        except BaseException as error:
            self.end()
            if isinstance(error, TimeoutError | thinker.TooSlow):
                late = f"{who} gave no answer within the limit of {seconds:g} seconds. {error}"
                raise BotTooSlow(late) from None
            if isinstance(error, WorkerDied):
                raise ProcessEnded(f"the process of {who} ended") from None
            if isinstance(error, BoardgameError):
                raise BotFailed(str(error)) from None
            raise

    def end(self) -> None:
        worker, self._worker = self._worker, None
        self.played.clear()
        self._loaded.clear()
        if worker:
            worker.close()

    async def _start(self) -> Worker:
        if not (self._worker and self._worker.is_running):
            self.end()
            self._worker = Worker()
            engine = pickle.dumps(self.engine)
            await self.run("the engine", thinker.start, SECONDS_TO_LOAD, engine, self.niceness)
        return self._worker
