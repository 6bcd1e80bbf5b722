"""The tables in memory. Each has a thread of its own, so a slow game holds up no other."""

import asyncio
import ctypes
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from boardgame import BoardgameError, Engine, SaveError
from boardgame_web.limits import Limits, Refusal
from boardgame_web.tables.bots import Bots
from boardgame_web.tables.store import Store
from boardgame_web.tables.table import Question, Table
from boardgame_web.tables.visitor import Visitor

Job = Callable[[Table], None]


class Hall:
    """Used from the event loop alone."""

    def __init__(self, engine: Engine, store: Store, limits: Limits) -> None:
        self.engine, self.store, self.limits = engine, store, limits
        self.bots = Bots(limits.bot_thought)
        self.rooms: dict[str, Room] = {}

    def enter(self, code: str, visitor: Visitor) -> "Room":
        if code not in self.rooms:
            self.store.check(code)
            if len(self.rooms) >= self.limits.open_tables:
                raise Refusal(
                    "This server is at its limit of {most:,} tables. Try again later.",
                    most=self.limits.open_tables,
                ).because(503)
            self.rooms[code] = Room(self, code)
        room = self.rooms[code]
        if len(room.visitors) >= self.limits.connections_a_table:
            raise Refusal(
                "This table is at its limit of {most:,} visitors. Try again later.",
                most=self.limits.connections_a_table,
            ).because(503)
        room.visitors.add(visitor)
        room.post(lambda table: table.arrive(visitor))
        return room

    def sweep(self) -> None:
        """Let idle tables go, and stop those whose game does not answer."""
        now = time.monotonic()
        for room in list(self.rooms.values()):
            if (since := room.busy_since) and now - since > self.limits.game_call:
                room.interrupt()
            elif not (room.visitors or since) and now - room.last_left > self.limits.idle:
                room.close()

    def close(self) -> None:
        for room in list(self.rooms.values()):
            room.close()


class Room:
    """A table's thread, and the way to it from the event loop."""

    def __init__(self, hall: Hall, code: str) -> None:
        self.hall, self.code = hall, code
        self.visitors: set[Visitor] = set()
        self.last_left = time.monotonic()
        self.busy_since: float | None = self.last_left
        self._closed = False
        self._table: Table | None = None
        self._loop = asyncio.get_running_loop()
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._thoughts: set[asyncio.Task[None]] = set()
        self._thread = Thread(target=self._work, name=f"table {code}", daemon=True)
        self._thread.start()

    # On the event loop

    def post(self, job: Job) -> None:
        self._jobs.put(job)

    def leave(self, visitor: Visitor) -> None:
        self.visitors.discard(visitor)
        self.last_left = time.monotonic()
        self.post(lambda table: table.depart(visitor))

    def close(self) -> None:
        """The next visitor gets a new room, with the table as it is on disk."""
        if not self._closed:
            self._closed = True
            del self.hall.rooms[self.code]
            self._jobs.put(None)
            for thought in self._thoughts:
                thought.cancel()
            if self._table:
                self._table.close()

    def interrupt(self) -> None:
        self._stop(TimeoutError(f"the game took over {self.hall.limits.game_call} seconds"))
        # Python has no other way to end an endless loop in a thread.
        thread = ctypes.c_ulong(self._thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(SystemExit))

    def _stop(self, error: BaseException) -> None:
        """The cause goes to the host alone: it may hold a path, or a seat's secrets."""
        if self._closed:
            return
        self.close()
        plain = isinstance(error, BoardgameError) or not error.__traceback__
        logging.getLogger(__name__).error(
            "Table %s stopped: %s", self.code, error, exc_info=None if plain else error
        )
        if isinstance(error, SaveError):
            why = Refusal("The server cannot read or save this table. Tell whoever runs it.")
        else:
            why = Refusal("The game or a bot failed. Whoever runs the server can see why.")
        for visitor in self.visitors:
            visitor.dismiss(why.because(500))

    def _think(self, question: Question) -> None:
        if not self._closed:
            thought = asyncio.create_task(self._await_bot(question))
            self._thoughts.add(thought)
            thought.add_done_callback(self._thoughts.discard)

    async def _await_bot(self, question: Question) -> None:
        try:
            move = await self.hall.bots.think(question)
        except Exception as error:
            self._stop(RuntimeError(str(error) or f'the bot "{question.kind}" gave no move'))
        else:
            self.post(lambda table: table.answer(question, move))

    # On the table's thread

    def _work(self) -> None:
        hall, table = self.hall, None
        try:
            table = self._table = Table(self.code, hall.engine, hall.store, hall.limits, self._ask)
            while (job := self._next_job(table)) and not self._closed:
                self.busy_since = time.monotonic()
                job(table)
                mail, table.mail = table.mail, []
                self._on_loop(_deliver, mail)
        except BaseException as error:
            self._on_loop(self._stop, error)
        finally:
            if table:
                table.close()

    def _next_job(self, table: Table) -> Job | None:
        due = table.next_due()
        self.busy_since = None
        try:
            return self._jobs.get(timeout=None if due is None else max(0, due - time.monotonic()))
        except Empty:
            return Table.tick

    def _ask(self, question: Question) -> None:
        self._on_loop(self._think, question)

    def _on_loop(self, function: Callable[[Any], None], argument: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(function, argument)


def _deliver(mail: list[tuple[Visitor, str]]) -> None:
    for visitor, text in mail:
        visitor.deliver(text)
