"""What a waiting script holds outside its state. A bot's imagined worlds keep all that as it is."""

import gc
from collections.abc import Container, Iterator, Mapping
from copy import copy
from functools import partial
from traceback import FrameSummary
from types import BuiltinMethodType, CellType, FrameType, FunctionType, MethodType
from typing import Any

from attrs import frozen

from boardgame.game.piles import Hidden
from boardgame.game.questions import Choice, GroupChoice
from boardgame.play.scripts import ScriptReferee
from boardgame.testing.liveness import line_that_sets, live_names
from boardgame.testing.snapshots import Route, Snapshots, format_route, is_mutable, parts

DEEPEST = 6
_LOOPS: tuple[Any, ...] = (type(iter([])), type(iter(())))


@frozen
class Holding:
    """A value that outlasts an `await`. One that no variable holds has no `name`."""

    what: str
    name: str
    value: Any
    frame: FrameType

    def lines(self) -> list[FrameSummary]:
        """Return the line that sets the variable, and that of the `await`."""
        code, waits = self.frame.f_code, self.frame.f_lineno
        numbers = [line_that_sets(self.frame, self.name), waits] if self.name else [waits]
        return [FrameSummary(code.co_filename, n, code.co_name) for n in dict.fromkeys(numbers)]


class Holdings:
    """Describes values so that two worlds can be compared. A part of the state is just its place.

    The order of a list counts only if its id is in `shuffled`, since a seat that knows all the
    cards of a hand need not know their order.
    """

    def __init__(self, referee: ScriptReferee, shuffled: Container[int], snapshots: Snapshots):
        self._referee, self._shuffled, self._snapshots = referee, shuffled, snapshots
        self._places: dict[int, Route] = {}
        self._note_places(referee.state, ())

    def __iter__(self) -> Iterator[Holding]:
        coroutine = self._referee.coroutine
        while frame := getattr(coroutine, "cr_frame", None):
            yield from self._variables(frame, live_names(frame))
            values = self._describe(_half_used(coroutine))
            yield Holding("a value that this line has worked out", "", values, frame)
            coroutine, innermost = coroutine.cr_await, frame
        question = self._referee.question
        if isinstance(question, GroupChoice):
            code = getattr(question.options_of, "__code__", None)
            yield from self._variables(innermost, code.co_freevars if code else ())
            options = self._describe(question.options_of)
            yield Holding("what the options are made from", "", options, innermost)
        elif isinstance(question, Choice):
            values = self._describe(question.values)
            yield Holding("what the options stand for", "", values, innermost)

    def _variables(self, frame: FrameType, names: tuple[str, ...]) -> Iterator[Holding]:
        for name in names:
            value = self._describe(frame.f_locals.get(name))
            yield Holding(f"the local variable `{name}`", name, value, frame)

    def _note_places(self, value: Any, route: Route) -> None:
        if id(value) in self._places:
            return
        if is_mutable(value):
            self._places[id(value)] = route
        for key, item in () if isinstance(value, Hidden) else parts(value):
            self._note_places(item, (*route, key))

    def _describe(self, value: Any, depth: int = 0) -> Any:
        if id(value) in self._places:
            return format_route(self._places[id(value)])
        if depth > DEEPEST:
            return "..."
        inner = partial(self._describe, depth=depth + 1)
        if isinstance(value, MethodType | BuiltinMethodType):
            return inner(value.__self__)
        if isinstance(value, FunctionType):
            return inner((tuple(gc.get_referents(*(value.__closure__ or ()))), value.__defaults__))
        if isinstance(value, partial):
            return inner((value.func, value.args, value.keywords))
        if isinstance(value, _LOOPS):
            return inner(list(copy(value)))
        if isinstance(value, tuple) or id(getattr(value, "_items", value)) in self._shuffled:
            return [inner(item) for item in value]
        if isinstance(value, list | Hidden):
            return sorted(map(inner, value), key=repr)
        if inside := parts(value):
            return {
                repr(inner(k)) if isinstance(value, Mapping) else k: inner(v) for k, v in inside
            }
        return self._snapshots.of(value)


def _half_used(coroutine: Any) -> tuple[Any, ...]:
    """Return what a frame has worked out and not yet used, such as the items that a loop has left.

    Only the garbage collector lists these, among the frame's variables.
    """
    frame, code = coroutine.cr_frame, coroutine.cr_code
    variables = frame.f_locals
    others = [v for n, v in variables.items() if n not in (*code.co_cellvars, *code.co_freevars)]
    left = []
    for value in gc.get_referents(coroutine):
        place = next((at for at, other in enumerate(others) if other is value), None)
        is_own_function = getattr(value, "__code__", None) is code
        if place is not None:
            del others[place]
        elif not (is_own_function or isinstance(value, CellType)):
            left.append(value)
    machinery = (
        frame,
        code,
        variables,
        coroutine.cr_await,
        coroutine.__name__,
        coroutine.__qualname__,
    )
    return tuple(value for value in left if not any(value is one for one in machinery))
