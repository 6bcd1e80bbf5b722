"""The dialog in which a player turns their switches on and off."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Static

from boardgame.languages.language import Language
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.table.switches import BELL, SOLE_BUTTONS, SOLE_MOVES

SWITCHES = {switch.key: switch for switch in (SOLE_MOVES, SOLE_BUTTONS, BELL)}
BLINK = "blink"  # not a `Switch`, since the environment can turn it off too


class Options(ModalScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        ("escape,q,o", "dismiss"),
        ("up", "app.focus_previous"),
        ("down", "app.focus_next"),
    ]

    def __init__(self, language: Language, preferences: Preferences) -> None:
        super().__init__()
        self.language, self.preferences = language, preferences

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(self.language.say("Options"), markup=False, classes="title")
            for name in (*SWITCHES, BLINK):
                yield Button(self._label(name), name=name, compact=True, classes="switch")
            yield Button(Text(self.language.say("Close (Esc)")), compact=True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if not (name := event.button.name):
            if self.is_active:
                self.dismiss()
            return
        if name == BLINK:
            self.preferences.turn_blinking()
        else:
            SWITCHES[name].turn(self.preferences.memory)
        event.button.label = self._label(name)

    def _label(self, name: str) -> Text:
        say, switch = self.language.say, SWITCHES.get(name)
        is_on = switch.is_on(self.preferences.memory) if switch else self.preferences.blinks
        words = say(switch.words) if switch else say("Blink what can be played")
        return Text(f"[{'x' if is_on else ' '}] {words}")
