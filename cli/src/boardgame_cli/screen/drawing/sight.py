"""All that the table shows at one moment, already in the reader's language."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from attrs import field, frozen

from boardgame.scene import Thing
from boardgame_cli.screen.drawing.sketch import Target


class Line(NamedTuple):
    """A sentence, and the seat that it is about."""

    text: str
    seat: int | None = None


class Offer(NamedTuple):
    label: str
    effect: str = ""


@frozen
class Sight:
    scene: Thing
    statuses: Sequence[str]  # by seat
    active: Sequence[int]
    log: Sequence[Line]
    marks: frozenset[object] = frozenset()  # the squares and panels that the last move changed
    prompt: Line = field(default=Line(""))
    offers: Mapping[Target, Offer] = field(factory=dict)
    news: Sequence[Line] = ()  # to be read before play goes on; the last is the headline
    standings: Sequence[Line] = ()
