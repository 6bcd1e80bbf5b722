"""Puts an error into words for the game's author."""

from pathlib import Path
from traceback import walk_tb
from types import TracebackType

from boardgame import Engine, Language, PluginError
from boardgame.hosting import explain
from boardgame.workers import Hang

FAILURES = (Exception, SystemExit, Hang)

_HERE = Path(__file__).parent


def explain_failure(error: BaseException, engine: Engine, language: Language) -> str:
    if isinstance(error, PluginError) and isinstance(error.__cause__, Hang):
        error = error.__cause__  # it may have been raised in our dice, which the game's loop rolls
    for one in filter(None, (error, error.__cause__)):
        _hide_own_frames(one)
    return explain(error, engine, language) or f"{type(error).__name__}: {error}"


def _hide_own_frames(error: BaseException) -> None:
    """Drop the workbench's frames from a traceback, or the engine would blame this plugin."""
    kept = None
    for frame, line in reversed(list(walk_tb(error.__traceback__))):
        if Path(frame.f_code.co_filename).parent != _HERE:
            kept = TracebackType(kept, frame, -1, line)
    error.__traceback__ = kept
