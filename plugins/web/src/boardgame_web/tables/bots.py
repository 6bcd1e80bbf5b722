"""Having bots think in other processes, in two lanes, so that no quick one waits for a slow one."""

import asyncio
import os
import pickle
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

from attrs import define, field

from boardgame import Engine
from boardgame_web.children import Child
from boardgame_web.limits import Limits

QUICK_PROCESSES = 2
SLOW_PROCESSES = min(max((os.cpu_count() or 1) - 1, 4), 8)
QUICK_SECONDS = 0.3  # a bot that thinks for longer starts again in the slow lane
SLOW_FOR = 300  # the seconds for which it then stays there


@define(eq=False)
class Journal:
    """What a process needs to follow a match: its record, and the steps since that was opened."""

    record: Path
    opened_at: int  # the number of moves played
    rules: str  # the game and its settings, on which a bot's speed depends
    steps: list[tuple[int, str | None]] = field(factory=list)  # a move, or `None` for a forfeit


class BotRequest(NamedTuple):
    journal: Journal
    seat: int
    kind: str
    played: int  # how many moves had been played when the seat's choice came up


class BotFailed(Exception):
    """Its message is for the host alone."""


class BotTooSlow(BotFailed):
    pass


class Bots:
    def __init__(self, engine: Engine, limits: Limits) -> None:
        self.most_seconds = limits.bot_thinking
        self.quick, self.slow = Lane(engine, QUICK_PROCESSES, 2), Lane(engine, SLOW_PROCESSES, 19)
        self.slow_until: dict[tuple[str, str], float] = {}  # by the rules and the kind of bot

    async def think(self, request: BotRequest) -> str | None:
        """The bot's move, if its seat still has one."""
        bot = request.journal.rules, request.kind
        if not self._is_slow(bot):
            async with self.quick.process(request.journal) as process:
                if not self._is_slow(bot):  # it may have shown itself at another table meanwhile
                    with suppress(TimeoutError):
                        return await process.think(request, self.most_seconds, QUICK_SECONDS)
                    self._note_slow(bot)
        async with self.slow.process(request.journal) as process:
            move = await process.think(request, self.most_seconds)
            if process.last_thought > QUICK_SECONDS:
                self._note_slow(bot)
            return move

    async def close(self) -> None:
        for process in self.quick.processes + self.slow.processes:
            await process.end()

    def _is_slow(self, bot: tuple[str, str]) -> bool:
        return time.monotonic() < self.slow_until.get(bot, 0)

    def _note_slow(self, bot: tuple[str, str]) -> None:
        self.slow_until = {one: end for one, end in self.slow_until.items() if self._is_slow(one)}
        self.slow_until[bot] = time.monotonic() + SLOW_FOR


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

    async def think(
        self, request: BotRequest, most_seconds: float, patience: float | None = None
    ) -> str | None:
        """Past `patience` it raises `TimeoutError`. Any failure ends the process."""
        began = None
        try:
            await self._ask(request, most_seconds)
            async with asyncio.timeout(most_seconds + 60):
                self.played[request.journal] = (await self._answer())["played"]
            began = time.monotonic()
            async with asyncio.timeout(patience):
                move: str | None = (await self._answer())["move"]
        except BaseException as error:
            await self.end()
            if began and time.monotonic() - began > 0.9 * most_seconds:
                raise BotTooSlow(
                    f'the bot "{request.kind}" gave no move within the limit of {most_seconds:g} '
                    "seconds. The traceback above shows where it was."
                ) from None
            if isinstance(error, EOFError | ConnectionError):
                raise BotFailed(f'the process of the bot "{request.kind}" ended') from None
            raise
        self.last_thought = time.monotonic() - began
        return move

    async def end(self) -> None:
        process, self._process = self._process, None
        self.played.clear()
        self._loaded.clear()
        if process:
            await process.end()

    async def _ask(self, request: BotRequest, seconds: float) -> None:
        question: dict[str, Any] = {}
        if not self.is_running:
            await self.end()
            question["engine"] = pickle.dumps(self.engine).hex()
            self._process = await Child.start("boardgame_web.tables.thinker", str(self.niceness))
        journal, played = request.journal, self.played.get(request.journal)
        wanted = {str(one.record) for one in (journal, *self.played)}
        question |= {
            "record": str(journal.record),
            "steps": None if played is None else journal.steps[played - journal.opened_at :],
            "forget": [*self._loaded - wanted],
            "seat": request.seat,
            "kind": request.kind,
            "seconds": seconds,
        }
        self._loaded = wanted
        assert self._process
        self._process.write(question)

    async def _answer(self) -> dict[str, Any]:
        assert self._process
        answer = await self._process.read()
        if "error" in answer:
            raise BotFailed(answer["error"])
        return answer
