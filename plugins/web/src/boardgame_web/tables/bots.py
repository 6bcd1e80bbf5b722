"""Runs bots in other processes, in two lanes, so that a quick bot never waits for a slow one."""

import asyncio
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from boardgame import Engine, Phrase, Record
from boardgame_web.limits import Limits
from boardgame_web.tables import thinker
from boardgame_web.tables.lanes import LOWEST_PRIORITY, BotProcess, Lane, MatchKey
from boardgame_web.tables.messages import Message

QUICK_PROCESSES = 2
SLOW_PROCESSES = min(max((os.cpu_count() or 1) - 1, 4), 8)
PROGRAM_PROCESSES = 4  # for each program, which has a lane of its own
MOST_PICKS = 100  # a program has its seconds anew for each pick of a set
QUICK_SECONDS = 0.3  # a bot that thinks for longer starts again in the slow lane
SLOW_FOR = 300  # the seconds for which such a bot stays in the slow lane


class BotRequest(NamedTuple):
    key: MatchKey
    seat: int
    kind: str
    played: int  # how many moves had been played when the seat's choice came up
    record: Record


class HintRequest(NamedTuple):
    key: MatchKey
    seat: int
    language: str
    played: int
    record: Record
    pending: tuple[str, ...] = ()  # the seat's tentative moves


class Bots:
    def __init__(self, engine: Engine, limits: Limits) -> None:
        self.most_seconds = limits.bot_thinking
        self.quick = Lane(engine, QUICK_PROCESSES, niceness=2)
        self.slow = Lane(engine, SLOW_PROCESSES, LOWEST_PRIORITY)
        self.slow_until: dict[tuple[str, str], float] = {}  # by the rules and the kind of bot
        self.programs: dict[str, tuple[Lane, float]] = {}  # by kind, with a time limit
        for kind, program in engine.programs.items():
            program.close()  # each process of its lane starts its own
            seconds = self.most_seconds + MOST_PICKS * program.seconds
            self.programs[kind] = Lane(engine, PROGRAM_PROCESSES, niceness=2), seconds

    async def think(self, request: BotRequest, on_fault: Callable[[Phrase], object] = bool) -> str:
        if request.kind in self.programs:
            lane, seconds = self.programs[request.kind]
            async with lane.process(request.key) as process:
                await process.catch_up(request.key, request.record)
                asked = request.key.number, request.seat, request.kind
                who = f'the program "{request.kind}"'
                return await process.run(who, thinker.think, seconds, *asked, progress=on_fault)
        bot = request.key.rules, request.kind
        if not self._is_slow(bot):
            async with self.quick.process(request.key) as process:
                if not self._is_slow(bot):  # it may have been slow at another table meanwhile
                    await process.catch_up(request.key, request.record)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(QUICK_SECONDS):
                            return await self._ask(process, request)
                    self._note_slow(bot)
        async with self.slow.process(request.key) as process:
            await process.catch_up(request.key, request.record)
            began = time.monotonic()
            move = await self._ask(process, request)
            if time.monotonic() - began > QUICK_SECONDS:
                self._note_slow(bot)
            return move

    async def hint(self, request: HintRequest) -> Message:
        """Return the hint's `heading` and `moves`."""
        async with self.slow.process(request.key) as process:
            await process.catch_up(request.key, request.record)
            asked = request.key.number, request.seat, request.language, request.pending
            return await process.run("a hint", thinker.find_hint, self.most_seconds, *asked)

    def close(self) -> None:
        self.quick.close()
        self.slow.close()
        for lane, _ in self.programs.values():
            lane.close()

    async def _ask(self, process: BotProcess, request: BotRequest) -> str:
        who, asked = f'the bot "{request.kind}"', (request.key.number, request.seat, request.kind)
        return await process.run(who, thinker.think, self.most_seconds, *asked)

    def _is_slow(self, bot: tuple[str, str]) -> bool:
        return time.monotonic() < self.slow_until.get(bot, 0)

    def _note_slow(self, bot: tuple[str, str]) -> None:
        self.slow_until = {one: end for one, end in self.slow_until.items() if self._is_slow(one)}
        self.slow_until[bot] = time.monotonic() + SLOW_FOR
