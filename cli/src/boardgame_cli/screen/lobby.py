"""Before the table: which game, and who plays it."""

from collections.abc import Sequence
from contextlib import suppress
from typing import ClassVar

from attrs import evolve
from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Button, Input, Static

from boardgame import Engine, InputError, Language
from boardgame.hosting import Seat, Seating
from boardgame.hosting.menu import Menu, Option
from boardgame.hosting.seats import COLOURS, seat_colours, shown_name
from boardgame.play.kinds import HUMAN
from boardgame.play.names import LONGEST_NAME
from boardgame_cli.commands.listing import blurb
from boardgame_cli.screen.drawing.inks import SEATS
from boardgame_cli.screen.drawing.sketch import shorten
from boardgame_cli.table.memory import Memory
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.players import checked_names, usual_count, usual_seats

MOST_SEATS = 24  # on this screen; --players takes any number that the game allows
FORM_KEYS: list[BindingType] = [
    Binding("up", "app.focus_previous", priority=True),
    Binding("down", "app.focus_next", priority=True),
    ("escape,q", "app.quit"),
]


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
    BINDINGS: ClassVar[list[BindingType]] = [*FORM_KEYS, Binding("enter", "start", priority=True)]

    def __init__(
        self, seating: Seating, language: Language, options: PlayOptions, memory: Memory
    ) -> None:
        super().__init__()
        self.seating, self.options, self.memory = seating, options, memory
        self.game = game = seating.game
        self.language, menu = language.of(game), Menu(seating.engine, game.name, language)
        fewest, most = game.players
        self.counts = range(fewest, max(min(most, MOST_SEATS), fewest) + 1)
        self.kinds = [Option(HUMAN, self.language.say("person")), *menu.bots(seating.bots)]
        self.presets = [Option("", self.language.say("Standard")), *menu.presets()]
        count = min(usual_count(seating, memory), self.counts[-1])
        self.count = Choice(list(map(str, self.counts)), self.counts.index(count))
        self.rows = [
            SeatRow(number, kept, self.kinds, self.language)
            for number, kept in enumerate(usual_seats(seating, self.counts[-1], memory), 1)
        ]
        self.first = Choice([""])
        names = [preset.name for preset in self.presets]
        wanted = options.preset or memory.get(f"preset of {game.name}", "")
        at = names.index(wanted) if wanted in names else 0
        self.preset = Choice([preset.label for preset in self.presets], at)
        self.teams: list[int | None] = [None] * len(self.rows)  # as the rows show them
        self.note = Static(markup=False, id="note")

    def compose(self) -> ComposeResult:
        say = self.language.say
        with Vertical(classes="box"):
            yield Static(say(self.game.title), markup=False, classes="title")
            yield Static(say(self.game.summary), markup=False, id="summary")
            yield _question(say("Players"), self.count)
            yield VerticalScroll(*self.seated, can_focus=False)
            yield _question(say(self.game.who_starts), self.first)
            if len(self.presets) > 1:
                yield _question(say("Preset"), self.preset)
            yield self.note
            yield Button(Text(say("Start")), id="start", compact=True)
            keys = say("↑ ↓ move   ← → change   Enter start   Esc quit")
            yield Static(keys, markup=False, id="keys")

    def on_mount(self) -> None:
        if self.preset.at:
            self.read_preset()
        self.update_form()

    def on_input_changed(self) -> None:
        self.update_form()

    def on_choice_turned(self, event: Choice.Turned) -> None:
        """Update the form. Two seats that would share a colour swap theirs."""
        for seat in self.rows if event.choice.has_class("colour") else ():
            if seat.colour is not event.choice and seat.colour.at == event.choice.at:
                seat.colour.turn_to(event.before)
                break
        if event.choice is self.preset:
            self.suit_count_to_preset()
        self.update_form()
        self.explain(event.choice)

    def on_descendant_focus(self, event: events.DescendantFocus) -> None:
        if isinstance(event.widget, Choice):
            self.explain(event.widget)

    def suit_count_to_preset(self) -> None:
        self.read_preset()
        count = self.seating.suited_count(len(self.seated))
        self.count.turn_to(min(count, self.counts[-1]) - self.counts[0])

    def read_preset(self) -> None:
        with suppress(InputError):  # the start will report it
            self.seating = self.chosen_options().seat(self.seating.engine, self.game.name)

    def explain(self, choice: Choice) -> None:
        """Describe the chosen bot if a seat's kind has the focus, or else the preset."""
        is_kind = choice.has_class("kind")
        about = (is_kind and self.kinds[choice.at].about) or self.presets[self.preset.at].about
        self.note.update(about)
        self.note.remove_class("wrong")

    def on_button_pressed(self) -> None:
        self.action_start()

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

    def chosen_options(self) -> PlayOptions:
        return evolve(self.options, preset=self.presets[self.preset.at].name or None)

    def show_teams(self) -> None:
        """When the teams change, label each row with its team and give it the default colour."""
        teams = self.seating.teams() + [None] * (len(self.rows) - len(self.seated))
        if teams != self.teams:
            self.teams = teams
            for row, team, colour in zip(self.rows, teams, seat_colours(teams), strict=True):
                row.colour.turn_to(list(COLOURS).index(colour))
                label = "" if team is None else self.language.say("Team {number}", number=team + 1)
                row.team.update(label and f"{label} ")

    def action_start(self) -> None:
        options, seats = self.chosen_options(), [row.seat for row in self.seated]
        try:
            seating = options.seat(self.seating.engine, self.game.name, seats)
            seating.check()
            names = checked_names(seating)
        except InputError as error:
            self.note.update(self.language.say(error))
            self.note.add_class("wrong")
            return
        self.memory.keep_seats(self.game.name, seats)
        self.memory.set(**{f"preset of {self.game.name}": options.preset or ""})
        named = [evolve(seat, name=name) for seat, name in zip(seats, names, strict=True)]
        if self.is_active:
            self.dismiss(evolve(options, seating=evolve(seating, seats=named, first=self.first.at)))


def _question(words: str, choice: Choice) -> Horizontal:
    return Horizontal(Static(words, markup=False, classes="question"), choice)
