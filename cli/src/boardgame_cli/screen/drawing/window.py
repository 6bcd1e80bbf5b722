"""Divide the window among the scene and the panes. A scene that cannot fit scrolls."""

from rich.cells import cell_len

from boardgame.scene import Card
from boardgame_cli.screen.drawing import cards, inks, panes
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.inks import Ink, block
from boardgame_cli.screen.drawing.layouts import SIZES, SMALLEST, Chooser, Layout
from boardgame_cli.screen.drawing.look import Look
from boardgame_cli.screen.drawing.scenes import Painter
from boardgame_cli.screen.drawing.sketch import Sketch, Target, label, stack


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
        """Draw the whole window. With `follow`, what is pointed at is scrolled into view."""
        prompt = _with_card(prompt, frame, look)
        rows = panes.prompt(frame.prompt, look, self.width).height
        room = Sketch(self.width, rows, Ink(ground=inks.SLATE))
        room.put(0, 0, panes.prompt(prompt, look, self.width, rows))
        foot = [room, self._offers(frame, look, follow), keys]
        left = self.height
        if frame.news:  # every row counts, so the button goes beside the headline if it can
            button, x = stack(panes.offers(frame, look, self.width)), cell_len(prompt.text) + 7
            if x + button.width <= self.width:
                foot = [foot[0].put(x, 0, button), keys]
            least = Painter(look, SIZES[-1], (), rows=12)
            least.scene(frame.position.scene, self.width, 0)
            left -= least.needed + sum(part.height for part in foot)
        notice = panes.notice(frame, look, self.width, left, self.height * 2 // 3 + 1)
        bottom = stack([notice, *foot])
        height = max(self.height - bottom.height, 1)
        chooser = Chooser(frame, look, (self.width, self.height), height)
        chosen = chooser.choose(self.layout, is_pause=bool(notice.height))
        layout, scene, (across, down) = chosen.layout, chosen.scene, chooser.room(chosen.layout)
        is_last_resort = layout.size == SMALLEST and not chooser.has_board
        if chosen.fits and not (notice.height or is_last_resort):
            self.layout = layout
        whole = Sketch(self.width, self.height).put(0, height, bottom)
        whole.put(0, 0, self._felt(scene, across, down, look.pointed if follow else None))
        # A long remark takes its room from the log, so that the scene stays put and in sight.
        most = panes.MOST_PROMPT_ROWS if notice.height else rows + height - down
        said = panes.prompt(prompt, look, self.width, max(most, rows))
        if across < self.width:
            is_cut = panes.prompt(prompt, look, self.width).height > said.height
            pane = panes.side_pane(frame, look, self.width - across, height, prompt.text * is_cut)
            whole.put(across, 0, pane)
        elif down < height:
            whole.put(0, down, panes.lower_pane(frame, look, self.width, height - down))
        if said.height > rows and not frame.hint:
            whole.put(0, height + notice.height + rows - said.height, said)
        return whole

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
        if self.layout and self.layout.rows and len(frame.tray or frame.offers) < len(frame.offers):
            wanted = 1  # nor does a list of the moves that a map or a sheet carries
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


def _with_card(prompt: Line, frame: Frame, look: Look) -> Line:
    """Add the words of the card that is pointed at, which the scene may have cut short."""
    for thing in frame.position.scene.walk() if look.pointed else ():
        if isinstance(thing, Card) and look.target(thing) == look.pointed:
            if cards.has_face(thing) and str(thing.text) not in prompt.text:
                return prompt._replace(text=f"{prompt.text} · {cards.in_full(thing)}")
            break
    return prompt
