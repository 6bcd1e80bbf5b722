"""What a game promises the engine, and the fault that shows one of them broken."""

import inspect
import linecache
from collections.abc import Callable
from pathlib import Path
from traceback import FrameSummary, walk_tb
from typing import Any, TypeVar

from attrs import define, field

from boardgame.errors import (
    BadScene,
    BadTemplate,
    BoardgameError,
    InputError,
    NobodyCanMove,
    NotPlainData,
    PluginError,
)
from boardgame.game.piles import Pile
from boardgame.match.record import Step
from boardgame.plugins.blame import FAILURES, is_own, own_frames

STARTS = "A match can be started."
HAS_A_MOVE = "An unfinished match always has a move."
PLAYABLE = "Every offered move can be played."
FORFEITS = "A player can leave at any moment."
ENDS = "Games end."
REPEATS = "The same seed and moves give the same game."
CHANGES_NOTHING = "Looking at a game changes nothing."
ANSWERS = "moves, view, score and draw work for every seat at every moment."
COPIES = "copy gives the same position, and shares nothing mutable with the original."
IMAGINES = "imagine keeps the seat's view and moves, and shares nothing mutable with the original."
KEEPS_SECRETS = "No player or bot can read a secret."
IS_JSON = "Views are JSON."
RENDERS = "The templates of events and scenes render."
DRAWS = "Scenes are valid."
REACHABLE = "Every legal move can be put together on the screen."
RELOADS = "A match saved and loaded at any move goes on the same."
INVARIANTS = "The game's own check_invariants holds."
EXTRAS = "The game's optional functions and its bots work at every moment."

_NOT_A_LIST = (
    "A Pile is not a list. Change it with pile.deal(to, count), pile.move(card, to) and "
    "pile.shuffle(table.dice), or read it as list(pile)."
)
_PROMISE_OF_ERROR: dict[type, str] = {
    NobodyCanMove: HAS_A_MOVE,
    BadTemplate: RENDERS,
    NotPlainData: IS_JSON,
    BadScene: DRAWS,
}

_R = TypeVar("_R")


class BrokenPromise(PluginError):
    """`check` raises this when a game breaks a promise. Its message is the report.

    `promise` is the sentence that does not hold, `moves` lists `(seat, move)` up to the fault,
    with `None` for a forfeit, and `record` is the saved match, if one could be started.
    """

    promise: str = ""
    moves: tuple[tuple[int, str | None], ...] = ()
    record: Path | None = None


@define(eq=False, auto_exc=False)
class Fault(Exception):
    """A broken promise. The trial in which it is raised adds how it came about."""

    promise: str
    detail: str
    lines: list[FrameSummary] = field(factory=list)
    scenario: Any = None
    steps: tuple[Step, ...] = ()
    probe: Any = None  # the probe that found it, or `None` if a move raised it
    shrinks: bool = True
    refused: InputError | None = None  # the game's own objection to its setup
    error: BaseException | None = None  # what was raised, if anything


def attempt(promise: str, own: Any, function: Callable[..., _R], *arguments: Any) -> _R:
    """Call the function, and turn any error into a `Fault`.

    `own` is the author's function to point at, if the traceback has none of the author's lines.
    """
    try:
        return function(*arguments)
    except Fault:
        raise
    except FAILURES as error:
        fault = _fault_of(error, promise, own)
        fault.error = error
        raise fault from error


def _fault_of(error: BaseException, promise: str, own: Any) -> Fault:
    lines = own_frames(error) or definition(own)
    if not isinstance(error, BoardgameError):
        detail = f"{type(error).__name__}: {error}".removesuffix(": ")
        return Fault(promise, f"{detail}. {_NOT_A_LIST}" if _edits_a_pile(error) else detail, lines)
    *_, (raiser, _) = walk_tb(error.__traceback__)
    detail = str(error.phrase.facts.get("fault", error) if getattr(error, "plugin", "") else error)
    if any(f'"{line.filename}", line ' in detail for line in lines) and not own_frames(error):
        lines = []  # the message shows the very line, so that of the `def` would only mislead
    if not is_own(raiser):
        return Fault(_PROMISE_OF_ERROR.get(type(error), promise), detail, lines)
    return Fault(promise, detail, lines, refused=error if isinstance(error, InputError) else None)


def _edits_a_pile(error: BaseException) -> bool:
    """Whether the error comes of changing a pile as if it were a list."""
    if isinstance(error, AttributeError):
        return isinstance(error.obj, Pile) and hasattr(list, error.name or "")
    return isinstance(error, TypeError) and "Pile' object does" in str(error)


def definition(function: Any) -> list[FrameSummary]:
    """Return the `def` line of one of the author's functions."""
    code = getattr(inspect.unwrap(function), "__code__", None)
    if code is None or getattr(function, "__module__", "").startswith("boardgame."):
        return []
    line = code.co_firstlineno
    while linecache.getline(code.co_filename, line).lstrip().startswith("@"):
        line += 1
    return [FrameSummary(code.co_filename, line, code.co_name)]
