"""A match at the full-screen table, from its first sight to the rematch."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from time import monotonic

from attrs import evolve

from boardgame import Engine, Language, Phrase
from boardgame.scene import Button, Column, Text
from boardgame_cli.screen.drawing.panes import Key
from boardgame_cli.screen.drawing.sight import Line, Offer, Sight
from boardgame_cli.screen.drawing.sketch import Target, playing
from boardgame_cli.screen.habits import Habits
from boardgame_cli.screen.story import Story
from boardgame_cli.screen.table import Table
from boardgame_cli.screen.waiting import Answers, Unanswered, in_thread
from boardgame_cli.table.sitting import Sitting, Wishes

Course = Callable[[], Awaitable[None]]

GO_ON, REMATCH, QUIT = Target("go_on", "go on"), Target("rematch"), Target("quit")
STOP_IN_MOVES = 8  # how long a stop lasts when only bots play


class Playing(Table):
    KEYS = {  # noqa: RUF012
        **Table.KEYS,
        **dict.fromkeys(["enter", "space"], "confirm"),
        **dict.fromkeys(["right", "down", "tab"], "next"),
        **dict.fromkeys(["left", "up", "shift+tab"], "previous"),
        "escape": "let_go",
        "h": "hint",
        "u": "undo",
        "b": "blink",
    }

    def __init__(self, engine: Engine, language: Language, habits: Habits, wishes: Wishes) -> None:
        """It starts the match of the wishes, unless it is first given one to `sit` at."""
        super().__init__(habits)
        self.engine, self.language, self.wishes = engine, language, wishes
        self.sittings: list[Sitting] = []  # the last is still open
        self.answers = Answers()
        self.warnings: list[Phrase] = []
        self.viewer: int | None = None
        self.holder: int | None = None  # who last had the screen to themselves
        self._choice: asyncio.Future[Target] | None = None
        self._hinted: Sight | None = None

    def on_mount(self) -> None:
        self.set_course(self.play_on if self.sittings else self.start)

    def set_course(self, course: Course) -> None:
        """What was going on ends here, and what a bot was thinking is dropped."""
        self._choice = None
        self.run_worker(course, exclusive=True)

    def sit(self, sitting: Sitting) -> None:
        self.sittings.append(sitting)
        self.sitting, self.story, self.holder = sitting, Story(sitting), None

    def keys(self) -> list[Key]:
        say, habits = self.sitting.language.say, self.habits
        own = [Key("h", say("Hint"), "hint"), Key("u", say("Undo"), "undo")]
        return [
            *(own if self.sitting.people else []),
            Key("r", say("Rules"), "rules"),
            Key("l", say("Log"), "log"),
            Key("s", say("Speed: {pace}", pace=habits.pace_name), "pace"),
            Key("b", say("Blink: on") if habits.blinks else say("Blink: off"), "blink"),
            Key("q", say("Quit"), "quit"),
        ]

    def whole_log(self) -> list[Line]:
        return self.story.log(self.viewer)

    # The course of a match

    async def start(self) -> None:
        typed: list[str] = []
        while True:
            self.answers.typed.extend(typed)  # each attempt is a new match, and asks again
            try:
                self.sit(Sitting.start(self.engine, self.language, self.wishes, self.answers))
                break
            except Unanswered as asked:
                if (answer := await self.ask_dice(asked, None)) is None:
                    self.do_quit()
                    return
                typed.append(answer)
        await self.play_on()

    async def play_on(self, remark: Phrase | None = None) -> None:
        sitting, match = self.sitting, self.sitting.match
        unattended, last_mover = 0, None
        while True:
            self.warn_if_unsaved()
            if await self.wait_at_stops():
                last_mover = None
            if match.over:
                return await self.end(self.look(sitting.viewer()))
            seat = sitting.mover
            if seat in sitting.people:
                unattended = 0
                await self.take_turn(seat, seat == last_mover, remark)
            elif (unattended := unattended + 1) > self.wishes.max_moves:
                self.warnings.append(sitting.capped(self.wishes.max_moves))
                return self.do_quit()
            elif not await self.move(seat, await self.think(seat)):
                return self.do_quit()
            last_mover, remark = seat, None

    async def take_turn(self, seat: int, moved_last: bool, remark: Phrase | None) -> None:
        sitting, say = self.sitting, self.sitting.language.say
        if seat != self.holder and sitting.has_secrets():
            await self.pass_device(seat)
        self.holder = seat
        offers = {playing(move): self.offer(seat, move) for move in sitting.match.moves(seat)}
        if len(offers) == 1:
            (only,) = offers.values()
            words = say("{seat:name}: {move}. Click, or press Enter.", seat=seat, move=only.effect)
        else:
            words = say("{seat:name}: click a move, or use ← → and Enter.", seat=seat)
        words = f"{say(remark)} {words}" if remark else words
        sight = evolve(self.look(sitting.viewer(seat)), offers=offers, prompt=Line(words, seat))
        while not await self.move(seat, (await self.choose(sight, moved_last)).move):
            pass

    async def think(self, seat: int) -> str:
        sitting, began = self.sitting, monotonic()
        words = sitting.language.say("{seat:name} is playing…", seat=seat)
        self.show(evolve(self.look(sitting.viewer()), prompt=Line(words, seat)))
        await self.drawn()
        move = await in_thread(sitting.thinker(seat))
        while monotonic() < began + self.habits.seconds or not self.is_active:
            await asyncio.sleep(0.03)  # the pace can change meanwhile, and a reader holds it up
        return move

    async def move(self, seat: int, move: str) -> bool:
        """False if real dice were needed, and the player would not type them."""
        while True:
            try:
                self.sitting.play(seat, move)
                return True
            except Unanswered as asked:
                if (answer := await self.ask_dice(asked, seat)) is None:
                    return False
                self.answers.typed.append(answer)

    async def wait_at_stops(self) -> bool:
        """Whether there was one. Everyone reads a stop, so the device is passed again after it."""
        stops = list(self.story.stops(self.sitting.viewer()))
        offers = {GO_ON: Offer(self.sitting.language.say("Continue (Enter)"))}
        for sight in stops:
            self.holder, self.viewer = None, self.sitting.viewer()
            choice = self.choose(evolve(sight, offers=offers))
            seconds = None if self.sitting.people else STOP_IN_MOVES * self.habits.seconds
            await asyncio.wait([choice], timeout=seconds)
            choice.cancel()
        if stops:
            self.window.plan = None
        return bool(stops)

    async def pass_device(self, seat: int) -> None:
        say = self.sitting.language.say
        words = say("Pass the device to {seat:name}.", seat=seat)
        ready = say("I am {seat:name}", seat=seat)
        cover = Column([Text(words, style="strong"), Button(ready, seat=seat, move=GO_ON.move)])
        offers, prompt = {GO_ON: Offer(ready)}, Line(say("Click, or press Enter."), seat)
        plan = self.window.plan
        await self.choose(evolve(self.look(None), scene=cover, offers=offers, prompt=prompt))
        self.window.plan = plan

    async def end(self, sight: Sight) -> None:
        say = self.sitting.language.say
        offers = {REMATCH: Offer(say("Rematch")), QUIT: Offer(say("Quit"))}
        if await self.choose(evolve(sight, offers=offers)) == QUIT:
            self.do_quit()
        else:
            self.wishes = self.sitting.rematch(self.wishes.max_moves)
            self.sitting.close()
            self.set_course(self.start)

    # Asking

    def look(self, viewer: int | None) -> Sight:
        self.viewer = viewer
        return self.story.sight(viewer)

    def offer(self, seat: int, move: str) -> Offer:
        language, effect = self.sitting.language, self.sitting.match.describe(seat, move)
        return Offer(language.move(move), language.say(effect) if effect else language.move(move))

    def choose(self, sight: Sight, asked_for: bool = False) -> "asyncio.Future[Target]":
        self._choice = asyncio.get_running_loop().create_future()
        self.show(sight, asked_for)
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

    async def ask_dice(self, asked: Unanswered, seat: int | None) -> str | None:
        from boardgame_cli.screen.dialogs import DiceQuestion

        name = "" if seat is None else self.sitting.names[seat]
        return await self.app.push_screen_wait(DiceQuestion(self.language, name, asked))

    def warn_if_unsaved(self) -> None:
        if warning := self.sitting.take_warning():
            self.warnings.append(warning)
            self.notify(self.language.say(warning), severity="warning", timeout=12, markup=False)

    # Actions

    def do_confirm(self) -> None:
        """Of several moves none is played unseen: the first press only points at one."""
        assert self.sight
        offers = list(self.sight.offers)
        if self.pointed or len(offers) == 1:
            self.take(self.pointed or offers[0])
        else:
            self.point_along(1)

    def do_next(self) -> None:
        self.point_along(1)

    def do_previous(self) -> None:
        self.point_along(-1)

    def do_let_go(self) -> None:
        self.point(None)

    def do_blink(self) -> None:
        self.habits.blinks = not self.habits.blinks
        self.paint()

    def do_undo(self) -> None:
        if self.sitting.undo():
            self.story, self.holder = Story(self.sitting), None
            self.set_course(partial(self.play_on, Phrase("Taken back.")))
        else:
            self.tell(Phrase("There is no choice of yours to take back."))

    def do_hint(self) -> None:
        sight = self.sight
        if not (sight and any(offer.action == "play" for offer in sight.offers)):
            self.tell(Phrase("A hint comes when it is your move."))
        elif self._hinted is not sight:
            self._hinted, self.pointed = sight, None
            self.tell(Phrase("Thinking of a hint…"))
            hinting: Course = partial(self.hint, sight)
            self.run_worker(hinting, group="hint", exclusive=True)

    async def hint(self, sight: Sight) -> None:
        seat = sight.prompt.seat
        assert seat is not None
        await self.drawn()
        if self.sight is sight and seat in self.sitting.match.active:
            target = playing(await in_thread(self.sitting.thinker(seat)))
            if self.sight is sight and self.is_asking:
                # What the player has chosen meanwhile stays chosen, for Enter may be on its way.
                self.point(self.pointed or target)
                self.habits.guard.surprise(monotonic())
                self.tell(Phrase("Hint: {move}", move=self.sitting.label(seat, target.move)))
        self._hinted = None

    def tell(self, remark: Phrase) -> None:
        self.remark = Line(self.sitting.language.say(remark))
        self.paint()
