"""The things that a game draws itself with. Every front end draws any tree of them.

A thing names a player by `seat`, and the front end supplies the name and the colour. A thing
whose `move` is legal blinks and can be clicked. See docs/reference/scenes.md.
"""

from collections.abc import Iterable, Iterator
from typing import Literal, SupportsIndex

from attrs import field, frozen
from attrs.converters import optional

from boardgame.inputs.values import whole
from boardgame.words import Words

__all__ = [
    "Button",
    "Card",
    "Column",
    "Die",
    "Grid",
    "Panel",
    "Piece",
    "Row",
    "Square",
    "Status",
    "Text",
    "Thing",
    "Tower",
]


def _int(number: SupportsIndex) -> int:
    return number if type(number) is int else whole(number)


@frozen
class Thing:
    """The base of all that can stand in a scene."""

    seat: int | None = field(default=None, kw_only=True, converter=optional(_int))
    move: str | None = field(default=None, kw_only=True)

    def walk(self) -> Iterator["Thing"]:
        """This thing and all inside it, in reading order."""
        yield self
        for inner in getattr(self, "things", ()):
            yield from inner.walk()


def _tuple(things: Iterable[Thing]) -> tuple[Thing, ...]:
    return (things,) if isinstance(things, Thing) else tuple(things)


def _strings(items: Iterable[str]) -> tuple[str, ...]:
    return (items,) if isinstance(items, str) else tuple(items)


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
class Button(Thing):
    """Something to press for a move that no other thing stands for."""

    text: Words


@frozen
class Die(Thing):
    """`count` dice that show one face; `None` is hidden. A `small` heap fits in a line of text."""

    face: int | None = field(converter=optional(_int))
    count: int = field(default=1, kw_only=True, converter=_int)
    small: bool = field(default=False, kw_only=True)


@frozen
class Card(Thing):
    """A card; `None` lies face down. A `small` one, such as a banknote, fits in a line of text."""

    text: Words | None
    small: bool = field(default=False, kw_only=True)


@frozen
class Piece(Thing):
    """A pawn or a disc. Its seat and label identify it, so that its moves can be followed."""

    label: str = ""


@frozen
class Tower(Thing):
    """Pieces of one seat that stand as one, drawn as a tower."""

    things: tuple[Thing, ...] = field(converter=_tuple)


@frozen
class Row(Thing):
    """Things side by side. A row that is too long wraps."""

    things: tuple[Thing, ...] = field(converter=_tuple)


@frozen
class Column(Thing):
    """Things one above another."""

    things: tuple[Thing, ...] = field(converter=_tuple)


@frozen(cache_hash=True)
class Panel(Thing):
    """A framed column with a title."""

    text: Words
    things: tuple[Thing, ...] = field(converter=_tuple, default=())


@frozen(cache_hash=True)
class Square(Thing):
    """A place on a grid, counted from 0 at the top left. It holds pieces, towers or a short text.

    A larger square lies under those listed after it. `ends` names the moves that would end here.
    """

    column: int = field(converter=_int)
    row: int = field(converter=_int)
    things: tuple[Thing, ...] = field(converter=_tuple, default=())
    width: int = field(default=1, kw_only=True, converter=_int)
    height: int = field(default=1, kw_only=True, converter=_int)
    mark: Literal["", "star", "goal", "up", "down", "left", "right"] = field(
        default="", kw_only=True
    )
    ends: tuple[str, ...] = field(default=(), kw_only=True, converter=_strings)


@frozen(cache_hash=True)
class Grid(Thing):
    """A board of squares. Where no square is listed, there is a gap."""

    columns: int = field(converter=_int)
    rows: int = field(converter=_int)
    things: tuple[Thing, ...] = field(converter=_tuple)
