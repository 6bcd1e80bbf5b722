"""Boards: a grid of squares, and a map of spots and links."""

from collections.abc import Iterable
from math import sqrt
from typing import Literal

from attrs import field, frozen

from boardgame.scene.things import Point, Thing, as_int, as_plain, as_things
from boardgame.words import Words

Shape = Literal["circle", "square", "hex", "flat-hex", "point-up", "point-down"]

_HEIGHT_BY_WIDTH = {"hex": 2 / sqrt(3), "flat-hex": sqrt(3) / 2}


def _strings(items: Iterable[str]) -> tuple[str, ...]:
    return (items,) if isinstance(items, str) else tuple(items)


@frozen(cache_hash=True)
class Square(Thing):
    """A place on a grid, counted from 0 at the top left.

    A larger square lies under those listed after it. `ends` names the moves that would end here.
    """

    column: int = field(converter=as_int)
    row: int = field(converter=as_int)
    things: tuple[Thing, ...] = field(converter=as_things, default=())
    width: int = field(default=1, kw_only=True, converter=as_int)
    height: int = field(default=1, kw_only=True, converter=as_int)
    mark: Literal["", "star", "goal", "up", "down", "left", "right"] = field(
        default="", kw_only=True
    )
    ends: tuple[str, ...] = field(default=(), kw_only=True, converter=_strings)
    ghost: Thing | None = field(default=None, kw_only=True)  # shown here while this is picked


@frozen(cache_hash=True)
class Grid(Thing):
    """A board of squares. Where no square is listed, there is a gap."""

    columns: int = field(converter=as_int)
    rows: int = field(converter=as_int)
    things: tuple[Thing, ...] = field(converter=as_things)


@frozen(cache_hash=True)
class Spot(Thing):
    """A place on a map, by its centre. `size` is a width, or a width and a height."""

    x: float = field(converter=as_plain)
    y: float = field(converter=as_plain)
    things: tuple[Thing, ...] = field(converter=as_things, default=())
    shape: Shape = field(default="circle", kw_only=True)
    size: float | Point = field(default=1, kw_only=True, converter=as_plain)
    label: Words = field(default="", kw_only=True)
    image: str = field(default="", kw_only=True)
    rotate: float = field(default=0, kw_only=True, converter=as_plain)
    ghost: Thing | None = field(default=None, kw_only=True)  # shown here while this is picked

    def _extent(self) -> Point:
        """Return its width and height. If `size` is only a width, the shape is regular."""
        if isinstance(self.size, tuple):
            return self.size
        return self.size, self.size * _HEIGHT_BY_WIDTH.get(self.shape, 1)


@frozen
class Link(Thing):
    """A line, road or edge on a map."""

    start: Point = field(converter=as_plain)
    end: Point = field(converter=as_plain)
    label: Words = field(default="", kw_only=True)


@frozen(cache_hash=True)
class Map(Thing):
    """A board of any shape, in the author's own units, whose top left corner is at `origin`."""

    width: float = field(converter=as_plain)
    height: float = field(converter=as_plain)
    things: tuple[Thing, ...] = field(converter=as_things)
    image: str = field(default="", kw_only=True)
    origin: Point = field(default=(0, 0), kw_only=True, converter=as_plain)
