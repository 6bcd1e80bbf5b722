"""Opening the full screen, and leaving the terminal as it was, whatever happens."""

import asyncio
import signal
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve
from rich.theme import Theme
from textual.app import App
from textual.binding import Binding, BindingType
from textual.worker import WorkerFailed

from boardgame import Engine, Language, Match
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.habits import Habits
from boardgame_cli.screen.waiting import Answers
from boardgame_cli.streams import warn
from boardgame_cli.table.sitting import Sitting, Wishes, standings_lines

if TYPE_CHECKING:  # each screen is imported when it is needed, for a quicker first frame
    from boardgame_cli.screen.playing import Playing


class Room(App[None]):
    """Holds the screens. An error ends it quietly, and is kept in `failure`."""

    CSS_PATH = "room.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]

    def __init__(self, opening: Callable[["Room"], Awaitable[None]], habits: Habits) -> None:
        super().__init__(
            ansi_color=True
        )  # or Textual would swap the terminal's colours for its own
        self.opening, self.habits = opening, habits
        self.habits.blinks &= self.animation_level != "none"
        self.failure: BaseException | None = None
        self.table: Playing | None = None
        headings = {f"markdown.h{level}": f"bold {inks.GOLD}" for level in range(1, 7)}
        self.console.push_theme(Theme(headings))

    def get_theme_variable_defaults(self) -> dict[str, str]:
        names = ("NIGHT", "SLATE", "GREY", "FELT", "IVORY", "GOLD", "WINE")
        return {name.lower(): getattr(inks, name) for name in names}

    def on_mount(self) -> None:
        with suppress(NotImplementedError, RuntimeError):  # on Windows, or off the main thread
            for number in () if self.is_headless else (signal.SIGINT, signal.SIGTERM):
                asyncio.get_running_loop().add_signal_handler(number, self.action_interrupt)
        self.run_worker(self.opening(self))

    def action_interrupt(self) -> None:
        self.failure = KeyboardInterrupt()
        self.exit()

    def _handle_exception(self, error: Exception) -> None:
        """Textual would print a traceback with every local variable, secrets included."""
        self.failure = self.failure or (error.error if isinstance(error, WorkerFailed) else error)
        self.exit()


def playing(engine: Engine, language: Language, wishes: Wishes, habits: Habits) -> Room:
    async def opening(room: Room) -> None:
        chosen = wishes
        if not chosen.seating:
            from boardgame_cli.screen.lobby import Games, Seats

            name = wishes.game or await room.push_screen_wait(Games(engine, language))
            seats = Seats(engine, language, evolve(wishes, game=name), engine.game(name))
            chosen = await room.push_screen_wait(seats)
        from boardgame_cli.screen.playing import Playing

        room.table = Playing(engine, language, habits, chosen)
        await room.push_screen(room.table)

    return Room(opening, habits)


def resuming(
    engine: Engine, language: Language, path: Path, max_moves: int, habits: Habits
) -> Room:
    answers = Answers()
    sitting = Sitting.resume(engine, language, path, answers)  # a bad file opens no screen

    async def opening(room: Room) -> None:
        from boardgame_cli.screen.playing import Playing

        room.table = table = Playing(engine, language, habits, Wishes(max_moves=max_moves))
        table.answers = answers
        table.sit(sitting)
        await room.push_screen(table)

    return Room(opening, habits)


def replaying(match: Match, language: Language, habits: Habits) -> Room:
    async def opening(room: Room) -> None:
        from boardgame_cli.screen.replaying import Replaying

        await room.push_screen(Replaying(match, language, habits))

    return Room(opening, habits)


def play(engine: Engine, language: Language, wishes: Wishes) -> None:
    _open(playing(engine, language, wishes, Habits()))


def resume(engine: Engine, language: Language, path: Path, max_moves: int) -> None:
    _open(resuming(engine, language, path, max_moves, Habits()))


def replay(match: Match, language: Language) -> None:
    _open(replaying(match, language, Habits()))


def _open(room: Room) -> None:
    """What should outlast the screen is printed after it."""
    with warnings.catch_warnings(record=True) as caught:
        room.run()
    for warning in caught:
        warn(str(warning.message))
    if room.table and room.table.sittings:
        room.table.sitting.close()
        _sum_up(room.table)
    if room.failure:
        raise room.failure


def _sum_up(table: "Playing") -> None:
    for warning in filter(None, [*table.warnings, table.sitting.take_warning()]):
        warn(table.language.say(warning))
    for sitting in table.sittings:
        if sitting.match.over:
            print(
                *standings_lines(sitting), sitting.language.say(sitting.match.verdict()), sep="\n"
            )
        if farewell := sitting.farewell():
            print(sitting.language.say(farewell))
