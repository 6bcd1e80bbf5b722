"""A match at the full-screen table, from its start to the rematch."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic

from attrs import evolve

from boardgame.hosting.position import Move
from boardgame.languages.language import Language
from boardgame.scene import Button, Column, Text
from boardgame.words import Phrase
from boardgame_cli.parts import Ask
from boardgame_cli.screen.drawing.frame import Frame, Line
from boardgame_cli.screen.drawing.panes import Key
from boardgame_cli.screen.drawing.sketch import Target, move_target
from boardgame_cli.screen.history import History
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.screen.table import TableScreen
from boardgame_cli.screen.waiting import DiceNeeded, TypedAnswers, in_thread
from boardgame_cli.table.session import Session
from boardgame_cli.table.text import move_text

Opener = Callable[[Ask], Session]
Task = Callable[[], Awaitable[None]]

GO_ON, REMATCH, QUIT = Target("go_on", "go on"), Target("rematch"), Target("quit")
PAUSE_IN_MOVES = 8  # how long a pause lasts when only bots play


class PlayScreen(TableScreen):
    KEYS = {  # noqa: RUF012
        **TableScreen.KEYS,
        **dict.fromkeys(["enter", "space"], "confirm"),
        **dict.fromkeys(["right", "down", "tab"], "point_along 1"),
        **dict.fromkeys(["left", "up", "shift+tab"], "point_along -1"),
        "escape": "unpoint",
        "h": "hint",
        "u": "undo",
        "b": "blink",
    }

    def __init__(
        self, language: Language, preferences: Preferences, opener: Opener, answers: TypedAnswers
    ) -> None:
        """`opener` gives the first session, and may ask for real dice through `answers`."""
        super().__init__(preferences)
        self.language, self.opener, self.answers = language, opener, answers
        self.sessions: list[Session] = []  # the last is still open
        self.warnings: list[Phrase] = []
        self.holder: int | None = None  # who last had the screen to themselves
        self._choice: asyncio.Future[Target] | None = None
        self._hinted: Frame | None = None

    def on_mount(self) -> None:
        self.run_instead(partial(self.start, self.opener))

    def run_instead(self, task: Task) -> None:
        """End what was going on, dropping what a bot was thinking, and run this."""
        self._choice = None
        self.run_worker(task, exclusive=True)

    def keys(self) -> list[Key]:
        say, preferences = self.session.language.say, self.preferences
        own = [Key("h", say("Hint"), "hint"), Key("u", say("Undo"), "undo")]
        return [
            *(own if self.session.people else []),
            Key("r", say("Rules"), "rules"),
            Key("l", say("Log"), "log"),
            Key("s", say("Speed: {pace}", pace=preferences.pace_name), "pace"),
            Key("b", say("Blink: on") if preferences.blinks else say("Blink: off"), "blink"),
            Key("q", say("Quit"), "quit"),
        ]

    # The course of a match

    async def start(self, opener: Opener) -> None:
        typed: list[str] = []
        while True:
            self.answers.typed.extend(typed)  # each attempt is a new match, and asks again
            try:
                self.session = opener(self.answers)
                break
            except DiceNeeded as asked:
                if (answer := await self.ask_dice(asked, None)) is None:
                    self.do_quit()
                    return
                typed.append(answer)
        self.sessions.append(self.session)
        await self.play_on()

    async def play_on(self, remark: Phrase | None = None) -> None:
        session, last_mover = self.session, None
        self.history, self.holder = History(session), None
        while True:
            self.show_warnings()
            if await self.wait_at_pauses():
                last_mover = None
            if (seat := session.next_mover()) is None:
                return await self.end(self.history.frame())
            if seat in session.people:
                await self.take_turn(seat, seat == last_mover, remark)
            elif not await self.move(seat, await self.think(seat)):
                return self.do_quit()
            last_mover, remark = seat, None

    async def take_turn(self, seat: int, moved_last: bool, remark: Phrase | None) -> None:
        session, say = self.session, self.session.language.say
        has_secrets = session.has_secrets()
        if has_secrets and seat != self.holder:
            await self.pass_device(seat)
        self.holder = seat if has_secrets else None
        position = session.turn(seat)
        if len(position.moves) == 1:
            only = position.moves[0].effect or position.moves[0].label
            words = say("{seat:name}: {move}. Click, or press Enter.", seat=seat, move=only)
        else:
            words = say("{seat:name}: click a move, or use ← → and Enter.", seat=seat)
        frame = evolve(
            self.history.frame(position),
            offers={move_target(move.move): move for move in position.moves},
            prompt=Line(f"{say(remark)} {words}" if remark else words, seat),
        )
        while not await self.move(seat, (await self.choose(frame, moved_last)).move):
            pass

    async def think(self, seat: int) -> str:
        began = monotonic()
        words = self.session.language.say("{seat:name} is playing…", seat=seat)
        self.show(evolve(self.history.frame(), prompt=Line(words, seat)))
        await self.drawn()
        move = await in_thread(self.session.thinker(seat))
        while monotonic() < began + self.preferences.seconds or not self.is_active:
            await asyncio.sleep(0.03)  # the pace can change meanwhile, and a reader holds it up
        return move

    async def move(self, seat: int, move: str) -> bool:
        """False if real dice were needed, and the player would not type them."""
        while True:
            try:
                self.session.play(seat, move)
                return True
            except DiceNeeded as asked:
                if (answer := await self.ask_dice(asked, seat)) is None:
                    return False
                self.answers.typed.append(answer)

    async def wait_at_pauses(self) -> bool:
        """Whether there was one. Everyone reads a pause, so the device is passed again after it."""
        pauses = list(self.history.pauses())
        offers = _buttons({GO_ON: self.session.language.say("Continue (Enter)")})
        for frame in pauses:
            self.holder = None
            choice = self.choose(evolve(frame, offers=offers))
            seconds = None if self.session.people else PAUSE_IN_MOVES * self.preferences.seconds
            await asyncio.wait([choice], timeout=seconds)
            choice.cancel()
        if pauses:
            self.window.layout = None
        return bool(pauses)

    async def pass_device(self, seat: int) -> None:
        say, frame, layout = self.session.language.say, self.history.frame(), self.window.layout
        words = say("Pass the device to {seat:name}.", seat=seat)
        ready = say("I am {seat:name}", seat=seat)
        cover = Column([Text(words, style="strong"), Button(ready, seat=seat, move=GO_ON.move)])
        covered, prompt = evolve(frame.position, scene=cover), say("Click, or press Enter.")
        offers = _buttons({GO_ON: ready})
        await self.choose(evolve(frame, position=covered, offers=offers, prompt=Line(prompt, seat)))
        self.window.layout = layout

    async def end(self, frame: Frame) -> None:
        say = self.session.language.say
        offers = _buttons({REMATCH: say("Rematch"), QUIT: say("Quit")})
        if frame.position.result and await self.choose(evolve(frame, offers=offers)) == REMATCH:
            self.session.close()
            self.run_instead(partial(self.start, self.session.rematch))
        else:
            self.do_quit()

    # Asking

    def choose(self, frame: Frame, asked_for: bool = False) -> "asyncio.Future[Target]":
        self._choice = asyncio.get_running_loop().create_future()
        self.show(frame, asked_for)
        return self._choice

    @property
    def is_asking(self) -> bool:
        return self._choice is not None and not self._choice.done()

    def take(self, offer: Target) -> None:
        if self._choice and self.is_asking:
            self._choice.set_result(offer)

    async def drawn(self) -> None:
        """Wait for the screen, since a thinking bot slows the drawing down."""
        done = asyncio.Event()
        self.call_after_refresh(done.set)
        await done.wait()

    async def ask_dice(self, asked: DiceNeeded, seat: int | None) -> str | None:
        from boardgame_cli.screen.dialogs import DiceQuestion

        name = "" if seat is None else self.session.language.say("{seat:name}", seat=seat)
        return await self.app.push_screen_wait(DiceQuestion(self.language, name, asked))

    def show_warnings(self) -> None:
        while self.session.warnings:
            self.warnings.append(warning := self.session.warnings.pop(0))
            self.notify(self.language.say(warning), severity="warning", timeout=12, markup=False)

    # Actions

    def do_confirm(self) -> None:
        """Of several moves none is played unseen: the first press only points at one."""
        assert self.frame
        offers = list(self.frame.offers)
        if self.pointed or len(offers) == 1:
            self.take(self.pointed or offers[0])
        else:
            self.do_point_along("1")

    def do_unpoint(self) -> None:
        self.point(None)

    def do_blink(self) -> None:
        self.preferences.blinks = not self.preferences.blinks
        self.paint()

    def do_undo(self) -> None:
        if self.session.undo():
            self.run_instead(partial(self.play_on, Phrase("Taken back.")))
        else:
            self.tell(Phrase("There is no choice of yours to take back."))

    def do_hint(self) -> None:
        frame = self.frame
        if not (frame and any(offer.action == "play" for offer in frame.offers)):
            self.tell(Phrase("A hint comes when it is your move."))
        elif self._hinted is not frame:
            self._hinted, self.pointed = frame, None
            self.tell(Phrase("Thinking of a hint…"))
            hinting: Task = partial(self.hint, frame)
            self.run_worker(hinting, group="hint", exclusive=True)

    async def hint(self, frame: Frame) -> None:
        seat = frame.prompt.seat
        assert seat is not None
        await self.drawn()
        if self.frame is frame and self.is_asking:
            target = move_target(await in_thread(self.session.thinker(seat)))
            if self.frame is frame and self.is_asking:
                # What the player has chosen meanwhile stays chosen, for Enter may be on its way.
                self.point(self.pointed or target)
                self.preferences.guard.note_change(monotonic())
                self.tell(Phrase("Hint: {move}", move=move_text(frame.offers[target])))
        self._hinted = None

    def tell(self, remark: Phrase) -> None:
        self.remark = Line(self.session.language.say(remark))
        self.paint()


def _buttons(labels: dict[Target, str]) -> dict[Target, Move]:
    return {target: Move(target.move, label, "") for target, label in labels.items()}
