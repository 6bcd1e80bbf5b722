"""What opens over the table: the rules, the whole log, and a question to type the answer to."""

from typing import ClassVar

from rich.console import RenderableType
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical, VerticalScroll
from textual.screen import ModalScreen
from textual.widgets import Button, Input, Static

from boardgame.languages.language import Language
from boardgame.words import Phrase
from boardgame_cli.screen.drawing.inks import GOLD
from boardgame_cli.table.session import Session

HOW_TO = Phrase(
    "Click what blinks, or choose with the arrow keys or a number and press Enter. "
    "Pointing at a move tells what it would do, and / lets you type one. ◆ marks the last move."
)


class ReadingDialog(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [("escape,enter,space,q,r,l,question_mark", "dismiss")]

    def __init__(self, language: Language, page: RenderableType, from_end: bool = False) -> None:
        super().__init__()
        self.language, self.page, self.from_end = language, page, from_end

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield VerticalScroll(Static(self.page))
            yield Button(Text(self.language.say("Close (Esc)")), compact=True)

    def on_mount(self) -> None:
        if self.from_end:
            self.query_one(VerticalScroll).scroll_end(animate=False)

    def on_button_pressed(self) -> None:
        self.dismiss()


def read_rules(session: Session) -> ReadingDialog:
    from rich.console import Group
    from rich.markdown import Markdown

    language = session.language
    rules = Markdown(session.rules(), hyperlinks=False)
    return ReadingDialog(language, Group(Text(language.say(HOW_TO) + "\n", GOLD), rules))


class Question(ModalScreen[str | None]):
    """Asks for a line of text, at the foot of the screen, so that the table can be seen."""

    BINDINGS: ClassVar[list[BindingType]] = [("escape", "dismiss")]

    def __init__(self, language: Language, question: str) -> None:
        super().__init__()
        self.language, self.question = language, question

    def compose(self) -> ComposeResult:
        with Vertical():
            yield Static(self.question, markup=False)
            yield Input(compact=True, max_length=1000)
            yield Static(self.language.say("Enter: done. Esc: not now."), markup=False, id="keys")

    def on_input_submitted(self, event: Input.Submitted) -> None:
        if event.value.strip() and self.is_active:
            self.dismiss(event.value)
