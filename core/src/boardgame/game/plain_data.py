"""Plain data: what views and the facts of events are made of."""

from collections import deque
from collections.abc import Mapping
from enum import Enum
from math import isfinite
from typing import Any

from attrs import fields, has

from boardgame.errors import NotPlainData
from boardgame.game.copying import ATOMS, Copier, Copies
from boardgame.inputs.values import is_array, plain, quote


class _PlainCopier(Copier):
    """A copier that converts NumPy's values, and refuses all else that JSON cannot hold."""

    def copy_list(self, items: list[Any], copies: Copies) -> Any:
        """Views are copied at every move, so this spares itself the note of each list."""
        for item in items:
            if type(item) is not int and type(item) not in ATOMS:
                return [
                    self.copy_list(one, copies) if type(one) is list else self.copy(one, copies)
                    for one in items
                ]
        return items.copy()

    def copies_by_fields(self, kind: type) -> bool:
        return has(kind)

    def copy_undeclared(self, value: Any, new: Any, copies: Copies) -> None:
        pass

    def copy_key(self, key: Any, copies: Copies) -> Any:
        if isinstance(key, Enum | float):
            return key
        if type(plain(key)) in ATOMS:
            return plain(key)
        raise NotPlainData(
            "a view or an event has the key {key}, which JSON cannot hold. Use strings or numbers.",
            key=repr(key),
        )

    def copy_other(self, value: Any, copies: Copies) -> Any:
        if type(value) is deque:
            return deque(detach(list(value)))
        if isinstance(value, Mapping):
            return detach(dict(value))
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
            kind=type(value).__name__,
            value=quote(value),
        )


_copier = _PlainCopier()


def detach(value: Any) -> Any:
    """Return a copy of plain data that shares nothing mutable with it."""
    return _copier.copy(value, {})


def as_json(value: Any) -> Any:
    """Return detached data in the form that `json.loads` would give it."""
    kind = type(value)
    if kind in ATOMS:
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
