"""Choosing how large a scene is drawn, and where the players and the log go."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from boardgame.scene import Card, Grid, Hand, Map, Row, Sheet
from boardgame_cli.screen.drawing.cards import has_face
from boardgame_cli.screen.drawing.frame import Frame
from boardgame_cli.screen.drawing.look import Look, Size
from boardgame_cli.screen.drawing.scenes import Painter, takes_spare_rows
from boardgame_cli.screen.drawing.sketch import Sketch

SIZES = (Size((3, 1), 5), Size((3, 1), 3))
BOARD_SIZES = (Size((6, 3), 5), Size((6, 3), 3), Size((4, 2), 5), Size((4, 2), 3), SIZES[-1])
BRIEF_SIZES = (Size((3, 1), 1, brief=3), Size((3, 1), 1, brief=2))  # for a table of many cards
SMALLEST = Size((3, 1), 1)

# Where the players and the log go. A slim side, or a strip below, leaves more for a map.
SIDE, SLIM, BELOW, STRIP, NOWHERE = "side", "slim", "below", "strip", "nowhere"
SLIM_WIDTH = 22

# These weights are multiplied with a map's scale to rank the layouts that fit.
PLACE_WORTH = {SIDE: 1.0, SLIM: 0.9, BELOW: 0.8, STRIP: 0.72, NOWHERE: 0.5}
TALL_WORTH = {5: 1.0, 3: 0.85, 1: 0.4}
BRIEF_ROOM = 32  # so many cells for text on each brief card double a layout's weight
LARGE_WORTH, LARGE_FROM = 1.15, 30  # the weight of large cards, and the window rows they need


class Layout(NamedTuple):
    size: Size
    pane: str
    may_wrap: bool
    rows: int = 0  # for a map or a sheet, if the scene has one
    maps: tuple[tuple[float, float], ...] = ()  # the sizes of the maps that it was chosen for


class Attempt(NamedTuple):
    layout: Layout
    scene: Sketch
    overflow: tuple[bool, int]  # whether it is too wide, and by how many rows too high
    wrapped: bool
    worth: float

    @property
    def fits(self) -> bool:
        return self.overflow == (False, 0) and (self.layout.may_wrap or not self.wrapped)


class Chooser:
    """Tries layouts for one frame. `height` is the window's, less the rows at the bottom."""

    def __init__(self, frame: Frame, look: Look, window: tuple[int, int], height: int) -> None:
        self.frame, self.look, self.window, self.height = frame, look, window, height
        things = list(frame.position.scene.walk())
        self.grids = [thing for thing in things if isinstance(thing, Grid)]
        self.will_fill = any(isinstance(thing, Row) and takes_spare_rows(thing) for thing in things)
        loose = (inner for thing in things if isinstance(thing, Row) for inner in thing.things)
        has_faces = any(isinstance(thing, Card) and has_face(thing) for thing in loose)
        self.has_cards = has_faces or any(isinstance(thing, Hand) for thing in things)
        self.has_board = any(isinstance(thing, Grid | Map | Sheet) for thing in things)
        self.maps = tuple((thing.width, thing.height) for thing in things if isinstance(thing, Map))
        self.is_scalable = any(isinstance(thing, Map | Sheet | Hand) for thing in things)

    def room(self, layout: Layout) -> tuple[int, int]:
        """Return the width and the height that the players and the log leave for the scene."""
        (width, whole), height, players = self.window, self.height, len(self.look.players)
        if layout.pane == SIDE:
            return width - min(max(width // 4, 30), 48, width // 2), height
        if layout.pane == SLIM:
            return width - min(max(SLIM_WIDTH, width // 5), width // 2), height
        rows = {BELOW: max(players, whole // 6 + 1), STRIP: max(players, 2), NOWHERE: 0}
        return width, height - min(rows[layout.pane], height // 2)

    def choose(self, last: Layout | None, is_pause: bool) -> Attempt:
        """Keep the last layout if it fits. Otherwise take the best, or the nearest to fitting."""
        tried = []
        for attempt in self._kept(last, is_pause):
            if attempt.fits:
                return attempt
            tried.append(attempt)
        for layout in self._layouts(is_pause):
            tried.append(self._shrunk(layout) if self.is_scalable else self._try(layout, True))
            if tried[-1].fits and not self.is_scalable:
                return tried[-1]
        if fitting := [attempt for attempt in tried if attempt.fits]:
            return max(fitting, key=lambda attempt: attempt.worth)
        return min(tried[::-1], key=lambda attempt: attempt.overflow)

    def _kept(self, last: Layout | None, is_pause: bool) -> Iterator[Attempt]:
        if last and last.maps == self.maps and (last.rows or not self.is_scalable):
            yield self._try(last)
            if is_pause:
                yield self._try(last._replace(pane=NOWHERE))

    def _try(self, layout: Layout, is_new: bool = False) -> Attempt:
        across, down = self.room(layout)
        painter = Painter(self.look, layout.size, self.frame.marks, layout.rows)
        scene = painter.scene(self.frame.position.scene, across, down)
        reserve = len(self.look.players) * (self.will_fill and layout.size.roomy and is_new)
        overflow = (scene.width > across, max(painter.needed + reserve - down, 0))
        worth = PLACE_WORTH[layout.pane] * TALL_WORTH[layout.size.tall] * painter.worth
        worth *= (LARGE_WORTH if layout.size.large else 1) * layout.size.square[0] ** 0.5
        worth *= 1 + painter.brief_room / BRIEF_ROOM
        return Attempt(layout._replace(maps=self.maps), scene, overflow, painter.wrapped, worth)

    def _shrunk(self, layout: Layout) -> Attempt:
        """Give maps and sheets the rows that the rest of the scene leaves."""
        down = self.room(layout)[1]
        least = Painter(self.look, layout.size, (), rows=None)
        least.scene(self.frame.position.scene, self.room(layout)[0], 0)
        rows = max(down - least.needed, 1)
        while True:
            attempt = self._try(layout._replace(rows=rows))
            if not attempt.overflow[1] or rows < 4:
                return attempt
            rows = min(rows - 1, max(rows - attempt.overflow[1], rows // 2))

    def _layouts(self, is_pause: bool) -> Sequence[Layout]:
        """List the layouts to try, best first. At a pause the news may replace players and log."""
        width, height = self.window[0], self.height
        places = [SIDE, BELOW, *[SLIM, STRIP] * self.is_scalable, *[NOWHERE] * is_pause]
        sizes = [
            size
            for size in (BOARD_SIZES if self.grids else SIZES)
            if all(
                grid.columns * size.square[0] <= width and grid.rows * size.square[1] <= height
                for grid in self.grids
            )
        ]
        if not sizes:
            return [Layout(SIZES[-1], SIDE if width > 2 * height else BELOW, may_wrap=True)]
        least = [*BRIEF_SIZES * self.has_cards, SMALLEST]
        if self.is_scalable:
            large = [Size(sizes[0].square, 5, large=True)] * (self.window[1] >= LARGE_FROM)
            return [Layout(size, at, True) for size in (*large, *sizes, *least) for at in places]
        return [
            Layout(size, place, may_wrap)
            for group in (sizes, least)
            for may_wrap in (False, True)
            for size in group
            for place in places
        ]
