"""What a script's turn is played again from: its chance, and states that were put in its place."""

from collections import deque
from copy import copy
from typing import Any

from attrs import fields, has

from boardgame.errors import PluginError
from boardgame.game import Dice
from boardgame.game.copying import ATOMS, is_frozen
from boardgame.game.dice import order_of
from boardgame.game.piles import Hidden, Pile


class NotedDice(Dice):
    """Dice that first give these notes again, and then note what their source gives."""

    def __init__(self, source: Dice, notes: list[Any]) -> None:
        self.source, self.notes, self.read = source, notes, 0

    def forget(self) -> None:
        self.notes, self.read = [], 0

    def roll(self, faces: int = 6) -> int:
        if self.read == len(self.notes):
            self.notes.append(self.source.roll(faces))
        face: int = self._next()
        return face

    def rolls(self, count: int, faces: int = 6) -> list[int]:
        if self.read == len(self.notes):
            self.notes.append(self.source.rolls(count, faces))
        return list(self._next())

    def shuffle(self, items: list[Any]) -> None:
        if self.read == len(self.notes):
            self.notes.append(self._order(items))
        items[:] = [items[place] for place in self._next()]

    def _order(self, items: list[Any]) -> list[int]:
        if type(self.source) is Dice:
            places = list(range(len(items)))
            self.source.shuffle(places)
            return places
        after = items.copy()
        self.source.shuffle(after)
        if (order := order_of(items, after)) is None:
            raise PluginError(
                "The dice changed the items in a shuffle. They may only reorder them."
            )
        return order

    def _next(self) -> Any:
        self.read += 1
        return self.notes[self.read - 1]


class Graft:
    """Makes one state equal to another in place, so that a script's local names stay good."""

    def __init__(self) -> None:
        self.results: dict[int, Any] = {}  # by the id of a new object
        self.changed: set[int] = set()  # the ids of the old objects that are taken

    def onto(self, old: Any, new: Any) -> Any:
        """Return the old value, changed to equal the new one; or else the new one itself."""
        kind = type(new)
        if kind in ATOMS or old is new:
            return new
        if id(new) in self.results:
            return self.results[id(new)]
        if type(old) is not kind or id(old) in self.changed:
            return new
        if isinstance(new, tuple):
            return getattr(new, "_make", tuple)(self.items(old, new))
        names = _attributes(new)
        if not (names or isinstance(new, Hidden | list | deque | dict | set)):
            return new
        self.changed.add(id(old))
        # A frozen object may be shared with other matches.
        target = self.results[id(new)] = copy(old) if is_frozen(kind) else old
        if isinstance(new, Hidden):
            origin = getattr(old, "_origin", None)
            old._become(new)
            if isinstance(old, Pile):
                old._origin = self.onto(origin, old._origin)
        elif isinstance(new, list | deque):
            items = self.items(old, new)
            old.clear()
            old.extend(items)
        elif isinstance(new, dict):
            pairs = [(key, self.onto(old.get(key), item)) for key, item in new.items()]
            old.clear()
            for key, item in pairs:
                old[key] = item
        elif isinstance(new, set):
            old.clear()
            old.update(new)
        else:
            for name in names:
                item = self.onto(getattr(old, name, None), getattr(new, name))
                object.__setattr__(target, name, item)
        return target

    def items(self, old: Any, new: Any) -> list[Any]:
        pairs = zip([*old, *[None] * (len(new) - len(old))], new, strict=False)
        return [item if type(item) in ATOMS else self.onto(was, item) for was, item in pairs]


def _attributes(value: Any) -> list[str]:
    kind = type(value)
    declared = [field.name for field in fields(kind)] if has(kind) else []
    return [name for name in declared if hasattr(value, name)] + [*getattr(value, "__dict__", ())]
