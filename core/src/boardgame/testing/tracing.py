"""Tracing the author's code, to catch outside randomness, a change of state, or a hang."""

import random
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from traceback import FrameSummary, walk_stack
from types import FrameType
from typing import Any

from boardgame.plugins.blame import is_own
from boardgame.scene import Thing
from boardgame.testing.promises import REPEATS, Fault
from boardgame.workers.watchdog import Watchdog

SECONDS_PER_CALL = 5.0  # seconds of processor time for one call

Origins = dict[int, tuple[Thing, list[FrameSummary]]]  # by `id`; holding the thing keeps it unique

_GLOBAL = getattr(random.random, "__self__", None)
_CLOCKS = {"time", "time_ns", "monotonic", "monotonic_ns", "perf_counter", "perf_counter_ns"}
_CLOCKS |= {"process_time", "now", "utcnow", "today"}
_SUSPECTS = {"random", "getrandbits", "urandom", *_CLOCKS}


def without_outside_chance(function: Callable[..., Any], *arguments: Any) -> Any:
    """Call the function, and object if it reads the global generator or the clock."""
    found: list[Fault] = []

    def spy(frame: FrameType, event: str, called: Any) -> None:
        if event == "c_call" and called.__name__ in _SUSPECTS and not found:
            source, caller = _source(frame, called), _author(frame)
            if source and caller:
                detail = f"this reads {source}. Take all chance from table.dice."
                found.append(Fault(REPEATS, detail, [_line(caller)]))

    if sys.getprofile():
        return function(*arguments)
    sys.setprofile(spy)
    try:
        result = function(*arguments)
    finally:
        sys.setprofile(None)
    if found:
        raise found[0]
    return result


def _source(frame: FrameType, called: Any) -> str | None:
    if called.__self__ is _GLOBAL:
        return "the module random"
    if called.__name__ == "urandom":
        return "the system's randomness"
    return "the clock" if called.__name__ in _CLOCKS and is_own(frame) else None


def _author(frame: FrameType | None) -> FrameType | None:
    """Return the author's frame that called into Python's library, unless the engine did."""
    while frame and not is_own(frame):
        if str(frame.f_globals.get("__name__")).startswith(("boardgame.", "importlib")):
            return None
        frame = frame.f_back
    return frame


def _line(frame: FrameType) -> FrameSummary:
    return FrameSummary(frame.f_code.co_filename, frame.f_lineno, frame.f_code.co_name)


@contextmanager
def finding_the_line(has_changed: Callable[[], bool]) -> Iterator[list[FrameSummary]]:
    """Yield a list that gets the author's line after which `has_changed` first holds."""
    found: list[FrameSummary] = []
    last: list[FrameSummary] = []

    def trace(frame: FrameType, event: str, _: Any) -> Any:
        if found or not is_own(frame):
            return None
        if last and has_changed():
            found.extend(last)
        caller = frame.f_back if event == "return" else frame
        if caller and is_own(caller):
            last[:] = [_line(caller)]
        return trace

    before = sys.gettrace()
    sys.settrace(trace)
    try:
        yield found
    finally:
        sys.settrace(before)


@contextmanager
def noting_origins(origins: Origins, is_wanted: bool = True) -> Iterator[None]:
    """Note the author's lines that make each thing of a scene."""

    def spy(frame: FrameType, event: str, _: Any) -> None:
        made = frame.f_locals.get("self") if frame.f_code.co_name == "__init__" else None
        if event == "return" and isinstance(made, Thing):
            callers = [caller for caller, _ in walk_stack(frame) if is_own(caller)]
            origins[id(made)] = made, [_line(caller) for caller in callers[:1]]

    before = sys.getprofile()
    sys.setprofile(spy if is_wanted else before)
    try:
        yield
    finally:
        sys.setprofile(before)


def watchdog() -> Watchdog:
    return Watchdog(SECONDS_PER_CALL, time.process_time)


@contextmanager
def more_time(watchdog: Watchdog) -> Iterator[None]:
    """Allow for a call that is slow by nature, such as a bot's."""
    watchdog.seconds *= 20
    try:
        yield
    finally:
        watchdog.tick()
        watchdog.seconds /= 20
