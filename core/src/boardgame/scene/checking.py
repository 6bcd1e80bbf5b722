"""Refusing a scene that no front end could draw."""

from itertools import chain, repeat
from typing import Any, get_args, get_type_hints

from boardgame.errors import BadScene
from boardgame.scene import (
    Card,
    Die,
    Grid,
    Piece,
    Square,
    Status,
    Text,
    Thing,
    Tower,
)
from boardgame.words import Phrase, clip

LONGEST_SIDE = 100
_MARKS = get_args(get_type_hints(Square)["mark"])
_STYLES = get_args(get_type_hints(Text)["style"])


def check_thing(thing: Any, parent: Thing | None, seats: int, last: Any) -> None:
    if last is not None and (last is thing or last == thing):
        return
    if fault := _fault(thing, parent, seats):
        raise BadScene(
            "draw() gave {thing}, but {fault}.", thing=clip(repr(thing), 100), fault=fault
        )
    known = getattr(last, "things", ()) if _frame(last) == _frame(thing) else ()
    for inner, old in zip(getattr(thing, "things", ()), chain(known, repeat(None)), strict=False):
        if old is None or inner is not old:
            check_thing(inner, thing, seats, old)


def _frame(thing: Any) -> object:
    """All of a thing that bears on what may stand in it."""
    return (thing.columns, thing.rows) if isinstance(thing, Grid) else type(thing)


def _fault(thing: Any, parent: Thing | None, seats: int) -> Phrase | None:
    if type(thing).__module__ != Thing.__module__ or type(thing) is Thing:
        return Phrase("a scene is made of the things in boardgame.scene; wrap words in Text()")
    if thing.seat not in range(seats) and (thing.seat is not None or isinstance(thing, Status)):
        return Phrase("its seat must be from 0 to {last}", last=seats - 1)
    if not isinstance(thing.move, str | None):
        return Phrase("a move must be a string")
    text = getattr(thing, "text", "")
    if not (isinstance(text, str | Phrase) or (text is None and isinstance(thing, Card))):
        return Phrase("its text must be a string or a Phrase")
    if isinstance(thing, Square) != isinstance(parent, Grid):
        return Phrase("a Grid holds squares alone, and a Square stands in a Grid")
    if isinstance(parent, Square) and not isinstance(thing, Piece | Tower | Text):
        return Phrase("a Square holds pieces, towers and text alone")
    if isinstance(parent, Tower) and not isinstance(thing, Piece):
        return Phrase("a Tower holds pieces alone")
    match thing:
        case Piece(label) if not isinstance(label, str):
            return Phrase("a label must be a string")
        case Text() if thing.style not in _STYLES:
            return Phrase("its style must be one of: {names}", names=_STYLES)
        case Die(face) if not (isinstance(face, int | None) and _within(thing.count, 0, 10_000)):
            return Phrase("its face and its count must be whole numbers")
        case Grid(columns, rows) if not all(_within(n, 1, LONGEST_SIDE) for n in (columns, rows)):
            return Phrase("a Grid has 1 to {most} columns and rows", most=LONGEST_SIDE)
        case Square() if thing.mark not in _MARKS:
            return Phrase("its mark must be one of: {names}", names=_MARKS[1:])
        case Square() if not all(_within(n, 1, LONGEST_SIDE) for n in (thing.width, thing.height)):
            return Phrase("its width and its height must be whole numbers, from 1")
        case Square(column, row) if isinstance(parent, Grid) and not (
            _within(column, 0, parent.columns - thing.width)
            and _within(row, 0, parent.rows - thing.height)
        ):
            return Phrase("it lies outside its Grid; columns and rows count from 0")
    return None


def _within(number: object, low: int, high: int) -> bool:
    return isinstance(number, int) and low <= number <= high
