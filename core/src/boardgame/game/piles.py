"""Cards and dice that know who has seen them.

A seat may forget, but it never knows too much: what it knows follows from what it has seen alone.
A set of readers is kept as the bits of a number, with the lowest bit for a spectator.
"""

from collections.abc import Hashable, Iterable, Iterator
from operator import index
from typing import Any, Final, Generic, Literal, TypeVar, overload

from boardgame.errors import PluginError
from boardgame.game.dice import Dice
from boardgame.inputs.values import quote

_Card = TypeVar("_Card")
Seats = int | Iterable[int] | Literal["all"] | None

EVERYONE: Final = -1
SPECTATOR: Final = 1
# Keys in the copier's table of copies, which no object's id can be.
FOUND: Final = 0  # the new piles and cups, in the order of their copying
READER: Final = 1  # if it is there, the copies show only what this reader knows


def reader_of(seat: int | None) -> int:
    return SPECTATOR if seat is None else 2 << seat


def _readers(seats: Any) -> int:
    if type(seats) is int and seats >= 0:
        return 2 << seats
    if seats is None:
        return 0
    if isinstance(seats, str) and seats == "all":
        return EVERYONE
    try:
        return sum({2 << index(s) for s in (seats if isinstance(seats, Iterable) else [seats])})
    except (TypeError, ValueError):
        raise PluginError(
            '{seats} names no seats. Give a seat, a list of seats, "all" or None.',
            seats=quote(seats),
        ) from None


def _kept(seats: Any) -> Any:
    """Return `seen_by` in a form that cannot change, and can be read again."""
    return tuple(seats) if isinstance(seats, Iterable) and not isinstance(seats, str) else seats


class Hidden(Generic[_Card]):
    """What piles and cups share: they read as a list, and each copy of one is noted."""

    __slots__ = ("_items", "_seen", "seen_by")

    def __init__(self, items: list[_Card], seen_by: Seats) -> None:
        self._items: list[Any] = items
        self.seen_by: Any = seen_by if type(seen_by) is int else _kept(seen_by)
        self._seen = _readers(self.seen_by)

    def __len__(self) -> int:
        return len(self._items)

    def __iter__(self) -> Iterator[_Card]:
        return iter(self._items.copy())  # so that a loop may move the cards that it goes through

    def __contains__(self, card: object) -> bool:
        return card in self._items

    @overload
    def __getitem__(self, place: int) -> _Card: ...
    @overload
    def __getitem__(self, place: slice) -> list[_Card]: ...
    def __getitem__(self, place: Any) -> Any:
        return self._items[place]

    def count(self, card: _Card) -> int:
        return self._items.count(card)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Hidden):
            return self._items == other._items and self._seen == other._seen
        return self._items == other

    def __repr__(self) -> str:
        seen_by = "" if self.seen_by is None else f", seen_by={self.seen_by!r}"
        return f"{type(self).__name__}({self._items!r}{seen_by})"

    def __deepcopy__(self, copies: dict[int, Any]) -> Any:
        if id(self) not in copies:
            kind: Any = type(self)
            new = copies[id(self)] = kind.__new__(kind)
            copies.setdefault(FOUND, []).append(new)
            new._become(self)
            if READER in copies:
                new._blank(copies[READER])
            else:
                new._copy_origin(copies)
        return copies[id(self)]

    def __copy__(self) -> Any:
        return self.__deepcopy__({})

    def _become(self, other: Any) -> None:
        """Take all that the other holds and remembers."""
        self._items, self.seen_by, self._seen = other._items.copy(), other.seen_by, other._seen

    def _blank(self, reader: int) -> None:
        """Put `None` for each item that the reader does not know, and drop all other secrets."""
        raise NotImplementedError

    def _copy_origin(self, copies: dict[int, Any]) -> None:
        pass


class Pile(Hidden[_Card]):
    """Cards, top first. Those in `seen_by` see them all, and others know those they have seen.

    Bots imagine the unknown cards dealt afresh among the piles of one `pack`.
    """

    __slots__ = ("_is_origin", "_known", "_muddled", "_origin", "pack")

    def __init__(
        self, cards: Iterable[_Card] = (), seen_by: Seats = None, pack: Hashable = None
    ) -> None:
        super().__init__(list(cards), seen_by)
        self.pack: Any = pack
        self._known: list[int] = [self._seen] * len(self._items)  # by card: who knows it
        self._muddled = 0  # those who know some cards of this hand, but not their places
        # The pile that these cards were first in. If the game drops it with cards left over,
        # those are still among the ones that nobody has seen.
        self._origin: Any = None
        self._is_origin = bool(self._items) and self._seen != EVERYONE
        for card in self._items:
            if card is None or type(card).__hash__ is None:
                raise PluginError(
                    "{card} cannot be a card. Use a string, a number, a tuple or a frozen class.",
                    card=quote(card),
                )

    def shuffle(self, dice: Dice) -> None:
        """Shuffle the cards. Those who do not see the pile forget what they knew of it."""
        dice.shuffle(self._items)
        self._known, self._muddled = [self._seen] * len(self._items), 0

    def deal(self, to: "Pile[_Card]", count: int = 1, *, bottom: bool = False) -> list[_Card]:
        """Move so many cards from the top, or all that there are, and return them.

        Whoever knew one still does. They go on top of the other pile, or to its `bottom`.
        """
        if count <= 0:
            return []
        if self._muddled:
            if count >= len(self._items) and to._seen:
                to._muddled |= self._muddled & ~to._seen
            else:  # to know which of their cards went would be to learn the order
                self._known = [known & ~self._muddled for known in self._known]
            self._muddled = 0
        cards, known = self._items[:count], self._known[:count]
        del self._items[:count], self._known[:count]
        self._hand_over(cards, known, to, bottom)
        return cards

    def move(
        self, card: _Card, to: "Pile[_Card]", show: bool = False, *, bottom: bool = False
    ) -> None:
        """Move a chosen card. Those who cannot see which it is forget this pile."""
        if card not in self._items:
            raise PluginError("the card {card} is not in the pile.", card=quote(card))
        place, witnesses = self._items.index(card), EVERYONE if show else self._seen | to._seen
        if self._known.count(self._seen) < len(self._known):
            self._lose_track(place, witnesses)
        del self._known[place]
        self._hand_over([self._items.pop(place)], [witnesses], to, bottom)

    def show(self, to: Seats = "all") -> None:
        """Let these seats know the cards that are in the pile now."""
        readers = _readers(to)
        self._known = [known | readers for known in self._known]
        self._muddled &= ~readers

    def _hand_over(self, cards: list[Any], known: list[int], to: "Pile[Any]", bottom: bool) -> None:
        place, seen = len(to._items) if bottom else 0, to._seen
        to._items[place:place] = cards
        to._known[place:place] = [readers | seen for readers in known]
        origin = self if self._is_origin else self._origin
        if origin is not None and origin is not to and origin._items:
            to._origin = origin
        if not self._items:
            self._origin, self._muddled = None, 0

    def _lose_track(self, place: int, witnesses: int) -> None:
        """Settle what those who do not see the pile still know, once this card has gone.

        A witness is sure which place it left only if they knew every card down to it.
        """
        known, sure = [readers & witnesses for readers in self._known], ~self._muddled
        for readers in known[: place + 1]:
            sure &= readers
        unsure = witnesses & ~sure & ~self._seen
        if self._seen:  # in a hand they keep their cards, less one of this kind, but no places
            to_lose, knowers = unsure & ~known[place], 0
            for other, card in enumerate(self._items):
                if other != place:
                    lost = known[other] & to_lose if card == self._items[place] else 0
                    known[other] &= ~lost
                    to_lose &= ~lost
                    knowers |= known[other]
            self._muddled = (self._muddled | unsure) & knowers
        else:  # here they keep only the run of cards that they know from the top
            from_top = EVERYONE
            for other in range(len(known)):
                from_top &= known[other]
                known[other] &= from_top | ~unsure
        self._known = known

    def _become(self, other: Any) -> None:
        super()._become(other)
        self.pack, self._known, self._muddled = other.pack, other._known.copy(), other._muddled
        self._origin, self._is_origin = other._origin, other._is_origin

    def _copy_origin(self, copies: dict[int, Any]) -> None:
        if self._origin is not None:
            self._origin = self._origin.__deepcopy__(copies)

    def _blank(self, reader: int) -> None:
        self._take_out_unknown(reader)
        self._known, self._origin = [self._seen] * len(self._items), None

    def _take_out_unknown(self, reader: int) -> list[Any]:
        """Leave `None` for each card that the reader does not know, and return those cards.

        In another's hand the known cards come first, since their places could tell a secret.
        What others know is a secret too, so only what is public is kept of it.
        """
        seen, self._muddled = self._seen, 0
        known = [EVERYONE if one & SPECTATOR else one & reader | seen for one in self._known]
        if seen & reader:
            self._known = known
            return []
        pairs = list(zip(self._items, known, strict=True))
        unknown = [card for card, readers in pairs if not readers & reader]
        if seen:
            pairs = sorted([pair for pair in pairs if pair[1] & reader], key=repr)
            pairs += [(None, seen)] * len(unknown)
        self._items = [card if readers & reader else None for card, readers in pairs]
        self._known = [readers for _, readers in pairs]
        return unknown

    def _fill(self, cards: list[Any]) -> None:
        """Put these cards where `_take_out_unknown` left `None`."""
        self._items = [cards.pop() if card is None else card for card in self._items]


class Cup(Hidden[int]):
    """Dice under a cup. Those in `seen_by` see them, and others only once they are shown."""

    __slots__ = ("_known", "faces")

    def __init__(self, count: int, faces: int = 6, seen_by: Seats = None) -> None:
        super().__init__([1] * count, seen_by)
        self.faces = faces
        self._known = self._seen

    def roll(self, dice: Dice) -> None:
        """Roll all the dice, out of sight of those who do not see the cup."""
        self._items, self._known = dice.rolls(len(self._items), self.faces), self._seen

    def show(self, to: Seats = "all") -> None:
        """Let these seats see the dice, until they are rolled again."""
        self._known |= _readers(to)

    def _become(self, other: Any) -> None:
        super()._become(other)
        self.faces, self._known = other.faces, other._known

    def _blank(self, reader: int) -> None:
        if not self._known & reader:
            self._items = [None] * len(self._items)
        self._known = self._seen

    def _imagine(self, reader: int, dice: Dice) -> None:
        if not self._known & reader:
            self._items = dice.rolls(len(self._items), self.faces)
