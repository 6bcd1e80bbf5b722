"""The server's end of the `thinker` processes, and lending them out."""

import asyncio
import pickle
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from attrs import define, field

from boardgame import Engine
from boardgame_web.children import Child, Data


@define(eq=False)
class Journal:
    """What a process needs to follow a match: its record, and the steps since that was opened."""

    record: Path
    opened_at: int  # the number of moves played
    rules: str  # the game and its settings, on which a bot's speed depends
    steps: list[tuple[int, str | None]] = field(factory=list)  # a move, or `None` for a forfeit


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
    async def process(self, journal: Journal) -> AsyncIterator["BotProcess"]:
        async with self._turns:
            best = max(self._idle, key=lambda one: (journal in one.played, one.is_running))
            self._idle.remove(best)
            try:
                yield best
            finally:
                self._idle.append(best)

    async def close(self) -> None:
        for process in self.processes:
            await process.end()


class BotProcess:
    """The server's end of a `thinker`."""

    def __init__(self, engine: Engine, niceness: int) -> None:
        self.engine, self.niceness = engine, niceness
        self.played: WeakKeyDictionary[Journal, int] = WeakKeyDictionary()  # how far it has each
        self.last_thought = 0.0  # in seconds
        self._loaded: set[str] = set()
        self._process: Child | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.is_running

    async def work(
        self,
        journal: Journal,
        question: Data,
        most_seconds: float,
        patience: float | None = None,
        progress: Callable[[float], None] = lambda _: None,
    ) -> Any:
        """Past `patience` it raises `TimeoutError`. Any failure ends the process."""
        began = None
        who = f'the bot "{question["kind"]}"' if "kind" in question else "a hint or a review"
        try:
            await self._ask(journal, question | {"seconds": most_seconds})
            async with asyncio.timeout(most_seconds + 60):
                self.played[journal] = (await self._answer())["played"]
            began = time.monotonic()
            async with asyncio.timeout(patience):
                while "done" in (answer := await self._answer()):
                    progress(answer["done"])
        except BaseException as error:
            await self.end()
            if began and time.monotonic() - began > 0.9 * most_seconds:
                raise BotTooSlow(
                    f"{who} gave no answer within the limit of {most_seconds:g} seconds. The "
                    "traceback above shows where it was."
                ) from None
            if isinstance(error, EOFError | ConnectionError):
                raise BotFailed(f"the process of {who} ended") from None
            raise
        self.last_thought = time.monotonic() - began
        return answer["result"]

    async def end(self) -> None:
        process, self._process = self._process, None
        self.played.clear()
        self._loaded.clear()
        if process:
            await process.end()

    async def _ask(self, journal: Journal, question: Data) -> None:
        if not self.is_running:
            await self.end()
            question["engine"] = pickle.dumps(self.engine).hex()
            self._process = await Child.start("boardgame_web.tables.thinker", str(self.niceness))
        played = self.played.get(journal)
        wanted = {str(one.record) for one in (journal, *self.played)}
        question |= {
            "record": str(journal.record),
            "steps": None if played is None else journal.steps[played - journal.opened_at :],
            "forget": [*self._loaded - wanted],
        }
        self._loaded = wanted
        assert self._process
        self._process.write(question)

    async def _answer(self) -> Data:
        assert self._process
        answer = await self._process.read()
        if "error" in answer:
            raise BotFailed(answer["error"])
        return answer
