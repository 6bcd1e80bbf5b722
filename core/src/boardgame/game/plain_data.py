"""Plain data: what views and the facts of events are made of."""

from collections import deque
from collections.abc import Mapping
from enum import Enum
from math import isfinite
from typing import Any

from attrs import fields, has

from boardgame.errors import NotPlainData
from boardgame.inputs.values import is_array, plain
from boardgame.words import Phrase, clip

_ATOMS = frozenset({int, str, bool, type(None)})
_set_field: Any = object.__setattr__
_field_names: dict[type, list[str]] = {}  # of the attrs classes met so far
_refuse_change: Any = Phrase.__setattr__  # which attrs gives to every frozen class
# By class: the last object in which nothing can change, such as a setup. Its parts need no look.
_last_fixed: dict[type, Any] = {}


def detach(value: Any) -> Any:
    """A copy of the same shape that shares nothing mutable with the value."""
    kind = type(value)
    if kind is list:
        return _detach_list(value)
    if kind is tuple:
        return value if _is_fixed(value) else tuple(_detach_items(list(value)))
    if kind is dict:
        return _detach_dict(value)
    names = _field_names.get(kind)
    if names is not None:
        return _detach_fields(value, kind, names)
    if kind in _ATOMS:
        return value
    if has(kind):
        _field_names[kind] = [field.name for field in fields(kind)]
        return detach(value)
    return _detach_rarer(value)


def _is_fixed(parts: tuple[Any, ...]) -> bool:
    """Whether nothing in it can be changed, so that it needs no copy."""
    for part in parts:
        kind = type(part)
        if kind is not int and kind is not str and not (kind is tuple and _is_fixed(part)):
            return False
    return True


def _detach_list(items: list[Any]) -> list[Any]:
    for item in items:
        if type(item) is not int:
            return _detach_items(items)
    return items.copy()


def _detach_items(items: list[Any]) -> list[Any]:
    copies = []
    for item in items:
        if type(item) is list:  # as `_detach_list` does, without a call for each row of a board
            row: list[Any] = item
            for part in row:
                if type(part) is not int:
                    copies.append(_detach_items(row))
                    break
            else:
                copies.append(row.copy())
        else:
            copies.append(item if type(item) in _ATOMS else detach(item))
    return copies


def _detach_dict(items: dict[Any, Any]) -> dict[Any, Any]:
    copies = {}
    for key, item in items.items():
        plain_key = key if type(key) is str else _checked_key(key)
        copies[plain_key] = item if type(item) in _ATOMS else detach(item)
    return copies


def _detach_fields(value: Any, kind: Any, names: list[str]) -> Any:
    if kind.__setattr__ is not _set_field:
        return _detach_guarded_fields(value, kind, names)
    twin = object.__new__(kind)
    for name in names:
        item = getattr(value, name)
        held = type(item)
        if held is list:
            item = _detach_list(item)
        elif held not in _ATOMS and not (held is tuple and (not item or _is_fixed(item))):
            item = detach(item)
        setattr(twin, name, item)
    return twin


def _detach_guarded_fields(value: Any, kind: Any, names: list[str]) -> Any:
    """For a class with a `__setattr__` of its own, such as a frozen one."""
    twin = object.__new__(kind)
    set_field = _set_field.__get__(twin)
    if _last_fixed.get(kind) is value:
        for name in names:
            set_field(name, getattr(value, name))
        return twin
    is_fixed = kind.__setattr__ is _refuse_change
    for name in names:
        item = getattr(value, name)
        copy = item if type(item) in _ATOMS else detach(item)
        is_fixed = is_fixed and copy is item
        set_field(name, copy)
    if is_fixed:
        _last_fixed[kind] = value
    return twin


def _detach_rarer(value: Any) -> Any:
    kind = type(value)
    if kind is deque:
        return deque(_detach_items(list(value)))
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
