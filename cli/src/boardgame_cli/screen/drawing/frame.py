"""A position, with what the screen adds: its log, its prompt, and what can be pressed."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from attrs import field, frozen

from boardgame.hosting.hints import Hint
from boardgame.hosting.position import Position
from boardgame_cli.screen.drawing.sketch import Target


class Line(NamedTuple):
    """A line is a sentence, with the seat that it is about."""

    text: str
    seat: int | None = None


class Offer(NamedTuple):
    """An offer is something that can be chosen now."""

    move: str  # as it is typed, for the digits that point at it
    text: str  # on its button


@frozen
class Frame:
    position: Position
    log: Sequence[Line] = ()
    marks: frozenset[object] = frozenset()  # the squares and panels that the last move changed
    prompt: Line = field(default=Line(""))
    offers: Mapping[Target, Offer] = field(factory=dict)
    tray: Sequence[Target] | None = None  # the offers that get a button; by default all
    picked: frozenset[Target] = frozenset()
    quiet: frozenset[Target] = frozenset()  # offers that take a click, but are not lit
    news: Sequence[Line] = ()  # at a pause, the events that led to it
    standings: Sequence[Line] = ()
    hint: Hint | None = None
    explains: bool = False  # a click on what cannot be played is answered
