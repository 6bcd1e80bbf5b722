"""The things of a scene, but for boards: words, dice, cards, pieces, and what holds them."""

from collections.abc import Iterable, Iterator, Sequence
from numbers import Integral, Real
from types import NoneType
from typing import Any, Literal, Self, SupportsIndex

from attrs import evolve, field, frozen
from attrs.converters import optional

from boardgame.inputs.values import whole
from boardgame.words import Phrase, Words

Tint = Literal[
    "red", "orange", "yellow", "green", "teal", "blue",
    "purple", "pink", "brown", "grey", "black", "white",
]  # fmt: skip
Key = str | int
Point = tuple[float, float]


def as_int(number: SupportsIndex) -> int:
    return number if type(number) is int else whole(number)


def as_plain(value: Any) -> Any:
    """Convert numbers to Python's own, and lists to tuples. Leave the rest for the check."""
    if type(value) in (int, float, str, NoneType):
        return value
    if isinstance(value, list | tuple):
        return tuple(map(as_plain, value))
    is_fraction = isinstance(value, Real) and not isinstance(value, Integral)
    return float(value) if is_fraction else whole(value)


@frozen
class Thing:
    """The base of all that can stand in a scene."""

    seat: int | None = field(default=None, kw_only=True, converter=optional(as_int))
    move: str | None = field(default=None, kw_only=True)
    pick: str | None = field(default=None, kw_only=True)
    tint: Tint | None = field(default=None, kw_only=True)

    def walk(self) -> Iterator["Thing"]:
        """Yield this thing and all inside it, in reading order."""
        waiting: list[Thing] = [self]
        while waiting:
            yield (thing := waiting.pop())
            waiting += thing._inside()[::-1]

    def _inside(self) -> Sequence["Thing"]:
        return getattr(self, "things", ())

    def _holding(self, things: Sequence["Thing"]) -> Self:
        """Return a copy that holds these things in place of those of `_inside`."""
        return evolve(self, things=things)  # type: ignore[call-arg]


def as_things(things: Iterable[Thing]) -> tuple[Thing, ...]:
    return (things,) if isinstance(things, Thing) else tuple(things)


def _as_points(points: Iterable[Sequence[float]]) -> tuple[Point, ...]:
    return tuple(map(as_plain, points))


@frozen
class Text(Thing):
    """Words, in the seat's colour if it has one."""

    text: Words
    style: Literal["plain", "strong", "faint"] = field(default="plain", kw_only=True)


@frozen
class Status(Thing):
    """A few words about `seat`, shown beside that player's name wherever it stands in the tree."""

    text: Words


@frozen
class Prompt(Thing):
    """What the reader is asked, shown in place of "Your turn" wherever it stands in the tree.

    With `after`, it is shown only while the next thing to pick follows that word of a move.
    """

    text: Words
    after: str = field(default="", kw_only=True)


@frozen
class Button(Thing):
    """Something to press for a move that no other thing stands for.

    One that `confirms` plays what is picked, and its own move only while nothing is.
    """

    text: Words
    confirms: bool = field(default=False, kw_only=True)


@frozen
class Die(Thing):
    """`count` dice that show one face; `None` is hidden. A `small` heap fits in a line of text."""

    face: int | None = field(converter=optional(as_int))
    count: int = field(default=1, kw_only=True, converter=as_int)
    small: bool = field(default=False, kw_only=True)
    key: Key | None = field(default=None, kw_only=True, converter=as_plain)
    marked: bool = field(default=False, kw_only=True)  # it stands out from its neighbours
    picked: bool = field(default=False, kw_only=True)  # a move begins with its pick made


@frozen
class Card(Thing):
    """A card; `None` lies face down. A `small` one fits in a line of text.

    With a `title`, an `icon` or an `image` it has a face, on which the text wraps. With a `count`
    it is a heap of that card. A `banknote` is as wide as its panel, with a tint from its words.
    """

    text: Words | None
    small: bool = field(default=False, kw_only=True)
    title: Words = field(default="", kw_only=True)
    icon: str = field(default="", kw_only=True)
    image: str = field(default="", kw_only=True)
    key: Key | None = field(default=None, kw_only=True, converter=as_plain)
    count: int | None = field(default=None, kw_only=True, converter=optional(as_int))
    rotate: float = field(default=0, kw_only=True, converter=as_plain)
    banknote: bool = field(default=False, kw_only=True)
    marked: bool = field(default=False, kw_only=True)
    picked: bool = field(default=False, kw_only=True)

    def __attrs_post_init__(self) -> None:
        if self.text is None:  # its picture may be a back, but the rest would give it away
            for name, blank in (("key", None), ("title", ""), ("icon", "")):
                object.__setattr__(self, name, blank)


@frozen
class Piece(Thing):
    """A pawn or a disc. Its `key`, or else its seat and label, let its moves be followed."""

    label: str = ""
    icon: str = field(default="", kw_only=True)
    image: str = field(default="", kw_only=True)
    key: Key | None = field(default=None, kw_only=True, converter=as_plain)
    via: tuple[Point, ...] = field(default=(), kw_only=True, converter=_as_points)
    came_from: Point | None = field(default=None, kw_only=True, converter=as_plain)  # on a map
    bare: bool = field(default=False, kw_only=True)  # its sign or picture alone, with no disc
    rotate: float = field(default=0, kw_only=True, converter=as_plain)


@frozen
class Tower(Thing):
    """Pieces of one seat that stand as one, drawn as a tower."""

    things: tuple[Thing, ...] = field(converter=as_things)


@frozen
class Stack(Thing):
    """Pieces in a line, with a number once they no longer fit. The first is at its foot."""

    things: tuple[Thing, ...] = field(converter=as_things, alias="pieces")
    towards: Literal["up", "down", "left", "right"] = field(default="up", kw_only=True)

    def _holding(self, things: Sequence[Thing]) -> Self:
        return evolve(self, pieces=things)


@frozen
class Hand(Thing):
    """Cards in one row, which overlap as far as they must."""

    things: tuple[Thing, ...] = field(converter=as_things)


@frozen
class Row(Thing):
    """Things side by side. A row that is too long wraps. `even` panels share one large size."""

    things: tuple[Thing, ...] = field(converter=as_things)
    even: bool = field(default=False, kw_only=True)


@frozen
class Column(Thing):
    """Things one above another."""

    things: tuple[Thing, ...] = field(converter=as_things)


@frozen(cache_hash=True)
class Panel(Thing):
    """A framed column with a title."""

    text: Words
    things: tuple[Thing, ...] = field(converter=as_things, default=())


def _as_cells(cells: Iterable[Thing | Words]) -> tuple[Thing, ...]:
    return tuple(Text(cell) if isinstance(cell, str | Phrase) else cell for cell in cells)


def _as_rows(rows: Iterable[Row | Iterable[Thing | Words]]) -> tuple[Row, ...]:
    return tuple(row if isinstance(row, Thing) else Row(_as_cells(row)) for row in rows)


@frozen
class Sheet(Thing):
    """A score sheet: rows of things in aligned columns. Bare words become a `Text`."""

    rows: tuple[Row, ...] = field(converter=_as_rows)
    header: tuple[Thing, ...] = field(default=(), kw_only=True, converter=_as_cells)

    def _inside(self) -> Sequence[Thing]:
        return (Row(self.header), *self.rows)

    def _holding(self, things: Sequence[Thing]) -> Self:
        header, *rows = things
        return evolve(self, rows=rows, header=header._inside())  # type: ignore[arg-type]
