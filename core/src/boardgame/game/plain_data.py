"""Plain data: what views and the facts of events are made of."""

from collections import deque
from collections.abc import Mapping
from enum import Enum
from math import isfinite
from typing import Any

from attrs import fields, has

from boardgame.errors import NotPlainData
from boardgame.inputs.values import is_array, plain
from boardgame.words import clip

_ATOMS = frozenset({int, str, bool, type(None)})


def detach(value: Any) -> Any:
    """A copy of the same shape that shares nothing mutable with the value."""
    kind = type(value)
    if kind in _ATOMS:
        return value
    if kind is list or kind is tuple or kind is deque:
        return kind([item if type(item) in _ATOMS else detach(item) for item in value])
    if kind is dict:
        return {_checked_key(key): detach(item) for key, item in value.items()}
    if has(kind):
        twin = object.__new__(kind)
        for field in fields(kind):
            item = getattr(value, field.name)
            object.__setattr__(twin, field.name, item if type(item) in _ATOMS else detach(item))
        return twin
    if isinstance(value, Mapping):
        return detach(dict(value))
    if isinstance(value, tuple) and hasattr(kind, "_make"):
        return kind._make(map(detach, value))
    if isinstance(value, Enum | int | range):
        return value
    if is_array(value):
        return detach(list(value))
    value = plain(value)
    if isinstance(value, int | str) or (isinstance(value, float) and isfinite(value)):
        return value
    raise NotPlainData(
        "a view or an event holds a {kind}, {value}, which is not plain data. Use finite "
        "numbers, strings, lists, dicts and attrs classes; for a set, use sorted().",
        kind=kind.__name__,
        value=clip(repr(value)),
    )


def as_json(value: Any) -> Any:
    """Detached data as `json.loads` would give it back."""
    kind = type(value)
    if kind in _ATOMS:
        return value
    if isinstance(value, Enum):
        return as_json(value.value)
    if has(kind):
        return {field.name: as_json(getattr(value, field.name)) for field in fields(kind)}
    if isinstance(value, Mapping):
        return {str(as_json(key)): as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple | deque | range):
        return [as_json(item) for item in value]
    return value


def _checked_key(key: object) -> object:
    if type(key) in _ATOMS or isinstance(key, Enum | float):
        return key
    if type(plain(key)) in _ATOMS:
        return plain(key)
    raise NotPlainData(
        "a view or an event has the key {key}, which JSON cannot hold. Use strings or numbers.",
        key=repr(key),
    )
