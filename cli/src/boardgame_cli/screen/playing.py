"""A match at the full-screen table, from its start to the rematch."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic

from attrs import evolve

from boardgame.languages.language import Language
from boardgame.scene import Button, Column, Text
from boardgame.words import Phrase
from boardgame_cli.parts import Ask
from boardgame_cli.screen.asking import LEAVE, AskingScreen
from boardgame_cli.screen.choosing import Choosing
from boardgame_cli.screen.drawing.frame import Frame, Line, Offer
from boardgame_cli.screen.drawing.panes import Key
from boardgame_cli.screen.drawing.sketch import Target
from boardgame_cli.screen.history import History
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.screen.waiting import DiceNeeded, TypedAnswers, in_thread
from boardgame_cli.table import switches
from boardgame_cli.table.session import Session

Opener = Callable[[Ask], Session]
Task = Callable[[], Awaitable[None]]

GO_ON, QUIT = Target("go_on", "go on"), Target("quit")
REMATCH, REVIEW = Target("rematch"), Target("review")
PAUSE_IN_MOVES = 8  # when only bots play, a pause lasts as long as this many moves


class PlayScreen(AskingScreen):
    KEYS = {  # noqa: RUF012
        **AskingScreen.KEYS,
        "x": "leave",
        "h": "hint",
        "u": "undo",
        "b": "blink",
        "o": "options",
        "w": "save",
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
        self._hinted: Choosing | None = None
        self._last_moved = monotonic()  # when a person last moved

    def on_mount(self) -> None:
        self.run_instead(partial(self.start, self.opener))

    def run_instead(self, task: Task) -> None:
        """Cancel the running task, and any bot's unfinished move, and run this task."""
        self._choice = self.choosing = None
        self.run_worker(task, exclusive=True)

    def keys(self) -> list[Key]:
        say, preferences = self.session.language.say, self.preferences
        own = [Key("h", say("Hint"), "hint"), Key("u", say("Undo"), "undo")]
        return [
            *([Key("w", say("NOT SAVED: retry"), "save")] if self.session.file.trouble else []),
            *(own if self.session.people else []),
            Key("r", say("Rules"), "rules"),
            Key("l", say("Log"), "log"),
            Key("s", say("Speed: {pace}", pace=preferences.pace_name), "pace"),
            Key("o", say("Options"), "options"),
            *([Key("x", say("Leave"), "leave")] if self.session.people else []),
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
            elif not await self.try_move(seat, partial(session.play, seat, await self.think(seat))):
                return self.do_quit()
            last_mover, remark = seat, None

    async def take_turn(self, seat: int, moved_last: bool, remark: Phrase | None) -> None:
        session = self.session
        has_secrets = session.has_secrets()
        if has_secrets and seat != self.holder:
            await self.pass_device(seat)
        self.holder = seat if has_secrets else None
        frame = self.history.frame(session.turn(seat))
        if not remark and await self.play_sole_move(seat, frame):
            return
        self.announce_turn()
        while True:
            self.choosing = Choosing(
                frame, seat, session.language, partial(session.described, seat)
            )
            first = self.choosing.frame()
            choice = self.choose(first, moved_last or bool(remark))
            if remark:
                self.tell(Phrase("{remark} {prompt}", remark=remark, prompt=first.prompt.text))
            target, self.choosing = await choice, None
            self.app.title, self._last_moved = session.title, monotonic()
            if target != LEAVE or await self.confirms_leaving(frame, seat):
                leave = partial(session.host.leave, seat)
                play = partial(session.play, seat, target.move)
                if await self.try_move(seat, leave if target == LEAVE else play):
                    return

    async def play_sole_move(self, seat: int, frame: Frame) -> bool:
        """Play a person's only move for them if they have that on. Return whether it was played."""
        if not (move := switches.sole_move(frame.position, self.preferences.memory)):
            return False
        self.show_playing(seat, frame)
        await asyncio.sleep(switches.pause_before(frame.position, self.preferences.seconds))
        while not self.is_active:
            await asyncio.sleep(0.03)
        is_wanted = switches.sole_move(frame.position, self.preferences.memory)
        return bool(is_wanted) and await self.try_move(seat, partial(self.session.play, seat, move))

    def announce_turn(self) -> None:
        self.app.title = f"● {self.language.say('Your turn')} · {self.session.title}"
        has_waited = monotonic() - self._last_moved > switches.LONG_WAIT
        if (has_waited or not self.app.app_focus) and switches.BELL.is_on(self.preferences.memory):
            self.app.bell()

    def show_playing(self, seat: int, frame: Frame) -> None:
        words = self.session.language.say("{seat:name} is playing…", seat=seat)
        self.show(evolve(frame, prompt=Line(words, seat)))

    async def confirms_leaving(self, frame: Frame, seat: int) -> bool:
        say = self.session.language.say
        question = Line(self.session.host.leaving_question(seat, self.session.language), seat)
        offers = _buttons({GO_ON: say("Stay"), LEAVE: say("Leave")})
        return await self.choose(evolve(frame, offers=offers, prompt=question)) == LEAVE

    async def think(self, seat: int) -> str:
        began = monotonic()
        self.show_playing(seat, frame := self.history.frame())
        await self.drawn()
        paces = switches.paces_to_read(frame.position)
        move = await in_thread(self.session.host.thinker(seat))
        while monotonic() < began + paces * self.preferences.seconds or not self.is_active:
            await asyncio.sleep(0.03)  # the pace can change meanwhile, and a dialog halts play
        return move

    async def try_move(self, seat: int, move: Callable[[], None]) -> bool:
        """Make a move. Return False if it needs real dice, and the player will not type them."""
        while True:
            try:
                move()
                return True
            except DiceNeeded as asked:
                if (answer := await self.ask_dice(asked, seat)) is None:
                    return False
                self.answers.typed.append(answer)

    async def wait_at_pauses(self) -> bool:
        """Stop at each new pause, and return whether there was one. All may read a pause."""
        pauses = list(self.history.pauses())
        offers = _buttons({GO_ON: self.session.language.say("Continue (Enter)")})
        for frame in pauses:
            self.holder = None
            choice = self.choose(evolve(frame, offers=offers))
            seconds = None if self.session.people else PAUSE_IN_MOVES * self.preferences.seconds
            await asyncio.wait([choice], timeout=seconds)
            choice.cancel()
            self._last_moved = monotonic()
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
        if opener := frame.position.result and await self.what_next(frame):
            self.session.close()
            self.run_instead(partial(self.start, opener))
        else:
            self.do_quit()

    async def what_next(self, frame: Frame) -> Opener | None:
        """Offer a rematch or a review. Return what opens the next match, or `None` to quit."""
        say = self.session.language.say
        offers = _buttons({REMATCH: say("Rematch"), REVIEW: say("Review"), QUIT: say("Quit")})
        reviewing, choice = None, self.choose(evolve(frame, offers=offers))
        while await choice == REVIEW:
            from boardgame_cli.screen.review import ReviewScreen
            from boardgame_cli.table.reviewing import Reviewing, ReviewOptions

            reviewing = reviewing or Reviewing(self.session, ReviewOptions())
            if chosen := await self.app.push_screen_wait(ReviewScreen(reviewing, self.preferences)):
                return partial(self.session.branch, *chosen)
            choice = self.choose(evolve(frame, offers=offers))
            self.point(REVIEW)
        return self.session.rematch if choice.result() == REMATCH else None

    async def drawn(self) -> None:
        """Wait until the screen is drawn, since a thinking bot would slow the drawing down."""
        done = asyncio.Event()
        self.call_after_refresh(done.set)
        await done.wait()

    async def ask_dice(self, asked: DiceNeeded, seat: int | None) -> str | None:
        from boardgame_cli.screen.dialogs import Question

        words = " ".join(map(self.language.say, filter(None, [asked.complaint, asked.question])))
        if seat is not None:
            words = self.session.language.say("{seat:name}: {words}", seat=seat, words=words)
        return await self.app.push_screen_wait(Question(self.language, words))

    def show_warnings(self) -> None:
        while self.session.warnings:
            self.warnings.append(warning := self.session.warnings.pop(0))
            self.notify(self.language.say(warning), severity="warning", timeout=12, markup=False)

    # Actions

    def do_leave(self) -> None:
        if self.choosing:
            self.take(LEAVE)
        else:
            self.tell(Phrase("You can leave when it is your move."))

    def do_save(self) -> None:
        self.session.file.flush()
        self.show_warnings()
        if trouble := self.session.file.trouble:
            self.tell(trouble)
        self.paint()

    def do_blink(self) -> None:
        self.preferences.turn_blinking()
        self.paint()

    def do_options(self) -> None:
        from boardgame_cli.screen.options import Options

        self.app.push_screen(Options(self.language, self.preferences))

    def do_undo(self) -> None:
        if self.session.undo():
            self.run_instead(partial(self.play_on, Phrase("Taken back.")))
        else:
            self.tell(Phrase("There is no choice of yours to take back."))

    def do_hint(self) -> None:
        if not self.choosing:
            self.tell(Phrase("A hint comes when it is your move."))
        elif self._hinted is not self.choosing:
            self._hinted, self.pointed = self.choosing, None
            self.tell(Phrase("Thinking of a hint…"))
            hinting: Task = partial(self.hint, self.choosing)
            self.run_worker(hinting, group="hint", exclusive=True)

    def do_light(self, number: str) -> None:
        """Show one of a hint's moves on the table."""
        if self.choosing and self.choosing.hint and self.is_asking:
            target = self.choosing.light(self.choosing.hint.moves[int(number)].move)
            self.show_draft(None)
            self.point(target or self.pointed)

    async def hint(self, choosing: Choosing) -> None:
        draft = choosing.draft
        await self.drawn()
        if self.choosing is choosing and self.is_asking:
            hint = await in_thread(self.session.host.hinter(choosing.seat, self.session.language))
            if self.choosing is choosing and self.is_asking:
                choosing.hint = hint
                self.preferences.guard.note_change(monotonic())
                # Keep what the player chose meanwhile, since they may be about to press Enter.
                if choosing.draft is draft and not self.pointed:
                    self.do_light("0")
                else:
                    self.frame = choosing.frame()
                    self.point(self.pointed)
        self._hinted = None


def _buttons(labels: dict[Target, str]) -> dict[Target, Offer]:
    return {target: Offer(target.move, label) for target, label in labels.items()}
