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
    """Run a function in a daemon thread, so that quitting never has to wait for it."""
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
    """Gives typed dice their answers. It never blocks: with none left it raises `DiceNeeded`."""

    def __init__(self) -> None:
        self.typed: deque[str] = deque()

    def __call__(self, question: Phrase, complaint: Phrase | None) -> str:
        if not self.typed:
            raise DiceNeeded(question, complaint)
        return self.typed.popleft()
