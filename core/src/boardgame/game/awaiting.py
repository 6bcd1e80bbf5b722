"""Finding the line of a script at which an `await` is missing, or at which the script waits."""

import linecache
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from boardgame.errors import PluginError
from boardgame.words import Phrase

Place = tuple[str, int]  # a file and a line

NOWHERE: Place = ("", 0)


def line_at(place: Place) -> Phrase | str:
    if place == NOWHERE:
        return ""
    file, line = place
    code = linecache.getline(file, line).strip()
    return Phrase('\n  File "{file}", line {line}\n    {code}', file=file, line=line, code=code)


def not_awaited(place: Place) -> PluginError:
    return PluginError("a call is never awaited. Put `await` before it.{line}", line=line_at(place))


@contextmanager
def noticing_unawaited() -> Iterator[None]:
    """Turn Python's warning about a coroutine that was never awaited into an error.

    Warnings belong to the whole process, so only the main thread does this.
    """
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    with warnings.catch_warnings(record=True) as caught:
        warnings.filterwarnings("always", "coroutine .* was never awaited", RuntimeWarning)
        yield
    for one in caught:
        if "was never awaited" in str(one.message):
            raise not_awaited((one.filename, one.lineno))
        warnings.showwarning(one.message, one.category, one.filename, one.lineno)


def waiting_frames(coroutine: Any) -> list[FrameType]:
    """Return the frames of a script that waits, from its `turn` to the innermost."""
    frames = []
    while frame := getattr(coroutine, "cr_frame", None):
        frames.append(frame)
        coroutine = coroutine.cr_await
    return frames
