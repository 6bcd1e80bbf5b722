"""The one copier, for states, setups, views and the facts of events.

It knows Python's containers and attrs classes, and is several times as fast as `deepcopy` for them.
"""

from copy import deepcopy
from typing import Any, TypeVar, cast

from attrs import fields, frozen, has

MOST_CONSTANTS = 4096

_T = TypeVar("_T")
Copies = dict[int, Any]  # by the id of the original, as `deepcopy` keeps them

_ATOMS = frozenset({int, str, bool, type(None)})
_UNSET = object()
_set_field: Any = object.__setattr__
_FROZEN_SETATTR: Any = frozen(type("Frozen", (), {})).__setattr__

FROZEN_CLASSES: set[type] = set()  # a build adds those that were frozen before it rewrote them


class Layout:
    """What the copier needs to know of an attrs class."""

    __slots__ = ("is_frozen", "is_guarded", "names")

    def __init__(self, kind: Any) -> None:
        self.names: list[str] = [field.name for field in fields(kind)]
        self.is_guarded: bool = kind.__setattr__ is not _set_field
        self.is_frozen: bool = kind.__setattr__ is _FROZEN_SETATTR or kind in FROZEN_CLASSES


class Copier:
    """Copies all that can change in a value, and shares the rest.

    An object that occurs twice in the value is one object in the copy too.
    """

    def __init__(self) -> None:
        self.layouts: dict[type, Layout] = {}
        self.constants: dict[int, object] = {}  # frozen objects that hold nothing mutable, by id

    def copy(self, value: Any, copies: Copies) -> Any:
        kind = type(value)
        if kind in _ATOMS:
            return value
        key = id(value)
        if key in copies:
            return copies[key]
        if kind is list:
            items: list[Any] = value
            copies[key] = new = items.copy()
            for item in items:
                if type(item) not in _ATOMS:
                    new[:] = [self.copy(one, copies) for one in items]
                    break
            return new
        if kind is tuple:
            return self.copy_immutable(value, tuple, copies)
        if kind is dict:
            return self.copy_dict(value, copies)
        if key in self.constants:
            return value
        layout = self.layouts.get(kind)
        if layout is None and self.copies_by_fields(kind):
            layout = self.layouts[kind] = Layout(kind)
        if layout is not None:
            return self.copy_fields(value, layout, copies)
        if isinstance(value, tuple) and hasattr(kind, "_make"):
            return self.copy_immutable(value, kind._make, copies)
        return self.copy_other(value, copies)

    def copy_immutable(self, items: Any, make: Any, copies: Copies) -> Any:
        """Copy a tuple or its like, unless none of its items needs a copy."""
        for item in items:
            if type(item) not in _ATOMS and self.copy(item, copies) is not item:
                return copies.setdefault(id(items), make([self.copy(i, copies) for i in items]))
        return items

    def copy_dict(self, items: dict[Any, Any], copies: Copies) -> dict[Any, Any]:
        new: dict[Any, Any] = {}
        copies[id(items)] = new
        for key, item in items.items():
            new_key = key if type(key) in _ATOMS else self.copy_key(key, copies)
            new[new_key] = item if type(item) in _ATOMS else self.copy(item, copies)
        return new

    def copy_fields(self, value: Any, layout: Layout, copies: Copies) -> Any:
        kind: Any = type(value)
        new = copies[id(value)] = kind.__new__(kind)  # a compiled class refuses object.__new__
        set_field = _set_field if layout.is_guarded else setattr
        is_constant = layout.is_frozen
        for name in layout.names:
            item = getattr(value, name, _UNSET)
            if type(item) in _ATOMS:
                set_field(new, name, item)
            elif item is not _UNSET:
                new_item = self.copy(item, copies)
                is_constant = is_constant and new_item is item
                set_field(new, name, new_item)
        if not is_constant:
            self.copy_undeclared(value, new, copies)
            return new
        if len(self.constants) >= MOST_CONSTANTS:
            self.constants.clear()
        self.constants[id(value)] = copies[id(value)] = value
        return value

    # The copier of views overrides the methods below.

    def copies_by_fields(self, kind: type) -> bool:
        return has(kind) and not hasattr(kind, "__deepcopy__")

    def copy_undeclared(self, value: Any, new: Any, copies: Copies) -> None:
        """Copy the attributes that are not fields, such as those that a plain subclass sets."""
        for name, item in getattr(value, "__dict__", {}).items():
            _set_field(new, name, self.copy(item, copies))

    def copy_key(self, key: Any, copies: Copies) -> Any:
        return self.copy(key, copies)

    def copy_other(self, value: Any, copies: Copies) -> Any:
        if type(value) is frozenset:
            return self.copy_immutable(value, frozenset, copies)
        if type(value) is set and _ATOMS.issuperset(map(type, value)):
            return copies.setdefault(id(value), value.copy())
        return deepcopy(value, copies)


_copier = Copier()


def clone(value: _T) -> _T:
    """Return a copy of a state or a setup that shares nothing mutable with it."""
    return cast(_T, _copier.copy(value, {}))
