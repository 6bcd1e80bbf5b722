"""The server's end of the `thinker` processes, and lending them out."""

import asyncio
import pickle
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from attrs import define, field

from boardgame import BoardgameError, Engine, Record
from boardgame.workers import Worker, WorkerDied
from boardgame_web.tables import thinker

SECONDS_TO_LOAD = 90
SECONDS_TO_STOP = 2  # after its time is up, for code that sleeps or is in a library's own loop


@define(eq=False)
class MatchKey:
    """Stands for a live match in the processes, which forget the match when this is gone."""

    rules: str  # the game and its settings, on which a bot's speed depends
    number: int = field(factory=count().__next__)


class BotFailed(Exception):
    """Its message is for the host alone."""


class BotTooSlow(BotFailed):
    pass


class Lane:
    """Processes that start as they are needed, and are lent in the order of asking."""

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
        self.played: WeakKeyDictionary[Any, int] = WeakKeyDictionary()  # its steps, by `MatchKey`
        self._loaded: set[int] = set()
        self._worker: Worker | None = None

    @property
    def is_running(self) -> bool:
        return self._worker is not None and self._worker.is_running

    async def catch_up(self, key: MatchKey, record: Record) -> None:
        """Give it a match, or the steps that it has not yet seen."""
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
        function: Callable[..., Any],
        seconds: float,
        *arguments: object,
        progress: Callable[[float], object] = bool,
    ) -> Any:
        """Call a function there, with a limit of time. `who` names the work in an error."""
        worker = await self._start()
        call = worker.submit(thinker.run, function, seconds, *arguments, progress=progress)
        try:
            async with asyncio.timeout(seconds + SECONDS_TO_STOP):
                return await asyncio.wrap_future(call)
        except BaseException as error:
            self.end()
            if isinstance(error, TimeoutError | thinker.TooSlow):
                late = f"{who} gave no answer within the limit of {seconds:g} seconds. {error}"
                raise BotTooSlow(late) from None
            if isinstance(error, WorkerDied):
                raise BotFailed(f"the process of {who} ended") from None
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
