"""Reviews finished matches: one at a time, at the lowest priority, and each only once."""

import asyncio
import json
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import define, field

from boardgame import Engine, InputError, Review
from boardgame.hosting import write_whole
from boardgame_web.limits import Limits, Refusal, server_failed
from boardgame_web.tables import thinker
from boardgame_web.tables.lanes import LOWEST_PRIORITY, BotFailed, Lane, ProcessEnded
from boardgame_web.tables.messages import Message
from boardgame_web.tables.store import UNREADABLE

MOST_WAITING = 100  # how many requests for a review's words or a step may queue


@define
class Work:
    """A review that is under way, or waits for its turn."""

    done: float = 0
    asked_at: float = field(factory=time.monotonic)
    task: asyncio.Task[None] = field(init=False)


class Reviews:
    """Makes reviews, and keeps each in a file beside its record. Only the event loop calls it."""

    def __init__(self, engine: Engine, limits: Limits) -> None:
        self.limits = limits
        self.reviewing, self.showing = (
            Lane(engine, 1, LOWEST_PRIORITY),
            Lane(engine, 1, LOWEST_PRIORITY),
        )
        self.work: dict[Path, Work] = {}  # by record, as are the next two
        self._unsaved: dict[Path, Review | None] = {}  # `None` if the match has no review
        self._failed: set[Path] = set()
        self._waiting = 0

    async def commentary(self, record: Path, language: str) -> Message:
        """Return the `review` in a language, a `refusal`, or the share of it that is `done`."""
        if record in self._failed:
            self._failed.remove(record)  # so the next request starts it again
            raise server_failed()
        if record not in self.work:
            found = self._unsaved.get(record) or await asyncio.to_thread(_read, record)
            if found or record in self._unsaved:
                return await self._show(thinker.show_review, record, found, language)
        if record not in self.work:  # another request may have started it meanwhile
            work = self.work[record] = Work()
            work.task = asyncio.create_task(self._review(record, work))
        self.work[record].asked_at = time.monotonic()
        return {"done": self.work[record].done}

    async def step(self, record: Path, step: int, seat: int | None, language: str) -> Message:
        """Return the `position` after so many steps, or a `refusal`."""
        return await self._show(thinker.show_step, record, step, seat, language)

    def sweep(self) -> None:
        """Stop the reviews that nobody waits for."""
        for work in self.work.values():
            if time.monotonic() - work.asked_at > self.limits.review_unwatched:
                work.task.cancel()

    async def close(self) -> None:
        tasks = [work.task for work in self.work.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.reviewing.close()
        self.showing.close()

    async def _review(self, record: Path, work: Work) -> None:
        try:
            try:
                found = await self._judge(record, work)
            except ProcessEnded:
                found = await self._judge(record, work)
            if found is None or not await asyncio.to_thread(_write, record, found):
                self._unsaved[record] = found
        except BotFailed as error:
            logging.getLogger(__name__).error("The review of %s failed: %s", record, error)
            self._failed.add(record)
        finally:
            del self.work[record]

    async def _judge(self, record: Path, work: Work) -> Review | None:
        note, seconds = partial(setattr, work, "done"), self.limits.review
        async with self.reviewing.process() as process:
            return await process.run("a review", thinker.judge, seconds, record, progress=note)

    async def _show(self, show: Callable[..., Message], record: Path, *more: object) -> Message:
        if self._waiting >= MOST_WAITING:
            raise Refusal("The server is busy. Try again in a moment.", 503)
        self._waiting += 1
        try:
            async with self.showing.process() as process:
                seconds = self.limits.bot_thinking
                return await process.run("a replay", show, seconds, record, *more)
        except BotFailed as error:
            logging.getLogger(__name__).error("%s cannot be shown: %s", record, error)
            raise server_failed() from None
        finally:
            self._waiting -= 1


def _file(record: Path) -> Path:
    return record.with_suffix(".review.json")


def _read(record: Path) -> Review | None:
    """Return `None` if there is no such file, or a damaged or an old one. It is made again."""
    with suppress(InputError, *UNREADABLE):
        return Review.from_json(json.loads(_file(record).read_bytes()))
    return None


def _write(record: Path, review: Review) -> bool:
    with suppress(OSError):
        write_whole(_file(record), json.dumps(review.to_json()).encode("ascii"))
        return True
    return False
