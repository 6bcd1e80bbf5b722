"""Snapshots of a state of any shape: what it holds, and where two differ."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from copy import copy
from enum import Enum
from functools import cache, cached_property
from numbers import Number
from pathlib import PurePath
from random import Random
from re import Pattern
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any, TypeVar

from attrs import fields, has

from boardgame.game import Dice, Table, Turns
from boardgame.game.piles import Hidden
from boardgame.words import clip

_PLAIN = frozenset({int, str, bool, type(None)})
_VALUES = (Number, str, bytes, range, Enum, PurePath, Pattern)
_CODE = (type, FunctionType, BuiltinFunctionType, MethodType, ModuleType)
ENGINE = (Table, Turns, Dice)

_R = TypeVar("_R")

Route = tuple[Any, ...]  # the keys that lead from a state to something in it


class Field(str):
    """The name of an attribute, as opposed to a key."""


class _Cards(list[Any]):
    """The snapshot of a pile or a cup. It reads as a list, and also compares who knows what."""

    def __init__(self, cards: list[Any], known: object) -> None:
        super().__init__(cards)
        self.known = known

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Cards) and self.known == other.known and super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return not self == other


def _cached_by_class(function: Callable[[type], _R]) -> Callable[[type], _R]:
    return cache(function)  # mypy does not take a class to be hashable


def parts(value: Any) -> list[tuple[Any, Any]]:
    """Return what a value holds, with the key of each."""
    if _is_leaf(type(value)):
        return []
    if isinstance(value, list | tuple | deque | Hidden):
        return list(enumerate(value))
    if isinstance(value, Mapping):
        return list(value.items())
    kind: type = type(value)
    found = [(name, getattr(value, name, None)) for name in _declared(kind)]
    for name, item in getattr(value, "__dict__", {}).items():
        is_cached = isinstance(getattr(kind, name, None), cached_property)
        if name not in _declared(kind) and not is_cached:
            found.append((Field(name), item))
    return found


@_cached_by_class
def _is_leaf(kind: type) -> bool:
    outside = kind.__module__ == "logging"  # a logger leads to the whole process
    return outside or issubclass(kind, (*_VALUES, *_CODE, *ENGINE, type(None), set, frozenset))


@_cached_by_class
def _declared(kind: type) -> tuple[Field, ...]:
    if has(kind):
        return tuple(Field(field.name) for field in fields(kind))
    slots = [vars(base).get("__slots__", ()) for base in kind.__mro__]
    names = [name for one in slots for name in ([one] if isinstance(one, str) else one)]
    return tuple(Field(name) for name in names if not name.startswith("__"))


@_cached_by_class
def is_frozen(kind: type) -> bool:
    """Whether it is a frozen attrs class or dataclass."""
    dataclass = getattr(getattr(kind, "__dataclass_params__", None), "frozen", False)
    return dataclass or (has(kind) and "frozen" in kind.__setattr__.__name__)


def is_mutable(value: Any) -> bool:
    if _is_leaf(type(value)):
        return isinstance(value, set)
    return not (isinstance(value, tuple) or is_frozen(type(value)) or type(value) is object)


def format_route(route: Route, root: str = "self") -> str:
    return root + "".join(f".{key}" if isinstance(key, Field) else f"[{key!r}]" for key in route)


class Snapshots:
    """A snapshot is plain data that is equal for two objects if they hold the same values."""

    def __init__(self) -> None:
        self.work = 0
        self._frozen: dict[int, tuple[Any, Any]] = {}  # by id: a constant, and its snapshot

    def find_constants(self, one: Any, other: Any) -> None:
        """Note the frozen objects that two fresh states share. Each needs one snapshot only."""
        own = {id(value) for _, value in self.walk(one)}
        for _, value in list(self.walk(other)):
            if id(value) in own and is_frozen(type(value)):
                self._frozen[id(value)] = value, self.of(value)

    def of(self, value: Any, seen: set[int] | None = None) -> Any:
        self.work += 1
        kind = type(value)
        if kind in _PLAIN:
            return value
        if id(value) in self._frozen:
            return self._frozen[id(value)][1]
        seen = set() if seen is None else seen
        if kind is not tuple and (kind is list or is_mutable(value)):
            if id(value) in seen:
                return "(as above)"
            seen.add(id(value))
        if kind is list or kind is tuple:
            self.work += len(value) // 8
            return [item if type(item) in _PLAIN else self.of(item, seen) for item in value]
        if isinstance(value, Hidden):
            return _Cards(self.of(tuple(value)), copy(getattr(value, "_known", None)))
        if isinstance(value, set | frozenset):
            return tuple(sorted(repr(self.of(item)) for item in value))
        if inside := parts(value):
            return {self._key(key): self.of(item, seen) for key, item in inside}
        if isinstance(value, Random):
            return hash(value.getstate()[1])
        if hasattr(value, "tolist") and not isinstance(value, type):  # an array
            return value.tolist()
        return repr(value) if isinstance(value, (*_VALUES, bytearray)) else kind.__name__

    def _key(self, key: Any) -> Any:
        return key if isinstance(key, int | str | Enum) else repr(self.of(key))

    def walk(self, state: Any) -> Iterator[tuple[Route, Any]]:
        """Yield the objects in a state, outermost first. It does not look inside a frozen one."""
        waiting: deque[tuple[Route, Any]] = deque([((), state)])
        seen = set()
        while waiting:
            route, value = waiting.popleft()
            if id(value) not in seen:
                seen.add(id(value))
                self.work += 3
                yield route, value
                if not route or not is_frozen(type(value)):
                    inside = parts(value)
                    waiting += [((*route, k), v) for k, v in inside if type(v) not in _PLAIN]


def difference(before: Any, after: Any, root: str) -> tuple[str, str, str]:
    """Return the first place at which two snapshots differ, and what each holds there."""
    route: Route = ()
    while type(before) is type(after) and isinstance(before, list | dict):
        one, other = dict(parts(before)), dict(parts(after))
        keys = [key for key in one if one.keys() == other.keys() and one[key] != other[key]]
        if not keys or (isinstance(before, list) and len(keys) > 1 and type(before[0]) in _PLAIN):
            break
        route, before, after = (*route, keys[0]), one[keys[0]], other[keys[0]]
    return format_route(route, root), clip(repr(before), 100), clip(repr(after), 100)
