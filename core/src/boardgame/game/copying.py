"""The one copier, for states, setups, views and the facts of events.

It knows Python's containers and attrs classes, and is several times as fast as `deepcopy` for them.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import Any, TypeVar, cast
from weakref import WeakSet

from attrs import fields, frozen, has

from boardgame.game.piles import Hidden

MOST_CONSTANTS = 4096
FEW_ITEMS = 4
ATOMS = frozenset({int, str, bool, type(None)})
# A build adds the classes that were frozen before it rewrote them. This is no plain set, since a
# change in one of those counts as a change of the code.
FROZEN_CLASSES: "WeakSet[type]" = WeakSet()

_T = TypeVar("_T")
_FROZEN_SETATTR: Any = frozen(type("Frozen", (), {})).__setattr__

Copies = dict[int, Any]  # by the id of the original, as `deepcopy` keeps them
Copy = Callable[[Any, Copies], Any]


def is_frozen(kind: Any) -> bool:
    return kind.__setattr__ is _FROZEN_SETATTR or kind in FROZEN_CLASSES


def _are_numbers(items: list[Any]) -> bool:
    """Adding them up is several times as fast as looking at each one's type."""
    try:
        return type(sum(items)) is int
    except Exception:
        return False


class Copier:
    """Copies all that can change in a value, and shares the rest.

    An object that occurs twice in the value is one object in the copy too.
    """

    def __init__(self) -> None:
        self.by_type: dict[type, Copy] = {list: self.copy_list, dict: self.copy_dict}
        self.constants: dict[int, object] = {}  # frozen objects that hold nothing mutable, by id

    def copy(self, value: Any, copies: Copies) -> Any:
        kind = type(value)
        if kind in ATOMS:
            return value
        copy = self.by_type.get(kind) or self.by_type.setdefault(kind, self.choose(kind))
        return copy(value, copies)

    def choose(self, kind: Any) -> Copy:
        """Return the function that copies the values of a type."""
        if kind is tuple or (issubclass(kind, tuple) and hasattr(kind, "_make")):
            return self.copy_immutable
        if issubclass(kind, Hidden):
            return cast(Copy, kind.__deepcopy__)
        return self.write_copy(kind) if self.copies_by_fields(kind) else self.copy_other

    def copy_list(self, items: list[Any], copies: Copies) -> Any:
        new = items.copy()
        if copies.setdefault(id(items), new) is not new:
            return copies[id(items)]
        if len(new) > FEW_ITEMS and type(items[0]) is int and _are_numbers(items):
            return new
        at = 0
        for item in items:
            kind = type(item)
            if kind is list:
                new[at] = self.copy_list(item, copies)
            elif kind is not int and kind not in ATOMS:
                new[at] = self.copy(item, copies)
            at += 1  # noqa: SIM113 (enumerate is slower)
        return new

    def copy_immutable(self, items: Any, copies: Copies) -> Any:
        """Copy a tuple or a frozenset, unless none of its items needs a copy."""
        for item in items:
            if type(item) not in ATOMS and self.copy(item, copies) is not item:
                make = getattr(items, "_make", type(items))
                return copies.setdefault(id(items), make([self.copy(i, copies) for i in items]))
        return items

    def copy_dict(self, items: dict[Any, Any], copies: Copies) -> Any:
        new = items.copy()
        if copies.setdefault(id(items), new) is not new:
            return copies[id(items)]
        for key, item in items.items():
            if type(key) not in ATOMS or type(item) not in ATOMS:
                break
        else:
            return new
        new.clear()
        for key, item in items.items():
            new_key = key if type(key) in ATOMS else self.copy_key(key, copies)
            new[new_key] = item if type(item) in ATOMS else self.copy(item, copies)
        return new

    def write_copy(self, kind: Any) -> Copy:
        """Write the function for an attrs class as source, as attrs does. It beats a loop."""
        is_guarded = kind.__setattr__ is not object.__setattr__
        item = (
            "copy_list(x, copies) if type(x) is list else "
            "x if type(x) in ATOMS else copy(x, copies)"
        )
        lines = [
            "if id(old) in constants: return old" if is_frozen(kind) else "",
            "if id(old) in copies: return copies[id(old)]",
            "new = copies[id(old)] = kind.__new__(kind)",
        ]
        for field in fields(kind):
            name = field.name
            store = f"set_field(new, '{name}', {item})" if is_guarded else f"new.{name} = {item}"
            guard = "" if field.init else f"if hasattr(old, '{name}'): "
            lines.append(f"{guard}x = old.{name}; {store}")
        if is_frozen(kind):
            same = [f"new.{field.name} is old.{field.name}" for field in fields(kind)]
            lines.append(f"if {' and '.join(same) or True}: return keep(old, copies)")
        if kind.__dictoffset__:
            lines.append("copy_undeclared(old, new, copies)")
        names = {
            "__name__": __name__,
            "kind": kind,
            "ATOMS": ATOMS,
            "set_field": object.__setattr__,
        }
        for name in ("constants", "copy", "copy_list", "copy_undeclared", "keep"):
            names[name] = getattr(self, name)
        exec("\n    ".join(["def copy_fields(old, copies):", *lines, "return new"]), names)
        return cast(Copy, names["copy_fields"])

    def keep(self, constant: Any, copies: Copies) -> Any:
        """Remember that nothing in a frozen object can change, so that it needs no second look."""
        if len(self.constants) >= MOST_CONSTANTS:
            self.constants.clear()
        self.constants[id(constant)] = copies[id(constant)] = constant
        return constant

    # The copier of views overrides the methods below.

    def copies_by_fields(self, kind: type) -> bool:
        return has(kind) and not hasattr(kind, "__deepcopy__")

    def copy_undeclared(self, value: Any, new: Any, copies: Copies) -> None:
        """Copy the attributes that are not fields, such as those that a plain subclass sets."""
        for name, item in vars(value).items():
            object.__setattr__(new, name, self.copy(item, copies))

    def copy_key(self, key: Any, copies: Copies) -> Any:
        return self.copy(key, copies)

    def copy_other(self, value: Any, copies: Copies) -> Any:
        if type(value) is frozenset:
            return self.copy_immutable(value, copies)
        if type(value) is set and ATOMS.issuperset(map(type, value)):
            return copies.setdefault(id(value), value.copy())
        return deepcopy(value, copies)


COPIER = Copier()


def clone(value: _T) -> _T:
    """Return a copy of a state or a setup that shares nothing mutable with it."""
    copy: _T = COPIER.copy(value, {})
    return copy
