"""Waiting, for a bot or for real dice, while the screen stays live."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from boardgame.words import Phrase

_Answer = TypeVar("_Answer")


async def in_thread(think: Callable[[], _Answer]) -> _Answer:
    """Think in a daemon thread, which unlike a pool's never holds up quitting."""
    answer: Future[_Answer] = Future()

    def work() -> None:
        if answer.set_running_or_notify_cancel():
            try:
                answer.set_result(think())
            except BaseException as error:
                answer.set_exception(error)

    Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(answer)


class DiceNeeded(Exception):
    """Real dice must be typed in. The move has been taken back, to be made again with them."""

    def __init__(self, question: Phrase, complaint: Phrase | None) -> None:
        self.question, self.complaint = question, complaint


class TypedAnswers:
    """The `ask` of typed dice. It never blocks: with no answer at hand it raises."""

    def __init__(self) -> None:
        self.typed: deque[str] = deque()

    def __call__(self, question: Phrase, complaint: Phrase | None) -> str:
        if not self.typed:
            raise DiceNeeded(question, complaint)
        return self.typed.popleft()
