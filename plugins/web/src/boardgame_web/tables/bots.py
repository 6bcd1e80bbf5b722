"""Having bots think in other processes, in two lanes, so that no quick one waits for a slow one."""

import os
import time
from contextlib import suppress
from typing import Any, NamedTuple

from boardgame import Engine
from boardgame_web.children import Data
from boardgame_web.limits import Limits
from boardgame_web.tables.lanes import Journal, Lane

QUICK_PROCESSES = 2
SLOW_PROCESSES = min(max((os.cpu_count() or 1) - 1, 4), 8)
QUICK_SECONDS = 0.3  # a bot that thinks for longer starts again in the slow lane
SLOW_FOR = 300  # the seconds for which it then stays there


class BotRequest(NamedTuple):
    journal: Journal
    seat: int
    kind: str
    played: int  # how many moves had been played when the seat's choice came up


class HintRequest(NamedTuple):
    journal: Journal
    seat: int
    language: str
    played: int


class Bots:
    def __init__(self, engine: Engine, limits: Limits) -> None:
        self.most_seconds = limits.bot_thinking
        self.quick, self.slow = Lane(engine, QUICK_PROCESSES, 2), Lane(engine, SLOW_PROCESSES, 19)
        self.slow_until: dict[tuple[str, str], float] = {}  # by the rules and the kind of bot

    async def think(self, request: BotRequest) -> Any:
        """The bot's move, or `None` if its seat no longer has one."""
        journal, question = request.journal, {"seat": request.seat, "kind": request.kind}
        bot, seconds = (journal.rules, request.kind), self.most_seconds
        if not self._is_slow(bot):
            async with self.quick.process(journal) as process:
                if not self._is_slow(bot):  # it may have shown itself at another table meanwhile
                    with suppress(TimeoutError):
                        return await process.work(journal, question, seconds, QUICK_SECONDS)
                    self._note_slow(bot)
        async with self.slow.process(journal) as process:
            move = await process.work(journal, question, seconds)
            if process.last_thought > QUICK_SECONDS:
                self._note_slow(bot)
            return move

    async def hint(self, request: HintRequest) -> Data | None:
        """Its `move` and `text`, if the seat still has a choice to make."""
        question = {"hint_for": request.seat, "language": request.language}
        async with self.slow.process(request.journal) as process:
            hint: Data | None = await process.work(request.journal, question, self.most_seconds)
            return hint

    async def close(self) -> None:
        await self.quick.close()
        await self.slow.close()

    def _is_slow(self, bot: tuple[str, str]) -> bool:
        return time.monotonic() < self.slow_until.get(bot, 0)

    def _note_slow(self, bot: tuple[str, str]) -> None:
        self.slow_until = {one: end for one, end in self.slow_until.items() if self._is_slow(one)}
        self.slow_until[bot] = time.monotonic() + SLOW_FOR
