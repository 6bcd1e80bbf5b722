"""The form for a game's settings and house rules, which checks each as it is typed."""

from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widgets import Button, Input, Static

from boardgame import InputError
from boardgame.hosting.menu import Field
from boardgame_cli.screen.dialogs import Question
from boardgame_cli.screen.forms import ARROWS, Choice, question
from boardgame_cli.table.settings import SAVE_AS, Settings


class FieldRow(Vertical):
    """A row has a field's label and its value, and under them why the value is refused."""

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field, self.reason = field, Static(markup=False, classes="reason")
        self.entry: Choice | Input
        if names := [choice.name for choice in field.choices]:
            self.entry = Choice([one.label for one in field.choices], names.index(field.value))
        else:
            self.entry = Input(field.typed, compact=True)

    def compose(self) -> ComposeResult:
        yield from (question(self.field.label, self.entry), self.reason)

    @property
    def text(self) -> str:
        entry = self.entry
        return entry.value if isinstance(entry, Input) else self.field.choices[entry.at].name

    @property
    def is_edited(self) -> bool:
        return self.text != (self.field.value if self.field.choices else self.field.typed)


class SettingsForm(Screen[Settings | None]):
    """Its result is the new settings, or `None` to keep the old."""

    AUTO_FOCUS = "Input, Choice"
    BINDINGS: ClassVar[list[BindingType]] = [*ARROWS, ("escape", "dismiss"), ("enter", "done")]

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.language, self.opened = settings.language, settings
        self.rows = [FieldRow(field) for field in settings.fields()]
        self.note = Static(markup=False, id="note")

    def compose(self) -> ComposeResult:
        say = self.language.say
        with Vertical(classes="box"):
            yield Static(say("Settings and house rules"), markup=False, classes="title")
            yield VerticalScroll(*self.rows, can_focus=False)
            yield self.note
            with Horizontal():
                yield Button(Text(say("Done")), id="done", compact=True)
                yield Button(Text(say("Reset all")), id="reset", compact=True)
                yield Button(Text(say("Save as a file")), id="save", compact=True)
            keys = say("↑ ↓ move   ← → change   Enter done   Esc cancel")
            yield Static(keys, markup=False, id="keys")

    def on_input_changed(self, event: Input.Changed) -> None:
        if event.input.has_focus:
            self.checked()

    def on_choice_turned(self) -> None:
        self.checked()
        self.explain()

    def on_descendant_focus(self) -> None:
        self.explain()

    def on_input_submitted(self) -> None:
        self.action_done()

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if not self.is_active:
            return
        if event.button.id == "reset":
            self.dismiss(self.opened.reset())
        elif event.button.id == "done":
            self.action_done()
        elif self.checked(shows_first=True):
            self.app.push_screen(Question(self.language, self.language.say(SAVE_AS)), self.save)

    def action_done(self) -> None:
        if (settings := self.checked(shows_first=True)) and self.is_active:
            self.dismiss(settings)

    def checked(self, shows_first: bool = False) -> Settings | None:
        """Return the settings as they are typed, or show beside each wrong one why it is."""
        edited = [row for row in self.rows if row.is_edited]
        settings, reasons = None, {}
        try:
            settings = self.opened.changed({row.field.key: row.text for row in edited})
        except InputError as error:
            suspects = [row for row in edited if row.entry.has_focus] or edited or self.rows
            reasons = self.opened.reasons(error, suspects[0].field.key)
        for row in self.rows:
            row.reason.update(reasons.get(row.field.key, ""))
            row.reason.display = row.field.key in reasons
        for row in (row for row in self.rows if row.reason.display):
            if shows_first or row.entry.has_focus:
                row.entry.focus()
                self.call_after_refresh(row.scroll_visible, animate=False)
                break
        return settings

    def explain(self) -> None:
        """Describe the field that has the focus, or the house rule that it shows."""
        for row in self.rows:
            if row.entry is self.focused:
                about = [one.about for one in row.field.choices if one.name == row.text]
                self.tell("".join(about) or self.opened.help(row.field))

    def save(self, name: str | None) -> None:
        try:
            if name and (settings := self.checked()):
                self.tell(settings.save(name))
        except InputError as error:
            self.tell(self.language.say(error), is_wrong=True)

    def tell(self, words: str, is_wrong: bool = False) -> None:
        self.note.update(words)
        self.note.set_class(is_wrong, "wrong")
