"""Sharing the window out: the largest drawing that fits, and scrolling if none does."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.cells import cell_len

from boardgame.scene import Grid, Panel
from boardgame_cli.screen.drawing import inks, panes
from boardgame_cli.screen.drawing.inks import Ink, block
from boardgame_cli.screen.drawing.look import Look, Size
from boardgame_cli.screen.drawing.scenes import Painter
from boardgame_cli.screen.drawing.sight import Line, Sight
from boardgame_cli.screen.drawing.sketch import Sketch, Target, label, stack

SIZES = (Size((3, 1), 5), Size((3, 1), 3))
BOARD_SIZES = (Size((6, 3), 5), Size((6, 3), 3), Size((4, 2), 5), Size((4, 2), 3), SIZES[-1])
SMALLEST = Size((3, 1), 1)
SIDE, BELOW, NOWHERE = "side", "below", "nowhere"  # where the players and the log go


class Plan(NamedTuple):
    size: Size
    pane: str
    may_wrap: bool


class Window:
    """Keeps to one plan while it fits, so that the table does not jump from move to move."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.plan: Plan | None = None
        self.scrolls = False
        self._scroll = [0, 0]
        self._offer_rows = 1
        self._first_offer_row = 0

    def scroll(self, across: int, down: int) -> None:
        self._scroll = [self._scroll[0] + across, self._scroll[1] + down]

    def turn_offers(self) -> None:
        self._first_offer_row += self._offer_rows

    def draw(
        self, sight: Sight, look: Look, prompt: Line, keys: Sketch, follow: bool = False
    ) -> Sketch:
        """With `follow`, what is pointed at is scrolled into view."""
        foot = [panes.prompt(prompt, look, self.width), self._offers(sight, look, follow), keys]
        left = self.height
        if sight.news:  # every row counts, so the button goes beside the headline if it can
            button, x = stack(panes.offers(sight, look, self.width)), cell_len(prompt.text) + 7
            if x + button.width <= self.width:
                foot = [foot[0].put(x, 0, button), keys]
            least = Painter(look, SIZES[-1], ())
            least.scene(sight.scene, self.width, 0)
            left -= least.needed + sum(part.height for part in foot)
        notice = panes.notice(sight, look, self.width, left, self.height * 2 // 3 + 1)
        bottom = stack([notice, *foot])
        height = max(self.height - bottom.height, 1)
        plan, scene = self._choose(sight, look, height, bool(notice.height))
        across, down = self._room(plan, look, height)
        whole = Sketch(self.width, self.height).put(0, height, bottom)
        whole.put(0, 0, self._felt(scene, across, down, look.pointed if follow else None))
        if plan.pane == SIDE:
            whole.put(across, 0, panes.side_pane(sight, look, self.width - across, height))
        elif plan.pane == BELOW:
            whole.put(0, down, panes.lower_pane(sight, look, self.width, height - down))
        return whole

    def _room(self, plan: Plan, look: Look, height: int) -> tuple[int, int]:
        if plan.pane == SIDE:
            return self.width - min(max(self.width // 4, 30), 48, self.width // 2), height
        rows = min(max(len(look.names), self.height // 6 + 1), height // 2)
        return self.width, height - (rows if plan.pane == BELOW else 0)

    def _choose(self, sight: Sight, look: Look, height: int, is_stop: bool) -> tuple[Plan, Sketch]:
        things = list(sight.scene.walk())
        grids = [thing for thing in things if isinstance(thing, Grid)]
        will_fill = any(isinstance(thing, Panel) and thing.move for thing in things)
        plans = _plans(grids, self.width, height, is_stop)
        kept = [self.plan] if self.plan else []
        if is_stop and self.plan:
            kept.append(self.plan._replace(pane=NOWHERE))
        tried = []
        for plan in [*kept, *plans]:
            across, down = self._room(plan, look, height)
            painter = Painter(look, plan.size, sight.marks)
            scene = painter.scene(sight.scene, across, down)
            reserve = len(look.names) * (will_fill and plan.size.roomy and plan not in kept)
            overflow = (scene.width > across, max(painter.needed + reserve - down, 0))
            if overflow == (False, 0) and (plan.may_wrap or not painter.wrapped):
                is_passing = is_stop or (plan.size.tall == 1 and not grids)
                self.plan = self.plan if is_passing else plan
                return plan, scene
            tried.append((overflow, plan, scene))
        _, plan, scene = min(tried[::-1], key=lambda attempt: attempt[0])
        return plan, scene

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
            (y > 0, view.width, 0, "▲\n▲", "scroll_up"),
            (y < most_y, view.width, view.height - 2, "▼\n▼", "scroll_down"),
            (x > 0, 0, view.height, " ◀◀ ", "scroll_left"),
            (x < most_x, view.width - 4, view.height, " ▶▶ ", "scroll_right"),
        )
        for is_more, left, top, text, action in arrows:
            if is_more:
                signs = (label(sign, block(inks.GOLD), Target(action)) for sign in text.split("\n"))
                felt.put(left, top, stack(signs))
        return felt

    def _offers(self, sight: Sight, look: Look, follow: bool) -> Sketch:
        lines = panes.offers(sight, look, self.width - 2)
        self._offer_rows = rows = min(max(self._offer_rows, len(lines)), self.height // 8 or 1)
        tray = Sketch(self.width, rows, Ink(ground=inks.SLATE))
        if len(lines) <= rows:
            self._first_offer_row = 0
            return tray.put(1, 0, stack(lines))
        lines = panes.offers(sight, look, self.width - 10)
        for row, line in enumerate(lines):
            if follow and look.pointed and any(line.find(look.pointed)):
                self._first_offer_row = row - row % rows
        first = self._first_offer_row = self._first_offer_row * (self._first_offer_row < len(lines))
        pages = f"{first // rows + 1}/{-(-len(lines) // rows)} ▼"
        more = label(f" {pages} ", block(inks.SILVER), Target("turn_offers"))
        tray.put(1, 0, stack(lines[first : first + rows]))
        return tray.put(self.width - more.width, rows - 1, more)


def _plans(grids: Sequence[Grid], width: int, height: int, is_stop: bool) -> list[Plan]:
    """The best first. At a stop the news may take the place of the players and the log."""
    places = (SIDE, BELOW, NOWHERE) if is_stop else (SIDE, BELOW)
    sizes = [
        size
        for size in (BOARD_SIZES if grids else SIZES)
        if all(
            g.columns * size.square[0] <= width and g.rows * size.square[1] <= height for g in grids
        )
    ]
    if not sizes:
        return [Plan(SIZES[-1], SIDE if width > 2 * height else BELOW, may_wrap=True)]
    return [
        Plan(size, place, may_wrap)
        for group in (sizes, [SMALLEST])
        for may_wrap in (False, True)
        for size in group
        for place in places
    ]
