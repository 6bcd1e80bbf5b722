"""Reviews of finished matches: one at a time, at the lowest priority, and each only once."""

import asyncio
import json
import logging
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from attrs import define, field

from boardgame import Engine, Review
from boardgame_web.children import Data
from boardgame_web.limits import Limits, Refusal
from boardgame_web.tables.lanes import BotFailed, Journal, Lane

LOWEST = 19  # a priority
MOST_LOADED = 8  # matches that a process keeps
MOST_WAITING = 100  # requests for a review's words, or for a step


@define
class Work:
    """A review that is under way, or waits for its turn."""

    done: float = 0
    asked_at: float = field(factory=time.monotonic)
    task: asyncio.Task[None] = field(init=False)


class Reviews:
    """Only the event loop uses it. A review is kept in a file beside its record."""

    def __init__(self, engine: Engine, limits: Limits) -> None:
        self.limits = limits
        self.reviewing, self.showing = Lane(engine, 1, LOWEST), Lane(engine, 1, LOWEST)
        self.work: dict[Path, Work] = {}  # by record, as are the next two
        self._unkept: dict[Path, Data | None] = {}  # what is in no file; `None` if it failed
        self._journals: dict[Path, Journal] = {}
        self._waiting = 0

    async def commentary(self, record: Path, language: str) -> Data:
        """The `review` in a language, or a `refusal`; or else the share that is `done`."""
        if record not in self.work:
            outcome = self._unkept[record] if record in self._unkept else _read(record)
            if outcome is None:
                raise _failed()
            if outcome:
                return await self._show(record, outcome | {"language": language})
            work = self.work[record] = Work()
            work.task = asyncio.create_task(self._review(record, work))
        self.work[record].asked_at = time.monotonic()
        return {"done": self.work[record].done}

    async def step(self, record: Path, step: int, seat: int | None, language: str) -> Data:
        """The `position` after so many steps, or a `refusal`."""
        return await self._show(record, {"step": step, "seat": seat, "language": language})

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
        await self.reviewing.close()
        await self.showing.close()

    async def _review(self, record: Path, work: Work) -> None:
        journal, note = Journal(record, 0, ""), partial(setattr, work, "done")
        try:
            async with self.reviewing.process(journal) as process:
                outcome = await process.work(
                    journal, {"judge": True}, self.limits.review, None, note
                )
            if not ("review" in outcome and _write(record, outcome)):
                self._unkept[record] = outcome
        except (BotFailed, TimeoutError) as error:
            logging.getLogger(__name__).error("The review of %s failed: %s", record, error)
            self._unkept[record] = None
        finally:
            del self.work[record]

    async def _show(self, record: Path, question: Data) -> Data:
        if self._waiting >= MOST_WAITING:
            raise Refusal("The server is busy. Try again in a moment.", 503)
        journal = self._journals.pop(record, None) or Journal(record, 0, "")
        self._journals = dict([*self._journals.items(), (record, journal)][-MOST_LOADED:])
        self._waiting += 1
        try:
            async with self.showing.process(journal) as process:
                answer: Data = await process.work(journal, question, self.limits.bot_thinking)
                return answer
        except (BotFailed, TimeoutError) as error:
            logging.getLogger(__name__).error("%s cannot be shown: %s", record, error)
            raise _failed() from None
        finally:
            self._waiting -= 1


def _file(record: Path) -> Path:
    return record.with_suffix(".review.json")


def _read(record: Path) -> Data:
    """Empty if there is no such file, or a damaged one: the review is then made again."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        review = json.loads(_file(record).read_bytes())
        return {"review": Review.from_json(review).to_json()}
    return {}


def _write(record: Path, outcome: Data) -> bool:
    with suppress(OSError):
        return _file(record).write_text(json.dumps(outcome["review"]), "ascii") > 0
    return False


def _failed() -> Refusal:
    return Refusal("The server could not do that. Whoever runs it can see why.", 500)
