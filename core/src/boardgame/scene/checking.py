"""Refusing a scene that no front end could draw."""

from itertools import chain, repeat
from math import isfinite
from typing import Any, get_args, get_type_hints

from boardgame.errors import BadScene
from boardgame.scene.boards import Grid, Link, Map, Shape, Spot, Square
from boardgame.scene.things import (
    Button,
    Card,
    Die,
    Hand,
    Piece,
    Row,
    Sheet,
    Stack,
    Status,
    Text,
    Thing,
    Tint,
    Tower,
)
from boardgame.words import Phrase, clip

LONGEST_SIDE = 100
MOST_ON_A_MAP = 10_000

_ON_A_PLACE = (Piece, Tower, Stack, Card, Die, Text)
_CELLS = (Text, Button, Die, Card, Piece)
_HOLDS: dict[type, tuple[type, ...]] = {
    Grid: (Square,),
    Map: (Spot, Link),
    Square: _ON_A_PLACE,
    Spot: _ON_A_PLACE,
    Tower: (Piece,),
    Stack: (Piece,),
    Hand: (Card,),
    Sheet: (Row,),
}
_STANDS_IN: dict[type, type] = {Square: Grid, Spot: Map, Link: Map}
_CHOICES = {
    "tint": (None, *get_args(Tint)),
    "shape": get_args(Shape),
    "style": get_args(get_type_hints(Text)["style"]),
    "towards": get_args(get_type_hints(Stack)["towards"]),
    "mark": get_args(get_type_hints(Square)["mark"]),
}


def check_thing(thing: Any, parent: Thing | None, seats: int, last: Any) -> None:
    """Check a thing and all inside it. Parts unchanged since the `last` scene are skipped."""
    if last is not None and (last is thing or last == thing):
        return
    if fault := _misplaced(thing, parent) or _bad_field(thing, seats) or _bad_size(thing, parent):
        error = BadScene("draw() gave {thing}, but {fault}.", thing=_shown(thing), fault=fault)
        error.thing = thing
        raise error
    if ghost := getattr(thing, "ghost", None):
        check_thing(ghost, thing, seats, None)
    known = last._inside() if _bounds(last) == _bounds(thing) else ()
    for inner, old in zip(thing._inside(), chain(known, repeat(None)), strict=False):
        if old is None or inner is not old:
            check_thing(inner, thing, seats, old)


def _shown(thing: Any) -> str:
    """Write a thing as its author would, with only the fields that are not at their defaults."""
    if not isinstance(thing, Thing):
        return clip(repr(thing), 100)
    given = [f for f in thing.__attrs_attrs__ if getattr(thing, f.name) != f.default]
    parts = [
        (f"{f.name}=" if f.kw_only else "") + clip(repr(getattr(thing, f.name)), 40)
        for f in sorted(given, key=lambda field: field.kw_only)
    ]
    return f"{type(thing).__name__}({', '.join(parts)})"


def _bounds(thing: Any) -> object:
    """Return a thing's kind and size, which decide what may stand in it."""
    if isinstance(thing, Grid):
        return Grid, thing.columns, thing.rows
    return (Map, thing.width, thing.height, thing.origin) if isinstance(thing, Map) else type(thing)


def _misplaced(thing: Any, parent: Thing | None) -> Phrase | None:
    kind = type(thing)
    if not kind.__module__.startswith("boardgame.scene.") or kind is Thing:
        return Phrase("a scene is made of the things in boardgame.scene; wrap words in Text()")
    if kind in _STANDS_IN and type(parent) is not _STANDS_IN[kind]:
        board = _STANDS_IN[kind].__name__
        return Phrase("a {kind} stands in a {board}", kind=kind.__name__, board=board)
    if kind not in _HOLDS.get(type(parent), [kind]):
        return _holds_only(type(parent).__name__, _HOLDS[type(parent)])
    if isinstance(thing, Sheet):
        cells = [cell for row in thing._inside() for cell in row._inside()]
        if not all(isinstance(cell, _CELLS) for cell in cells):
            return _holds_only("Sheet", _CELLS)
    return None


def _holds_only(holder: str, kinds: tuple[type, ...]) -> Phrase:
    names = [kind.__name__ for kind in kinds]
    return Phrase("a {holder} holds only these: {names}", holder=holder, names=names)


def _bad_field(thing: Any, seats: int) -> Phrase | None:
    if thing.seat not in range(seats) and (thing.seat is not None or isinstance(thing, Status)):
        return Phrase("its seat must be from 0 to {last}", last=seats - 1)
    if not isinstance(thing.move, str | None):
        return Phrase("a move must be a string")
    if thing.pick is not None:
        if not (isinstance(thing.pick, str) and all(thing.pick.split(" "))):
            return Phrase("a pick must be a word of a move, with any words before it, as a string")
        if thing.move is not None:
            return Phrase("a thing has a move or a pick, and not both")
    elif getattr(thing, "picked", False):
        return Phrase("a thing that is picked needs a pick")
    if isinstance(thing, Button) and thing.confirms and thing.move is None:
        return Phrase("a Button that confirms needs a move, for when nothing is picked")
    is_face_down = isinstance(thing, Card) and thing.text is None
    for name in ("text", "title", "label"):
        if not (isinstance(getattr(thing, name, ""), str | Phrase) or is_face_down):
            return Phrase("its {field} must be a string or a Phrase", field=name)
    for name in ("icon", "image", *(["label"] if isinstance(thing, Piece) else [])):
        if not isinstance(getattr(thing, name, ""), str):
            return Phrase("its {field} must be a string", field=name)
    if not isinstance(getattr(thing, "key", None), str | int | None):
        return Phrase("its key must be a string or a whole number")
    for name, choices in _CHOICES.items():
        if getattr(thing, name, choices[0]) not in choices:
            names = list(filter(None, choices))
            return Phrase("its {field} must be one of: {names}", field=name, names=names)
    return None


def _bad_size(thing: Thing, parent: Any) -> Phrase | None:
    match thing:
        case Die(face) if not (isinstance(face, int | None) and _whole(thing.count, 0, 10_000)):
            return Phrase("its face and its count must be whole numbers")
        case Card() | Piece() | Spot() if not _is_point((thing.rotate, 0)):
            return Phrase("rotate must be a number of degrees")
        case Card() if not (thing.count is None or _whole(thing.count, 0, 10_000)):
            return Phrase("its count must be a whole number")
        case Map() if not _is_point(thing.origin):
            return Phrase("its origin must be a place, as (x, y)")
        case Piece() if not all(map(_is_point, thing.via)):
            return Phrase("via must list places, each as (x, y)")
        case Piece() if not (thing.came_from is None or _is_point(thing.came_from)):
            return Phrase("came_from must be a place, as (x, y)")
        case Grid(columns, rows) if not all(_whole(n, 1, LONGEST_SIDE) for n in (columns, rows)):
            return Phrase("a Grid has 1 to {most} columns and rows", most=LONGEST_SIDE)
        case Square() if not all(_whole(n, 1, LONGEST_SIDE) for n in (thing.width, thing.height)):
            return Phrase("its width and its height must be whole numbers, from 1")
        case Square(column, row) if not (
            _whole(column, 0, parent.columns - thing.width)
            and _whole(row, 0, parent.rows - thing.height)
        ):
            return Phrase("it lies outside its Grid; columns and rows count from 0")
        case Map(width, height) if not _is_size((width, height)):
            return Phrase("its width and its height must be numbers above 0")
        case Map() if len(thing.things) > MOST_ON_A_MAP:
            return Phrase("a Map holds at most {most:,} spots and links", most=MOST_ON_A_MAP)
        case Spot(size=size) if not _is_size(size if isinstance(size, tuple) else (size, size)):
            return Phrase("its size must be a number above 0, or two of them")
        case Spot(x, y) if not _is_on(parent, (x, y)):
            return _off_the_map(parent)
        case Link(start, end) if not (_is_on(parent, start) and _is_on(parent, end)):
            return _off_the_map(parent)
    return None


def _off_the_map(board: Map) -> Phrase:
    left, top = board.origin
    return Phrase(
        "it lies off its Map, where x is from {left} to {right} and y from {top} to {bottom}",
        left=left,
        right=left + board.width,
        top=top,
        bottom=top + board.height,
    )


def _whole(number: object, low: int, high: int) -> bool:
    return isinstance(number, int) and low <= number <= high


def _is_point(point: object) -> bool:
    match point:
        case (int(x) | float(x), int(y) | float(y)):
            return isfinite(x) and isfinite(y)
    return False


def _is_on(board: Map, point: Any) -> bool:
    """Return whether it is an (x, y) on the map, allowing for rounding."""
    if not _is_point(point):
        return False
    sides = zip(point, board.origin, (board.width, board.height), strict=True)
    return all(-1e-6 < at - edge < size + 1e-6 for at, edge, size in sides)


def _is_size(size: Any) -> bool:
    return _is_point(size) and min(size) > 0
