"""What the forms before a match are made of."""

from collections.abc import Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Static

from boardgame_cli.screen.drawing.sketch import shorten

ARROWS: list[BindingType] = [
    Binding("up", "app.focus_previous", priority=True),
    Binding("down", "app.focus_next", priority=True),
]


class Choice(Static, can_focus=True):
    """This widget steps through a few values, by a click or by the left and right keys."""

    BINDINGS: ClassVar[list[BindingType]] = [("left", "turn(-1)"), ("right,space", "turn(1)")]

    class Turned(Message):
        def __init__(self, choice: "Choice", before: int) -> None:
            super().__init__()
            self.choice, self.before = choice, before

    def __init__(self, labels: Sequence[str | Text], at: int = 0, classes: str = "") -> None:
        super().__init__(classes=classes)
        self.labels, self.at = labels, at

    def render(self) -> Text:
        shown, room = self.labels[self.at], max(self.size.width - 4, 1)
        words = Text(shorten(shown, room)) if isinstance(shown, str) else shown.copy()
        words.align("center", room)
        return Text.assemble("◂ ", words, " ▸")

    def turn_to(self, at: int) -> None:
        self.at = at % len(self.labels)
        self.refresh()

    def action_turn(self, step: int) -> None:
        before = self.at
        self.turn_to(before + step)
        self.post_message(self.Turned(self, before))

    def on_click(self, event: events.Click) -> None:
        self.action_turn(-1 if event.x < 3 else 1)


def question(words: str, answer: Widget) -> Horizontal:
    return Horizontal(Static(words, markup=False, classes="question"), answer)
