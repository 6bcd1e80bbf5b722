"""The table on the screen: it shows a frame, and turns clicks and keys into actions."""

import re
from collections.abc import Mapping
from functools import partial
from time import monotonic
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip
from textual.timer import Timer
from textual.widget import Widget

from boardgame_cli.screen.choosing import is_of_a_pick
from boardgame_cli.screen.drawing import panes
from boardgame_cli.screen.drawing.canvas import Canvas
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.look import Look
from boardgame_cli.screen.drawing.motion import Motion
from boardgame_cli.screen.drawing.panes import Key
from boardgame_cli.screen.drawing.sketch import Sketch, Target
from boardgame_cli.screen.drawing.window import Window
from boardgame_cli.screen.guard import Display, Pressed
from boardgame_cli.screen.history import History
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.table.session import Session

BLINK, GLIDE = 0.5, 1 / 30  # the seconds between two paintings
LOG_READ = 2000
# A double click does these actions only once.
PRESSED_ONCE = {"play", "pick", "answer", "commit", "go_on", "undo", "leave", "rematch"}
SCROLL_STEPS = {"up": (0, -4), "down": (0, 4), "left": (-12, 0), "right": (12, 0)}


class Surface(Widget):
    """Shows a canvas, and sends the terminal only the rows that changed."""

    canvas = Canvas(Sketch())

    def show(self, canvas: Canvas) -> None:
        before, self.canvas = self.canvas, canvas
        width, height = self.size
        rows = [Region(0, y, width, 1) for y in range(height) if canvas.differs(before, y)]
        if rows:
            self.refresh(*rows)

    def render_line(self, y: int) -> Strip:
        if y >= len(self.canvas.inks):
            return Strip.blank(self.size.width)
        colours = None if self.app.no_color else self.app.console.color_system
        return Strip(self.canvas.segments(y, colours), len(self.canvas.inks[y]))


class TableScreen(Screen[None]):
    """The base of playing and replaying. The action "scroll up" calls `do_scroll("up")`."""

    KEYS: ClassVar[Mapping[str, str]] = {
        **{f"shift+{way}": f"scroll {way}" for way in SCROLL_STEPS},
        "pageup": "scroll up",
        "pagedown": "scroll down",
        "l": "log",
        "q": "quit",
        "s": "pace",
        "minus": "pace -1",
        **dict.fromkeys(["plus", "equals_sign"], "pace 1"),
        **dict.fromkeys(["r", "question_mark", "f1"], "rules"),
    }

    session: Session
    history: History

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        self.surface = Surface()
        self.window = Window(0, 0)
        self.frame: Frame | None = None
        self.pointed: Target | None = None
        self.remark: Line | None = None  # takes the prompt's place until the next frame or choice
        self.motion = Motion()
        self._gliding: Timer | None = None
        self._lit = False
        self._under_mouse: Target | None = None
        self._digits = ""
        self._blinking: Timer | None = None

    def compose(self) -> ComposeResult:
        yield self.surface

    def on_mount(self) -> None:
        self._blinking = self.set_interval(BLINK, self._blink)

    def keys(self) -> list[Key]:
        """Return the keys to show in the bottom row."""
        raise NotImplementedError

    def meaning(self, target: Target) -> str:
        """Return the text that replaces the prompt while an offer is pointed at."""
        return ""

    # Showing

    def show(self, frame: Frame, asked_for: bool = True) -> None:
        self.frame, self.remark, self._digits, self._under_mouse = frame, None, "", None
        self.pointed, self._lit = None, False
        if frame.offers and not asked_for:
            self.preferences.guard.note_change(monotonic())
        if self._blinking:
            self._blinking.reset()
        animates = self.preferences.blinks and self.app.animation_level != "none"
        self.motion.expect(0.8 * self.preferences.seconds if animates else 0)
        self.paint()

    def paint(self, follow: bool = False) -> None:
        frame, (width, height) = self.frame, self.app.size
        if frame is None or min(width, height) < 1:
            return
        if (width, height) != (self.window.width, self.window.height):
            self.window = Window(width, height)
        meaning = self.meaning(self.pointed) if self.pointed else ""
        prompt = self.remark or (Line(meaning, frame.prompt.seat) if meaning else frame.prompt)
        look = Look(
            frame.position.players,
            coloured=not self.app.no_color,
            offers={t.move: t for t in frame.offers if t.action not in ("answer", "step")},
            picked=frame.picked,
            quiet=frame.quiet,
            pointed=self.pointed,
            lit=self._lit,
            explains=frame.explains,
        )
        keys = panes.keys(self.keys(), self.session.title, width)
        self._glide(self.window.draw(frame, look, prompt, keys, follow))

    def _glide(self, drawing: Sketch) -> None:
        """Show a drawing, and keep repainting it until its animations end."""
        flying = self.motion.follow(drawing, monotonic())
        self.surface.show(Canvas(drawing, flying))
        if self._gliding:
            self._gliding.stop()
        self._gliding = self.set_timer(GLIDE, partial(self._glide, drawing)) if flying else None

    def on_resize(self) -> None:
        self.paint(follow=True)

    def _blink(self) -> None:
        lit = bool(self.preferences.blinks and self.frame and self.frame.offers and not self._lit)
        if lit != self._lit:
            self._lit = lit
            self.paint()

    # Pointing

    def point(self, target: Target | None, follow: bool = True) -> None:
        self.pointed, self.remark = target, None
        self.paint(follow)

    def do_point_along(self, way: str) -> None:
        step = int(way)
        if offers := self.pointable():
            here = offers.index(self.pointed) if self.pointed in offers else -(step > 0)
            self.point(offers[(here + step) % len(offers)])

    def do_point_across(self, way: str) -> None:
        """Point at the nearest offer above or below, or if there is none at the next in line."""
        step, offers = int(way), set(self.pointable())
        centres: dict[Target, tuple[float, float]] = {}
        for zone, target in self.surface.canvas.zones:
            if target in offers and (target not in centres or zone.y < centres[target][1]):
                centres[target] = zone.center
        x, y = centres.get(self.pointed, (0, 0)) if self.pointed else (0, 0)
        distances = {
            target: abs(across - x) + 2 * abs(down - y)  # a cell is twice as tall as wide
            for target, (across, down) in centres.items()
            if self.pointed in centres and (down - y) * step >= 1
        }
        if distances:
            self.point(min(distances, key=distances.__getitem__))
        else:
            self.do_point_along(way)

    def pointable(self) -> list[Target]:
        frame = self.frame
        return [target for target in frame.offers if target not in frame.quiet] if frame else []

    def point_by_digit(self, digit: str) -> None:
        """Point at the move whose number begins with the digits typed so far, or with this one."""
        assert self.frame
        offers = self.pointable()
        numbers = {target: re.sub(r"\D", "", self.frame.offers[target].move) for target in offers}
        for typed in (self._digits + digit, digit):
            if fitting := [target for target in offers if numbers[target].startswith(typed)]:
                self._digits = typed
                picked = self.frame.picked
                self.point(min(fitting, key=lambda t: (len(numbers[t]), t in picked)))
                return
        self.point(None)

    # The mouse and the keys

    def pressable(self) -> Display:
        """Return what stands at each cell now, for the guard. A pick is the same, lit or not."""
        canvas = self.surface.canvas

        def at(x: int, y: int) -> Pressed:
            target = canvas.target_at(x, y) or Target("")
            thing = target.move if is_of_a_pick(target) else target
            return Pressed(self, thing, target.action in PRESSED_ONCE)

        return at

    def on_mouse_move(self, event: events.MouseMove) -> None:
        target = self.surface.canvas.target_at(*event.screen_offset)
        target = target if self.frame and target in self.frame.offers else None
        if target != self._under_mouse:
            self._under_mouse = target
            self.point(target, follow=False)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1 and (target := self.surface.canvas.target_at(*event.screen_offset)):
            self.act(target)

    def on_mouse_scroll_up(self, event: events.MouseEvent) -> None:
        self.act(Target("scroll left" if event.shift else "scroll up"))

    def on_mouse_scroll_down(self, event: events.MouseEvent) -> None:
        self.act(Target("scroll right" if event.shift else "scroll down"))

    def on_key(self, event: events.Key) -> None:
        action = self.KEYS.get(event.key.lower())
        if event.key.isdecimal() and self.frame:
            self.point_by_digit(event.key)
        elif action:
            event.stop()
            self.act(Target(action))

    # Actions

    def act(self, target: Target) -> None:
        if self.frame and target in self.frame.offers:
            self.take(target)
        elif self.frame:
            action, *arguments = target.action.split()
            getattr(self, f"do_{action}")(*arguments)

    def take(self, offer: Target) -> None:
        """Handle an offer that the player has chosen. A replay ignores it."""

    def do_read(self, *words: str) -> None:
        """Show the words of a card that was clicked, and cannot be played."""
        self.remark = Line(" ".join(words))
        self.paint()

    def do_rules(self) -> None:
        from boardgame_cli.screen.dialogs import read_rules

        self.app.push_screen(read_rules(self.session))

    def do_log(self) -> None:
        from boardgame_cli.screen.dialogs import ReadingDialog

        assert self.frame
        log = self.history.log(self.session.position(self.frame.position.seat))
        page = Text("\n".join(line.text for line in log[-LOG_READ:]))
        self.app.push_screen(ReadingDialog(self.session.language, page, from_end=True))

    def do_quit(self) -> None:
        self.app.exit()

    def do_pace(self, step: str = "") -> None:
        """Change the bots' speed by a step, or with none go round to the next."""
        self.preferences.change_pace(int(step or 1), round_again=not step)
        self.paint()

    def do_scroll(self, way: str) -> None:
        self.window.scroll(*SCROLL_STEPS[way])
        self.paint()

    def do_next_offers(self) -> None:
        self.window.next_offers()
        self.paint()
