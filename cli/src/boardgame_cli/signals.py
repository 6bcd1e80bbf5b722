"""Handles requests to stop: Ctrl-C, `kill`, and the closing of the terminal."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from boardgame_cli.streams import drop_lost_terminals

_LIKE_CTRL_C = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_REPEAT_SECONDS = 2  # Shells and `timeout` signal twice. The second must not cut a save short.


def stop_as_on_ctrl_c() -> None:
    """Make SIGTERM and SIGHUP do whatever Ctrl-C does, unless they are ignored, as by `nohup`."""
    ignore_until = 0.0

    def stop(*_: object) -> None:
        nonlocal ignore_until
        drop_lost_terminals()
        if monotonic() >= ignore_until:
            ignore_until = monotonic() + _REPEAT_SECONDS
            if not callable(signal.getsignal(signal.SIGINT)):  # A background job ignores SIGINT.
                raise KeyboardInterrupt
            signal.raise_signal(signal.SIGINT)

    for number in _LIKE_CTRL_C:
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, stop)


def ignore_repeats() -> None:
    """Ignore further requests to stop, since Python removes our handlers as it exits."""
    for number in _LIKE_CTRL_C:
        signal.signal(number, signal.SIG_IGN)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold a request to stop back until the end. A second Ctrl-C gets through."""
    held: list[int] = []

    def hold(number: int, _: object) -> None:
        if number == signal.SIGINT and number in held:
            raise KeyboardInterrupt
        held.append(number)

    is_main = threading.current_thread() is threading.main_thread()
    numbers = [
        n for n in (signal.SIGINT, *_LIKE_CTRL_C) if is_main and callable(signal.getsignal(n))
    ]
    handlers = {number: signal.signal(number, hold) for number in numbers}
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    if held:
        signal.raise_signal(held[0])
