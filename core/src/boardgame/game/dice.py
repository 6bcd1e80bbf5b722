"""Sources of chance."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import cache
from itertools import islice
from math import floor
from operator import index
from random import Random
from typing import Any, ClassVar, TypeVar

from boardgame.errors import InputError, PluginError
from boardgame.game.dealing import deal
from boardgame.inputs.values import whole
from boardgame.words import clip

MOST_SCRIPTED = 1_000_000

_Item = TypeVar("_Item")


class Dice:
    """Fair dice. Another source of chance overrides `roll`, `shuffle` or both."""

    _rolls_singly: ClassVar[bool] = False

    def __init__(self, rng: Random | None = None) -> None:
        self._rng = rng or Random()
        # Dice are thrown ahead in batches, one for each number of faces.
        self._faces = 0
        self._batch: list[int] = []
        self._used = self._thrown = 0
        self._set_aside: dict[int, tuple[list[int], int]] = {}

    def __init_subclass__(cls) -> None:
        if cls.roll is not Dice.roll and cls.rolls is Dice.rolls:
            cls._rolls_singly = True

    def roll(self, faces: int = 6) -> int:
        """Roll one die, which gives a number from 1 to `faces`."""
        used = self._used
        if faces != self._faces or used == self._thrown:
            return self._roll_from_another_batch(faces)
        self._used = used + 1
        return self._batch[used]

    def rolls(self, count: int, faces: int = 6) -> list[int]:
        """Roll several dice at once."""
        if type(self) is not Dice and self._rolls_singly:
            return [self.roll(faces) for _ in range(count)]
        used = self._used
        if type(count) is int and faces == self._faces and 0 <= count <= self._thrown - used:
            self._used = used + count
            return self._batch[used : used + count]
        if count < 0:
            raise ValueError(f"{count} dice cannot be rolled")
        return [Dice.roll(self, faces) for _ in range(count)]

    def shuffle(self, items: list[Any]) -> None:
        """Shuffle a list in place."""
        random = self._rng.random  # Random.shuffle may change between versions of Python
        for last in range(len(items) - 1, 0, -1):
            other = floor(random() * (last + 1))
            items[last], items[other] = items[other], items[last]

    def deal(
        self,
        items: Iterable[_Item],
        sizes: Iterable[int],
        allowed: Callable[[int, _Item], object] | None = None,
    ) -> list[list[_Item]]:
        """Deal the items at random into lists of these sizes. What is left over is dropped.

        `allowed(index, item)` says whether that list may get the item. The order of `items` has
        no effect, so it cannot give a secret away.
        """
        return deal(self.shuffle, items, sizes, allowed)

    def _roll_from_another_batch(self, faces: int) -> int:
        faces = whole(faces)
        self._set_aside[self._faces] = self._batch, self._used
        batch, used = self._set_aside.get(faces, ([], 0))
        while used == len(batch):
            batch, used = _throw(self._rng, faces), 0
        self._faces, self._batch, self._used, self._thrown = faces, batch, used + 1, len(batch)
        return batch[used]


def _throw(rng: Random, faces: int) -> list[int]:
    """Roll a batch of dice. Each random byte is a face, unless it would favour the low ones."""
    if 0 < faces < 256:
        table, unfair = _faces_of_bytes(faces)
        return list(rng.randbytes(400).translate(table, unfair))
    return [rng.randrange(faces) + 1]


@cache
def _faces_of_bytes(faces: int) -> tuple[bytes, bytes]:
    return bytes(byte % faces + 1 for byte in range(256)), bytes(range(256 - 256 % faces, 256))


class DeckDice(Dice):
    """Six of each face, drawn until none is left, so that luck evens out."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._decks: dict[int, list[int]] = {}

    def roll(self, faces: int = 6) -> int:
        faces = whole(faces)
        deck = self._decks.setdefault(faces, [])
        if not deck:
            deck.extend(list(range(1, faces + 1)) * 6)
            self.shuffle(deck)
        return deck.pop()


class _PlainDice(Dice):
    """Wraps a plugin's dice, so that their faces reach the game as `int`s, as in a match."""

    def __init__(self, source: Dice, plugin: str) -> None:
        self._source, self._plugin = source, plugin

    def roll(self, faces: int = 6) -> int:
        return self._face(self._source.roll(faces))

    def rolls(self, count: int, faces: int = 6) -> list[int]:
        return [self._face(face) for face in self._source.rolls(count, faces)]

    def _face(self, face: Any) -> int:
        try:
            return index(face)
        except TypeError:
            error = PluginError("its dice gave {face}. Return a whole number.", face=clip(face))
            raise error.blame(self._plugin) from None

    def shuffle(self, items: list[Any]) -> None:
        self._source.shuffle(items)


def plain_dice(dice: Dice, plugin: str) -> Dice:
    return dice if type(dice) in (Dice, DeckDice) else _PlainDice(dice, plugin)


class ScriptedDice(Dice):
    """Hands out the given faces in order, and leaves each shuffled list as given, top first."""

    name = "scripted"

    def __init__(self, rolls: Iterable[int] = (), shuffles: Iterable[Iterable[Any]] = ()) -> None:
        self._rolls = deque(map(whole, _scripted(rolls)))
        self._shuffles = deque(map(_scripted, _scripted(shuffles)))

    def roll(self, faces: int = 6) -> int:
        return self.rolls(1, faces)[0]

    def rolls(self, count: int, faces: int = 6) -> list[int]:
        if whole(count) > len(self._rolls):
            raise InputError("The scripted dice have run out. Give ScriptedDice more rolls.")
        return [self._rolls.popleft() for _ in range(count)]

    def shuffle(self, items: list[Any]) -> None:
        if not self._shuffles:
            raise InputError("No scripted shuffle is left. Give ScriptedDice more shuffles.")
        order = order_of(items, self._shuffles[0])
        if order is None:
            raise InputError(
                "The scripted shuffle {script} is not an order of {items}. List each item once.",
                script=clip(self._shuffles[0]),
                items=clip(items),
            )
        self._shuffles.popleft()
        items[:] = [items[place] for place in order]


def _scripted(items: Iterable[Any]) -> list[Any]:
    listed = list(islice(items, MOST_SCRIPTED + 1))
    if len(listed) > MOST_SCRIPTED:
        raise InputError("A script has up to {most:,} items. Give fewer.", most=MOST_SCRIPTED)
    return listed


def order_of(before: list[Any], after: list[Any]) -> list[int] | None:
    """Return where each item of `after` stood in `before`, or `None` if the items differ."""
    if len(before) != len(after):
        return None
    same_objects = sorted(map(id, before)) == sorted(map(id, after))
    try:
        places: dict[Any, deque[int]] = {}
        for place, item in enumerate(before):
            places.setdefault(id(item) if same_objects else item, deque()).append(place)
        return [places[id(item) if same_objects else item].popleft() for item in after]
    except LookupError:
        return None
    except TypeError:  # equal items that cannot be hashed: name each by its first equal
        if any(item not in before for item in after):
            return None
        return order_of(list(map(before.index, before)), list(map(before.index, after)))
