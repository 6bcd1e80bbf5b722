"""Animate pieces, cards and dice from where they were last drawn to where they are now."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import hypot
from typing import NamedTuple

from boardgame.scene.things import Point
from boardgame_cli.screen.drawing.sketch import Cell, Locator, Sketch, Traveller

SECONDS, SECONDS_A_PLACE = 0.3, 0.06  # an animation's length, and the extra for each place passed
HEAD_START = 0.15  # the share of its way that a thing has gone when a move first shows
MOST_FLIGHTS = 16  # with more moving things than this, nothing is animated


class Board(NamedTuple):
    """A board as it lies in one drawing."""

    x: int
    y: int
    width: int
    height: int
    pivot: Cell | None
    locate: Locator


class Sighting(NamedTuple):
    """A sighting is where a thing's top left corner is in one drawing."""

    x: int
    y: int
    figure: Sketch
    via: Sequence[Cell]  # where its top left was on the way
    spot: Point | None  # the spot that it stands on
    board: object  # its board's place and size, which change when a map grows


class Flight(NamedTuple):
    figure: Sketch
    path: Sequence[Cell]
    seconds: float
    hides: bool  # whether the figure at the destination is hidden until this one arrives

    def place(self, elapsed: float) -> Cell:
        share = 1 - (1 - HEAD_START) * (1 - elapsed / self.seconds) ** 1.5
        legs = [(a, b, hypot(b[0] - a[0], 2 * (b[1] - a[1]))) for a, b in pairwise(self.path)]
        gone = share * sum(length for _, _, length in legs)
        for (x, y), (to_x, to_y), length in legs:
            if gone < length:
                return round(x + (to_x - x) * gone / length), round(y + (to_y - y) * gone / length)
            gone -= length
        return self.path[-1]


class Motion:
    """Compares each new frame's drawing with the one before."""

    def __init__(self) -> None:
        self._last = Sketch()
        self._flights: list[Flight] = []
        self._began = 0.0
        self._allowed: float | None = None

    def expect(self, seconds: float) -> None:
        """Announce that the next drawing is a new frame, whose animations may take this long."""
        self._allowed = seconds

    def follow(self, drawing: Sketch, now: float) -> list[tuple[Flight, Cell]]:
        """Return the animations that are running now, each with its figure's place."""
        last, self._last = self._last, drawing
        if (last.width, last.height) != (drawing.width, drawing.height):
            self._flights = []
        elif self._allowed is not None:
            flights = list(_flights(last, drawing, self._allowed)) if self._allowed else []
            self._flights, self._began = flights * (len(flights) <= MOST_FLIGHTS), now
        self._allowed, elapsed = None, now - self._began
        self._flights = [flight for flight in self._flights if elapsed < flight.seconds]
        return [(flight, flight.place(elapsed)) for flight in self._flights]


def _flights(before: Sketch, after: Sketch, allowed: float) -> Iterator[Flight]:
    """Animate a thing only if exactly one with its key has left a place and one has arrived."""
    was = _sightings(before)
    for key, now in _sightings(after).items():
        gone, come = _only_in(was[key], now), _only_in(now, was[key])
        if len(gone) != 1 or len(come) != 1:
            continue
        start, end = gone[0], come[0]
        is_alone = len(end.figure.travellers) == 1
        closes_up = key[0] == "card" and abs(start.y - end.y) < 2 and abs(start.x - end.x) < 12
        if not closes_up and (is_alone or len(start.figure.travellers) == 1):
            path = [(start.x, start.y), *end.via, (end.x, end.y)]
            seconds = min(SECONDS + SECONDS_A_PLACE * len(end.via), allowed)
            yield Flight((end if is_alone else start).figure, path, seconds, is_alone)


def _only_in(these: Sequence[Sighting], those: Sequence[Sighting]) -> list[Sighting]:
    return [one for one in these if not any(_is_same_place(one, other) for other in those)]


def _is_same_place(one: Sighting, other: Sighting) -> bool:
    """Compare cells. If a map was laid out anew, compare spots, whose cells have all changed."""
    if one.spot and other.spot and one.board != other.board:
        return one.spot == other.spot
    return (one.x, one.y) == (other.x, other.y)


def _sightings(drawing: Sketch) -> defaultdict[tuple[str, object], list[Sighting]]:
    found = defaultdict(list)

    def search(part: Sketch, x: int, y: int, board: Board | None, spot: Point | None) -> None:
        board = (
            Board(x, y, part.width, part.height, part.pivot, part.locate) if part.locate else board
        )
        spot = part.spot or spot
        for thing in part.travellers:
            found[thing.key].append(
                Sighting(x, y, part, _via(thing, part, board), spot, board and board[:-1])
            )
        for across, down, inner in part.parts:
            search(inner, x + across, y + down, board, spot)

    search(drawing, 0, 0, None, None)
    return found


def _via(thing: Traveller, figure: Sketch, board: Board | None) -> list[Cell]:
    if board is None:
        return []
    left, top, *_, locate = board
    centres = map(locate, thing.via)
    return [(left + x - figure.width // 2, top + y - figure.height // 2) for x, y in centres]
