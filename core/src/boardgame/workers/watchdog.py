"""Interrupting code that never returns."""

import ctypes
import threading
import time
from collections.abc import Callable
from typing import Self


class Hang(BaseException):
    """Raised inside a call that does not return. No `except Exception` can swallow it."""

    def __str__(self) -> str:
        return "this code is still running, and may never return"


class Watchdog:
    """While it is entered, it raises `Hang` in its thread after so many seconds with no `tick`."""

    def __init__(self, seconds: float, clock: Callable[[], float] = time.monotonic) -> None:
        self.seconds, self._clock = seconds, clock
        self._ticks = 0

    def tick(self) -> None:
        """Note that the work has gone forward."""
        self._ticks += 1

    def __enter__(self) -> Self:
        self._done = threading.Event()
        self._thread = threading.Thread(target=self._watch, args=[threading.get_ident()])
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._thread.join()

    def _watch(self, thread: int) -> None:
        ticks, since = self._ticks, self._clock()
        while not self._done.wait(min(self.seconds / 20, 0.25)):
            if ticks == self._ticks:
                if self._clock() - since < self.seconds:
                    continue
                interrupt(thread)
            ticks, since = self._ticks, self._clock()


def interrupt(thread: int) -> None:
    """Raise `Hang` in a thread. Python has no other way to end an endless loop there."""
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(Hang))
