"""Sharing the window out: the largest drawing that fits, and scrolling if none does."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from boardgame.scene import Grid, Panel
from boardgame_cli.screen.drawing import inks, panes
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.inks import Ink, block
from boardgame_cli.screen.drawing.look import Look, Size
from boardgame_cli.screen.drawing.scenes import Painter
from boardgame_cli.screen.drawing.sketch import Sketch, Target, label, stack

SIZES = (Size((3, 1), 5), Size((3, 1), 3))
BOARD_SIZES = (Size((6, 3), 5), Size((6, 3), 3), Size((4, 2), 5), Size((4, 2), 3), SIZES[-1])
SMALLEST = Size((3, 1), 1)
SIDE, BELOW, NOWHERE = "side", "below", "nowhere"  # where the players and the log go


class Layout(NamedTuple):
    size: Size
    pane: str
    may_wrap: bool


class Window:
    """Keeps to one layout while it fits, so that the table does not jump from move to move."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.layout: Layout | None = None
        self.scrolls = False
        self._scroll = [0, 0]
        self._offer_rows = 1
        self._first_offer_row = 0

    def scroll(self, across: int, down: int) -> None:
        self._scroll = [self._scroll[0] + across, self._scroll[1] + down]

    def first_offers(self) -> None:
        self._first_offer_row = 0

    def next_offers(self) -> None:
        self._first_offer_row += self._offer_rows

    def draw(
        self, frame: Frame, look: Look, prompt: Line, keys: Sketch, follow: bool = False
    ) -> Sketch:
        """With `follow`, what is pointed at is scrolled into view."""
        foot = [panes.prompt(prompt, look, self.width), self._offers(frame, look, follow), keys]
        left = self.height
        if frame.news:  # every row counts, so the button goes beside the headline if it can
            button, x = stack(panes.offers(frame, look, self.width)), cell_len(prompt.text) + 7
            if x + button.width <= self.width:
                foot = [foot[0].put(x, 0, button), keys]
            least = Painter(look, SIZES[-1], ())
            least.scene(frame.position.scene, self.width, 0)
            left -= least.needed + sum(part.height for part in foot)
        notice = panes.notice(frame, look, self.width, left, self.height * 2 // 3 + 1)
        bottom = stack([notice, *foot])
        height = max(self.height - bottom.height, 1)
        layout, scene = self._choose(frame, look, height, bool(notice.height))
        across, down = self._room(layout, look, height)
        whole = Sketch(self.width, self.height).put(0, height, bottom)
        whole.put(0, 0, self._felt(scene, across, down, look.pointed if follow else None))
        if layout.pane == SIDE:
            whole.put(across, 0, panes.side_pane(frame, look, self.width - across, height))
        elif layout.pane == BELOW:
            whole.put(0, down, panes.lower_pane(frame, look, self.width, height - down))
        return whole

    def _room(self, layout: Layout, look: Look, height: int) -> tuple[int, int]:
        if layout.pane == SIDE:
            return self.width - min(max(self.width // 4, 30), 48, self.width // 2), height
        rows = min(max(len(look.players), self.height // 6 + 1), height // 2)
        return self.width, height - (rows if layout.pane == BELOW else 0)

    def _choose(
        self, frame: Frame, look: Look, height: int, is_pause: bool
    ) -> tuple[Layout, Sketch]:
        things = list(frame.position.scene.walk())
        grids = [thing for thing in things if isinstance(thing, Grid)]
        will_fill = any(isinstance(thing, Panel) and thing.move for thing in things)
        layouts = _layouts(grids, self.width, height, is_pause)
        kept = [self.layout] if self.layout else []
        if is_pause and self.layout:
            kept.append(self.layout._replace(pane=NOWHERE))
        tried = []
        for layout in [*kept, *layouts]:
            across, down = self._room(layout, look, height)
            painter = Painter(look, layout.size, frame.marks)
            scene = painter.scene(frame.position.scene, across, down)
            reserve = len(look.players) * (will_fill and layout.size.roomy and layout not in kept)
            overflow = (scene.width > across, max(painter.needed + reserve - down, 0))
            if overflow == (False, 0) and (layout.may_wrap or not painter.wrapped):
                is_brief = is_pause or (layout.size.tall == 1 and not grids)
                self.layout = self.layout if is_brief else layout
                return layout, scene
            tried.append((overflow, layout, scene))
        _, layout, scene = min(tried[::-1], key=lambda attempt: attempt[0])
        return layout, scene

    def _felt(self, scene: Sketch, width: int, height: int, follow: Target | None) -> Sketch:
        felt = Sketch(width, height, Ink(ground=inks.FELT))
        self.scrolls = scene.width > width or scene.height > height
        if not self.scrolls:
            return felt.put((width - scene.width) // 2, (height - scene.height) // 2, scene)
        view = Sketch(max(width - 1, 1), max(height - 1, 1))
        x, y = self._scroll
        for left, top, part in list(scene.find(follow))[:1] if follow else ():
            x = min(max(x, left + part.width - view.width), left)
            y = min(max(y, top + part.height - view.height), top)
        most_x, most_y = max(scene.width - view.width, 0), max(scene.height - view.height, 0)
        x, y = self._scroll = [min(max(x, 0), most_x), min(max(y, 0), most_y)]
        felt.put(0, 0, view.put(max((view.width - scene.width) // 2, 0) - x, -y, scene))
        arrows = (
            (y > 0, view.width, 0, "▲\n▲", "scroll up"),
            (y < most_y, view.width, view.height - 2, "▼\n▼", "scroll down"),
            (x > 0, 0, view.height, " ◀◀ ", "scroll left"),
            (x < most_x, view.width - 4, view.height, " ▶▶ ", "scroll right"),
        )
        for is_more, left, top, text, action in arrows:
            if is_more:
                signs = (label(sign, block(inks.GOLD), Target(action)) for sign in text.split("\n"))
                felt.put(left, top, stack(signs))
        return felt

    def _offers(self, frame: Frame, look: Look, follow: bool) -> Sketch:
        lines = panes.offers(frame, look, self.width - 2)
        # A list of picks only repeats the scene, so it takes no rows from it.
        wanted = 1 if any(target.action == "pick" for target in frame.offers) else len(lines)
        self._offer_rows = rows = min(max(self._offer_rows, wanted), self.height // 8 or 1)
        tray = Sketch(self.width, rows, Ink(ground=inks.SLATE))
        if len(lines) <= rows:
            self._first_offer_row = 0
            return tray.put(1, 0, stack(lines))
        lines = panes.offers(frame, look, self.width - 10)
        for row, line in enumerate(lines):
            if follow and look.pointed and any(line.find(look.pointed)):
                self._first_offer_row = row - row % rows
        first = self._first_offer_row = self._first_offer_row * (self._first_offer_row < len(lines))
        pages = f"{first // rows + 1}/{-(-len(lines) // rows)} ▼"
        more = label(f" {pages} ", block(inks.SILVER), Target("next_offers"))
        tray.put(1, 0, stack(lines[first : first + rows]))
        return tray.put(self.width - more.width, rows - 1, more)


def _layouts(grids: Sequence[Grid], width: int, height: int, is_pause: bool) -> list[Layout]:
    """The best first. At a pause the news may take the place of the players and the log."""
    places = (SIDE, BELOW, NOWHERE) if is_pause else (SIDE, BELOW)
    sizes = [
        size
        for size in (BOARD_SIZES if grids else SIZES)
        if all(
            g.columns * size.square[0] <= width and g.rows * size.square[1] <= height for g in grids
        )
    ]
    if not sizes:
        return [Layout(SIZES[-1], SIDE if width > 2 * height else BELOW, may_wrap=True)]
    return [
        Layout(size, place, may_wrap)
        for group in (sizes, [SMALLEST])
        for may_wrap in (False, True)
        for size in group
        for place in places
    ]
