"""Before the table: which game, and who plays it."""

from collections.abc import Sequence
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

from boardgame import Engine, Game, InputError, Language
from boardgame.hosting.seats import COLOURS, free_name, seat_colours, shown_name
from boardgame.play.kinds import HUMAN
from boardgame.play.names import LONGEST_NAME, seat_names
from boardgame_cli.commands.listing import blurb
from boardgame_cli.screen.drawing.inks import SEATS
from boardgame_cli.screen.drawing.sketch import shorten
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.seating import USUAL_PLAYERS, Seating

MOST_SEATS = 24  # on this screen; --players takes any number that the game allows
STEPS: list[BindingType] = [
    Binding("up", "app.focus_previous", priority=True),
    Binding("down", "app.focus_next", priority=True),
    ("escape,q", "app.quit"),
]


class Games(Screen[str]):
    BINDINGS = STEPS

    def __init__(self, engine: Engine, language: Language) -> None:
        super().__init__()
        self.games, self.language = engine.games(), language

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
    """One of a few values, turned with a click or with the left and right keys."""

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


class Seat(Horizontal):
    def __init__(self, number: int, colour: str, kinds: list[str], language: Language) -> None:
        super().__init__()
        say = language.say
        self.number = number
        self.default_name = ""
        self.player = Input(compact=True, max_length=LONGEST_NAME)
        names = [Text.assemble(("■ ", SEATS[key]), say(name)) for key, name in COLOURS.items()]
        self.colour = Choice(names, list(COLOURS).index(colour), classes="colour")
        labels = [say("person") if k == HUMAN else say("bot: {kind}", kind=k) for k in kinds]
        self.kind = Choice(labels, at=int(number > 1))
        self.team = Static(markup=False, classes="team")

    def compose(self) -> ComposeResult:
        yield from (
            Static(str(self.number), classes="number"),
            self.team,
            self.player,
            self.colour,
            self.kind,
        )


class Seats(Screen[PlayOptions]):
    """Every answer has a default, so Enter starts at once."""

    AUTO_FOCUS = "#start"
    BINDINGS: ClassVar[list[BindingType]] = [*STEPS, Binding("enter", "start", priority=True)]

    def __init__(
        self, engine: Engine, language: Language, options: PlayOptions, game: Game
    ) -> None:
        super().__init__()
        self.engine, self.language, self.options, self.game = (
            engine,
            language.of(game),
            options,
            game,
        )
        fewest, most = game.players
        self.counts = range(fewest, max(min(most, MOST_SEATS), fewest) + 1)
        self.kinds = [HUMAN, *engine.bots(game.name)]
        self.presets: dict[str | None, str] = {None: ""}
        self.presets.update(engine.presets(game.name).items())
        self.count = Choice(
            list(map(str, self.counts)), self.counts.index(game._nearest_count(USUAL_PLAYERS))
        )
        self.seats = [
            Seat(number, colour, self.kinds, self.language)
            for number, colour in enumerate(seat_colours((), self.counts[-1]), 1)
        ]
        self.first = Choice([""])
        labels = [name or self.language.say("standard") for name in self.presets]
        self.preset = Choice(labels, list(self.presets).index(options.preset))
        self.teams: Sequence[Sequence[int]] = ()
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
        self.update_form()

    def on_input_changed(self) -> None:
        self.update_form()

    def on_choice_turned(self, event: Choice.Turned) -> None:
        """Two seats that would share a colour swap theirs."""
        for seat in self.seats if event.choice.has_class("colour") else ():
            if seat.colour is not event.choice and seat.colour.at == event.choice.at:
                seat.colour.turn_to(event.before)
                break
        self.update_form()

    def on_button_pressed(self) -> None:
        self.action_start()

    @property
    def seated(self) -> list[Seat]:
        return self.seats[: self.counts[self.count.at]]

    def names(self) -> list[str]:
        return [seat.player.value.strip() or seat.default_name for seat in self.seated]

    def update_form(self) -> None:
        """Bring the rest of the form into line with what has changed."""
        taken = [seat.player.value.strip() for seat in self.seated]
        if new := [seat for seat in self.seated if seat.parent is None]:
            self.query_one(VerticalScroll).mount_all(new)  # not before, for a quicker first frame
        for place, seat in enumerate(self.seats):
            seat.display = seat in self.seated
            seat.default_name = free_name(self.kinds[seat.kind.at], place, taken)
            seat.player.placeholder = shown_name(seat.default_name, self.language)
            taken += [] if seat.player.value.strip() else [seat.default_name]
        self.show_teams()
        self.first.labels = [shown_name(name, self.language) for name in self.names()]
        self.first.turn_to(self.first.at if self.first.at < len(self.seated) else 0)
        self.note.update(self.language.say(list(self.presets.values())[self.preset.at]))
        self.note.remove_class("wrong")

    def chosen_options(self) -> PlayOptions:
        return evolve(self.options, preset=list(self.presets)[self.preset.at])

    def show_teams(self) -> None:
        """Name each seat's team, so that people can choose a side, and relate its colours."""
        teams = self.chosen_options().teams(self.engine, self.game.name, len(self.seated))
        if teams != self.teams:
            self.teams = teams
            for seat, colour in zip(
                self.seats, seat_colours((), len(self.seats), teams), strict=True
            ):
                seat.colour.turn_to(list(COLOURS).index(colour))
                seat.team.update("")
            for number, team in enumerate(teams, 1):
                for place in team:
                    self.seats[place].team.update(
                        self.language.say("Team {number}", number=number) + " "
                    )

    def action_start(self) -> None:
        options = self.chosen_options()
        try:
            options.setup(self.engine, self.game.name)
            names = seat_names(self.game, self.names())
        except InputError as error:
            self.note.update(self.language.say(error))
            self.note.add_class("wrong")
            return
        kinds = tuple(self.kinds[seat.kind.at] for seat in self.seated)
        colours = tuple(list(COLOURS)[seat.colour.at] for seat in self.seated)
        if self.is_active:
            self.dismiss(evolve(options, seating=Seating(names, kinds, self.first.at, colours)))


def _question(words: str, choice: Choice) -> Horizontal:
    return Horizontal(Static(words, markup=False, classes="question"), choice)
