"""Opening the full screen, and leaving the terminal as it was, whatever happens."""

import asyncio
import signal
import warnings
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from attrs import evolve
from rich.theme import Theme
from textual.binding import Binding, BindingType
from textual.worker import WorkerFailed

from boardgame import Engine, Language
from boardgame.words import harmless
from boardgame_cli.lines.terminal import Terminal
from boardgame_cli.lines.unsaved import rescue
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.guarded_app import GuardedApp
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.screen.waiting import TypedAnswers
from boardgame_cli.streams import warn
from boardgame_cli.table.memory import Memory
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import ending, standings_lines

if TYPE_CHECKING:  # each screen is imported when it is needed, for a quicker first frame
    from boardgame_cli.screen.playing import Opener, PlayScreen
    from boardgame_cli.table.reviewing import Reviewing

_KEEP_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b]2;\x1b\\\x1b[23;2t"


class TableApp(GuardedApp):
    """The app holds the screens. An error ends it quietly, and is kept in `failure`."""

    CSS_PATH = "app.tcss"
    ALLOW_SELECT = False
    ENABLE_COMMAND_PALETTE = False
    BINDINGS: ClassVar[list[BindingType]] = [Binding("ctrl+c", "interrupt", priority=True)]
    _has_set_title = False

    def __init__(self, opening: Callable[["TableApp"], Awaitable[None]]) -> None:
        super().__init__(ansi_color=True)  # or Textual would swap the terminal's colours
        self.opening, self.preferences = opening, Preferences.recall(Memory.of_user())
        self.preferences.blinks &= self.animation_level != "none"
        self.answers = TypedAnswers()
        self.failure: BaseException | None = None
        self.table: PlayScreen | None = None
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

    async def open_table(self, language: Language, opener: "Opener") -> None:
        from boardgame_cli.screen.playing import PlayScreen

        self.table = PlayScreen(language, self.preferences, opener, self.answers)
        await self.push_screen(self.table)

    def watch_title(self, title: str) -> None:
        """Textual leaves the terminal's own title alone, so set that, and keep the old one."""
        if self._driver and not self.is_headless:
            keeping = "" if self._has_set_title else _KEEP_TITLE
            self._driver.write(f"{keeping}\x1b]2;{harmless(title)}\x1b\\")
            self._has_set_title = True

    def on_unmount(self) -> None:
        if self._driver and self._has_set_title:
            self._driver.write(_RESTORE_TITLE)

    def action_interrupt(self) -> None:
        self.failure = KeyboardInterrupt()
        self.exit()

    def _handle_exception(self, error: Exception) -> None:
        """Keep the error: Textual would print every local variable, secrets included."""
        self.failure = self.failure or (error.error if isinstance(error, WorkerFailed) else error)
        self.exit()


def playing(engine: Engine, language: Language, options: PlayOptions) -> TableApp:
    async def opening(app: TableApp) -> None:
        chosen = options
        if not chosen.seating:
            from boardgame_cli.screen.lobby import Games, Seats
            from boardgame_cli.table.settings import Settings

            memory = app.preferences.memory
            name = options.game or await app.push_screen_wait(Games(engine, language, memory))
            flags = evolve(options, game=name)
            seats = Seats(Settings.recall(engine, language, flags, memory), flags, memory)
            chosen = await app.push_screen_wait(seats)
        await app.open_table(language, partial(Session.start, engine, language, chosen))

    return TableApp(opening)


def resuming(
    engine: Engine, language: Language, path: Path, max_moves: int, at: int | None = None
) -> TableApp:
    app = TableApp(lambda app: app.open_table(language, lambda _: session))
    # It is opened now, so that no screen opens for a file that is refused.
    session = Session.resume(engine, language, path, max_moves, app.answers, at)
    return app


def replaying(session: Session, step: int = 0) -> TableApp:
    from boardgame_cli.screen.replaying import ReplayScreen

    return TableApp(lambda app: app.push_screen(ReplayScreen(session, app.preferences, step)))


def reviewing(review: "Reviewing") -> TableApp:
    from boardgame_cli.screen.review import ReviewScreen

    async def opening(app: TableApp) -> None:
        chosen = await app.push_screen_wait(ReviewScreen(review, app.preferences))
        if chosen is None:
            app.exit()
        else:
            await app.open_table(review.session.language, partial(review.session.branch, *chosen))

    return TableApp(opening)


def run(app: TableApp) -> None:
    """Run the app. After the screen closes, print warnings, standings and the save's path."""
    with warnings.catch_warnings(record=True) as caught:
        app.run()
    for warning in caught:
        warn(str(warning.message))
    losses = []
    if (table := app.table) and table.sessions:
        terminal = Terminal(table.language)
        losses = [rescue(session, terminal, asks=not app.failure) for session in table.sessions]
        for phrase in [*table.warnings, *table.session.warnings]:
            warn(table.language.say(phrase))
        for session in table.sessions:
            _sum_up(session)
        for loss in filter(None, losses if app.failure else ()):
            warn(table.language.say(loss))
    if failure := app.failure or next(filter(None, losses), None):
        raise failure


def _sum_up(session: Session) -> None:
    if session.outcome()["over"] and (position := session.position(None)).result:
        print(*standings_lines(position, session.language), ending(position.result), sep="\n")
        if score := session.running_score():
            print(score)
    if farewell := session.farewell():
        print(session.language.say(farewell))
