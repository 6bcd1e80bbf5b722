"""Before the table: which game, and who plays it."""

from typing import ClassVar

from attrs import evolve
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Button, Input, Static

from boardgame import Engine, InputError, Language
from boardgame.hosting import Seat
from boardgame.hosting.menu import Option
from boardgame.hosting.seats import COLOURS, seat_colours, shown_name
from boardgame.play.kinds import HUMAN
from boardgame.play.names import LONGEST_NAME
from boardgame_cli.commands.listing import blurb
from boardgame_cli.screen.drawing.inks import SEATS
from boardgame_cli.screen.forms import ARROWS, Choice, question
from boardgame_cli.screen.settings import SettingsForm
from boardgame_cli.table.memory import Memory
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.players import checked_names, usual_count, usual_seats
from boardgame_cli.table.settings import Settings

MOST_SEATS = 24  # on this screen; --players takes any number that the game allows
FORM_KEYS: list[BindingType] = [*ARROWS, ("escape,q", "app.quit")]


class Games(Screen[str]):
    BINDINGS = FORM_KEYS

    def __init__(self, engine: Engine, language: Language, memory: Memory) -> None:
        super().__init__()
        self.games, self.language, self.last = engine.games(), language, memory.get("game", "")

    def on_mount(self) -> None:
        for button in self.query(Button):
            if button.name == self.last:
                button.focus()

    def compose(self) -> ComposeResult:
        with Vertical(classes="box"):
            yield Static(self.language.say("Which game?"), markup=False, classes="title")
            with VerticalScroll(can_focus=False):
                for game in self.games:
                    entry = Text(blurb(game, self.language).replace(". ", ".\n", 1))
                    entry.highlight_words([game.title], "bold")
                    yield Button(entry, name=game.name, compact=True)
            keys = self.language.say("↑ ↓ choose   Enter play   Esc quit")
            yield Static(keys, markup=False, id="keys")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if self.is_active:
            self.dismiss(event.button.name)


class SeatRow(Horizontal):
    def __init__(self, number: int, kept: Seat, kinds: list[Option], language: Language) -> None:
        super().__init__()
        say = language.say
        self.number = number
        self.kinds = kinds
        self.player = Input(kept.name, compact=True, max_length=LONGEST_NAME)
        names = [Text.assemble(("■ ", SEATS[key]), say(name)) for key, name in COLOURS.items()]
        self.colour = Choice(names, list(COLOURS).index(kept.colour), classes="colour")
        labels = [k.label if k.name == HUMAN else say("bot: {kind}", kind=k.label) for k in kinds]
        self.kind = Choice(labels, [kind.name for kind in kinds].index(kept.kind), classes="kind")
        self.team = Static(markup=False, classes="team")

    @property
    def seat(self) -> Seat:
        colour = list(COLOURS)[self.colour.at]
        return Seat(self.kinds[self.kind.at].name, self.player.value.strip(), colour)

    def compose(self) -> ComposeResult:
        yield Static(str(self.number), classes="number")
        yield from (self.team, self.player, self.colour, self.kind)


class Seats(Screen[PlayOptions]):
    """This form draws a `Seating`. Every field has a default, so Enter starts at once."""

    AUTO_FOCUS = "#start"
    BINDINGS: ClassVar[list[BindingType]] = [*FORM_KEYS, Binding("enter", "enter", priority=True)]

    def __init__(self, settings: Settings, options: PlayOptions, memory: Memory) -> None:
        super().__init__()
        self.settings, self.options, self.memory = settings, options, memory
        self.seating = seating = settings.seating
        self.game = game = seating.game
        self.language = settings.language
        fewest, most = game.players
        self.counts = range(fewest, max(min(most, MOST_SEATS), fewest) + 1)
        self.kinds = [Option(HUMAN, self.language.say("person")), *settings.menu.bots(seating.bots)]
        self.presets = settings.presets()
        count = min(usual_count(seating, memory), self.counts[-1])
        self.count = Choice(list(map(str, self.counts)), self.counts.index(count))
        self.rows = [
            SeatRow(number, kept, self.kinds, self.language)
            for number, kept in enumerate(usual_seats(seating, self.counts[-1], memory), 1)
        ]
        self.first = Choice([""])
        self.preset = Choice([preset.label for preset in self.presets])
        self.summary = Button(id="settings", compact=True)
        self.teams: list[int | None] = [None] * len(self.rows)  # as the rows show them
        self.note = Static(markup=False, id="note")

    def compose(self) -> ComposeResult:
        say = self.language.say
        with Vertical(classes="box"):
            yield Static(say(self.game.title), markup=False, classes="title")
            yield Static(say(self.game.summary), markup=False, id="summary")
            yield question(say("Players"), self.count)
            yield VerticalScroll(*self.seated, can_focus=False)
            if self.game.who_starts:
                yield question(say(self.game.who_starts), self.first)
            if len(self.presets) > 1:
                yield question(say("Preset"), self.preset)
            yield self.summary
            yield self.note
            yield Button(Text(say("Start")), id="start", compact=True)
            keys = say("↑ ↓ move   ← → change   Enter start   Esc quit")
            yield Static(keys, markup=False, id="keys")

    def on_mount(self) -> None:
        self.take(self.settings)

    def on_input_changed(self) -> None:
        self.update_form()

    def on_choice_turned(self, event: Choice.Turned) -> None:
        """Update the form. Two seats that would share a colour swap theirs."""
        for seat in self.rows if event.choice.has_class("colour") else ():
            if seat.colour is not event.choice and seat.colour.at == event.choice.at:
                seat.colour.turn_to(event.before)
                break
        if event.choice is self.preset:
            self.choose_preset()
            return
        self.update_form()
        self.explain(event.choice)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Choice):
            self.explain(event.widget)

    def choose_preset(self) -> None:
        try:
            self.take(self.settings.with_preset(self.presets[self.preset.at].name))
        except InputError as error:  # the preset does not go with a flag
            self.complain(error)

    def take(self, settings: Settings | None) -> None:
        """Show these settings, with a number of players that suits them."""
        self.settings = settings = settings or self.settings
        self.seating = settings.seating
        self.preset.turn_to([preset.name for preset in self.presets].index(settings.preset))
        self.summary.label = Text(settings.summary())
        self.summary.set_class(bool(settings.differences()), "changed")
        count = self.seating.suited_count(len(self.seated))
        self.count.turn_to(min(count, self.counts[-1]) - self.counts[0])
        self.update_form()

    def complain(self, error: InputError) -> None:
        self.note.update(self.language.say(error))
        self.note.add_class("wrong")

    def explain(self, choice: Choice) -> None:
        """Describe the chosen bot if a seat's kind has the focus, or else the preset."""
        is_kind = choice.has_class("kind")
        about = (is_kind and self.kinds[choice.at].about) or self.presets[self.preset.at].about
        self.note.update(about)
        self.note.remove_class("wrong")

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.press(event.button)

    def action_enter(self) -> None:
        self.press(self.focused)

    def press(self, widget: Widget | None) -> None:
        if widget is not self.summary:
            self.start()
        elif self.is_active:
            self.app.push_screen(SettingsForm(self.settings), self.take)

    @property
    def seated(self) -> list[SeatRow]:
        return self.rows[: self.counts[self.count.at]]

    def update_form(self) -> None:
        """Bring the rest of the form into line with what has changed."""
        if new := [row for row in self.seated if row.parent is None]:
            self.query_one(VerticalScroll).mount_all(new)  # not before, for a quicker first frame
        for row in self.rows:
            row.display = row in self.seated
        self.seating.seats = [row.seat for row in self.seated]
        self.show_teams()
        names = [shown_name(seat.name, self.language) for seat in self.seating.filled()]
        for row, name in zip(self.seated, names, strict=True):
            row.player.placeholder = name
        self.first.labels = names
        self.first.turn_to(self.first.at if self.first.at < len(names) else 0)
        self.explain(self.preset)

    def show_teams(self) -> None:
        """When the teams change, label each row with its team and give it the default colour."""
        teams = self.seating.teams() + [None] * (len(self.rows) - len(self.seated))
        if teams != self.teams:
            self.teams = teams
            for row, team, colour in zip(self.rows, teams, seat_colours(teams), strict=True):
                row.colour.turn_to(list(COLOURS).index(colour))
                label = "" if team is None else self.language.say("Team {number}", number=team + 1)
                row.team.update(label and f"{label} ")

    def start(self) -> None:
        seats = [row.seat for row in self.seated]
        try:
            if (preset := self.presets[self.preset.at].name) != self.settings.preset:
                self.take(self.settings.with_preset(preset))
            seating = evolve(self.seating, seats=seats)
            seating.check()
            names = checked_names(seating)
        except InputError as error:
            self.complain(error)
            return
        self.memory.keep_seats(self.game.name, seats, seating.default_bot)
        self.settings.remember(self.memory)
        named = [evolve(seat, name=name) for seat, name in zip(seats, names, strict=True)]
        if self.is_active:
            seating = evolve(seating, seats=named, first=self.first.at)
            self.dismiss(evolve(self.options, seating=seating))
