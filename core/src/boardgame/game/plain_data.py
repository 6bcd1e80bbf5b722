"""Plain data: what views and the facts of events are made of."""

from collections import deque
from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from math import isfinite
from typing import Any

from attrs import fields, has

from boardgame.errors import NotPlainData
from boardgame.inputs.values import is_array, plain
from boardgame.words import clip

_ATOMS = frozenset({int, str, bool, type(None)})
_set_field = object.__setattr__  # which a frozen class does not refuse


def detach(value: Any) -> Any:
    """A copy of the same shape that shares nothing mutable with the value."""
    kind = type(value)
    if kind is list:
        for item in value:
            if type(item) not in _ATOMS:
                return _detach_items(value)
        return value.copy()
    if kind is tuple:
        for item in value:
            if type(item) not in _ATOMS:
                return tuple(_detach_items(value))
        return value
    if kind is dict:
        return _detach_dict(value)
    if kind in _ATOMS:
        return value
    names = _field_names(kind)
    if names is None:
        return _detach_rarer(value)
    twin = object.__new__(kind)
    for name in names:
        item = getattr(value, name)
        _set_field(twin, name, item if type(item) in _ATOMS else detach(item))
    return twin


def _detach_items(items: Any) -> list[Any]:
    copies = []
    for item in items:
        copies.append(item if type(item) in _ATOMS else detach(item))
    return copies


def _detach_dict(items: dict[Any, Any]) -> dict[Any, Any]:
    copies = {}
    for key, item in items.items():
        plain_key = key if type(key) in _ATOMS else _checked_key(key)
        copies[plain_key] = item if type(item) in _ATOMS else detach(item)
    return copies


@lru_cache(maxsize=1024)
def _field_names(kind: type) -> tuple[str, ...] | None:
    """Those of an attrs class; `None` for any other."""
    return tuple([field.name for field in fields(kind)]) if has(kind) else None


def _detach_rarer(value: Any) -> Any:
    kind = type(value)
    if kind is deque:
        return deque(_detach_items(value))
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
    if isinstance(key, Enum | float):
        return key
    if type(plain(key)) in _ATOMS:
        return plain(key)
    raise NotPlainData(
        "a view or an event has the key {key}, which JSON cannot hold. Use strings or numbers.",
        key=repr(key),
    )
