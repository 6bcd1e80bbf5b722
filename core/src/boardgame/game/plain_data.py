"""Plain data: what views and the facts of events are made of."""

from collections import deque
from collections.abc import Mapping
from enum import Enum
from math import isfinite
from typing import Any

from attrs import fields, has

from boardgame.errors import NotPlainData
from boardgame.game.copying import ATOMS, Copier, Copies, Copy
from boardgame.game.piles import READER, Hidden, reader_of
from boardgame.inputs.values import has_own_str, is_array, plain, quote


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

    def choose(self, kind: Any) -> Copy:
        return self.copy_hidden if issubclass(kind, Hidden) else super().choose(kind)

    def copy_hidden(self, value: Any, copies: Copies) -> Any:
        """In a view a pile keeps its secrets. As the fact of an event it tells all its cards."""
        return value.__deepcopy__(copies) if READER in copies else detach(list(value))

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
            return deque([self.copy(item, copies) for item in value])
        if isinstance(value, Mapping):
            return self.copy_dict(dict(value), {READER: copies[READER]} if READER in copies else {})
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


def detach_view(view: Any, seat: int | None) -> Any:
    """Detach a view that a game wrote. Any pile or cup in it shows only what the seat knows."""
    return _copier.copy(view, {READER: reader_of(seat)})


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
    if isinstance(value, list | tuple | deque | range | Hidden):
        return [as_json(item) for item in value]
    return value if isinstance(value, int | float | str) else _other_as_json(value)


def _other_as_json(value: Any) -> Any:
    """Write what a state may hold and plain data may not. Such a state can be its own view."""
    if isinstance(value, set | frozenset):
        return sorted(map(as_json, value), key=repr)
    if hasattr(value, "tolist"):
        return as_json(value.tolist())
    if not has_own_str(value) and hasattr(value, "__dict__"):
        return as_json({name: item for name, item in vars(value).items() if name[0] != "_"})
    return getattr(value, "__name__", None) or str(value)
