"""Runs each open table on a thread of its own, so that a slow game holds up no other."""

import asyncio
import gc
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any
from weakref import WeakValueDictionary

from boardgame import Engine, Language, Phrase, SaveError
from boardgame.hosting import explain
from boardgame.workers import interrupt
from boardgame_web.limits import (
    ADDRESS_VISITORS,
    SERVER_TABLES,
    SERVER_VISITORS,
    TABLE_VISITORS,
    Limits,
    Refusal,
    cannot_save,
    check_room,
)
from boardgame_web.tables import events
from boardgame_web.tables.bots import BotRequest, Bots, HintRequest
from boardgame_web.tables.lanes import BotFailed, BotTooSlow
from boardgame_web.tables.store import Store
from boardgame_web.tables.table import HostedTable
from boardgame_web.tables.visitor import Visitor

Action = Callable[[HostedTable], None]


class OpenTables:
    """Keeps a thread for each table that has visitors. Only the event loop calls it."""

    def __init__(self, engine: Engine, store: Store, limits: Limits) -> None:
        self.engine, self.store, self.limits = engine, store, limits
        self.bots = Bots(engine, limits)
        self.threads: dict[str, TableThread] = {}
        self.closing: WeakValueDictionary[str, Thread] = WeakValueDictionary()  # their records
        self.visitors = 0
        self.ended = 0  # the threads that have ended since garbage was last collected

    async def enter(self, code: str, visitor: Visitor) -> "TableThread":
        if code not in self.threads:
            await asyncio.to_thread(self.store.check, code)
        try:
            self._check_room(code, visitor)
        except Refusal as refusal:
            # Whoever holds a seat gets in all the same, and their older pages go.
            if not await asyncio.to_thread(self._holds_seat, code, visitor.token):
                raise
            for page in [one for one in self._visitors_at(code) if one.token == visitor.token][:-1]:
                page.dismiss(refusal)
        if code not in self.threads:
            check_room(len(self.threads), self.limits.open_tables, SERVER_TABLES)
            self.threads[code] = TableThread(self, code)
        thread = self.threads[code]
        thread.visitors.append(visitor)
        self.visitors += 1
        thread.post(lambda table: events.arrive(table, visitor))
        return thread

    def _visitors_at(self, code: str) -> list[Visitor]:
        return self.threads[code].visitors if code in self.threads else []

    def _check_room(self, code: str, visitor: Visitor) -> None:
        check_room(self.visitors, self.limits.connections, SERVER_VISITORS)
        check_room(len(self._visitors_at(code)), self.limits.connections_a_table, TABLE_VISITORS)
        if visitor.network:
            networks = [one.network for thread in self.threads.values() for one in thread.visitors]
            most = self.limits.connections_an_address
            check_room(networks.count(visitor.network), most, ADDRESS_VISITORS, 429)

    def _holds_seat(self, code: str, token: str) -> bool:
        with suppress(SaveError):
            return bool(token) and self.store.read(code).seat_of(token) is not None
        return False

    def sweep(self) -> None:
        """Close idle tables, and stop those whose game does not answer."""
        if self.ended > len(self.threads):  # so a long collection frees more tables than it stops
            self.ended = 0
            gc.collect()
        now = time.monotonic()
        for thread in list(self.threads.values()):
            if (since := thread.busy_since) and now - since > self.limits.game_call:
                thread.interrupt()
            elif not (thread.visitors or since) and now - thread.last_left > self.limits.idle:
                thread.close()

    async def close(self) -> None:
        thinking = [task for thread in self.threads.values() for task in thread.bot_tasks]
        for thread in list(self.threads.values()):
            thread.close()
        await asyncio.gather(*thinking, return_exceptions=True)
        self.bots.close()


class TableThread:
    """Runs one table on a thread, and passes it work from the event loop."""

    def __init__(self, tables: OpenTables, code: str) -> None:
        self.tables, self.code = tables, code
        self.visitors: list[Visitor] = []
        self.last_left = time.monotonic()
        self.busy_since: float | None = self.last_left
        self._closed = False
        self._table: HostedTable | None = None
        self._loop = asyncio.get_running_loop()
        self._actions: SimpleQueue[Action | None] = SimpleQueue()
        self.bot_tasks: set[asyncio.Task[None]] = set()
        self._thread = Thread(target=self._work, name=f"table {code}", daemon=True)
        self._thread.start()

    # On the event loop

    def post(self, action: Action) -> None:
        self._actions.put(action)

    def leave(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        self.tables.visitors -= 1
        self.last_left = time.monotonic()
        self.post(lambda table: events.depart(table, visitor))

    def close(self) -> None:
        """End the thread. The next visitor gets a new one, with the table as it is on disk."""
        if not self._closed:
            self._closed = True
            del self.tables.threads[self.code]
            self._actions.put(None)
            for task in self.bot_tasks:
                task.cancel()
            if table := self._table:  # its own thread may be stuck, and the disk may be slow
                closing = self.tables.closing[self.code] = Thread(target=table.close)
                closing.start()
            self._table = None

    def interrupt(self) -> None:
        self._stop(TimeoutError(f"the game took over {self.tables.limits.game_call} seconds"))
        interrupt(self._thread.ident or 0)

    def _stop(self, error: BaseException) -> None:
        """Close after a failure. The cause may hold a secret, so it goes only to the log."""
        if self._closed:
            return
        is_disk = isinstance(error, SaveError)
        cause = str(error) if is_disk else explain(error, self.tables.engine, Language())
        plain = cause or isinstance(error, BotFailed) or not error.__traceback__
        logging.getLogger(__name__).error(
            "Table %s stopped: %s", self.code, cause or error, exc_info=None if plain else error
        )
        why = Refusal("The game or a bot failed. Whoever runs the server can see why.", 500)
        if is_disk:
            why = cannot_save()
        elif isinstance(error, BotTooSlow):
            why = Refusal("A bot thought for too long. Whoever runs the server can see more.", 500)
        self._dismiss_all(why)

    def _dismiss_all(self, why: Refusal) -> None:
        self.close()
        for visitor in self.visitors:
            visitor.dismiss(why)

    def _count_ended(self, count: int) -> None:
        self.tables.ended += count

    def _ask_bot(self, request: BotRequest | HintRequest) -> None:
        if not self._closed:
            task = asyncio.create_task(
                self._await_hint(request)
                if isinstance(request, HintRequest)
                else self._await_bot(request)
            )
            self.bot_tasks.add(task)
            task.add_done_callback(self.bot_tasks.discard)

    async def _await_bot(self, request: BotRequest) -> None:
        try:
            move = await self.tables.bots.think(request, self._tell_fault)
        except Exception as error:
            self._stop(error)
        else:
            self.post(lambda table: events.bot_moved(table, request, move))

    def _tell_fault(self, fault: Phrase) -> None:
        self.post(lambda table: table.say(table.room.visitors, "notice", fault))

    async def _await_hint(self, request: HintRequest) -> None:
        """Get a hint for the table. If that fails, the table goes on without one."""
        hint = None
        try:
            hint = await self.tables.bots.hint(request)
        except BotFailed as error:
            logging.getLogger(__name__).error("A hint at table %s failed: %s", self.code, error)
        self.post(lambda table: events.hint_found(table, request, hint))

    # On the table's thread

    def _work(self) -> None:
        table = None
        try:
            if closing := self.tables.closing.get(self.code):
                closing.join()
            engine, store, limits = self.tables.engine, self.tables.store, self.tables.limits
            ask_bot = partial(self._on_loop, self._ask_bot)
            table = self._table = HostedTable(self.code, engine, store, limits, ask_bot)
            while (action := self._next_action(table)) and not self._closed:
                self.busy_since = time.monotonic()
                action(table)
                self._on_loop(_deliver, table.room.take_outbox())
                if table.is_deleted:
                    self._on_loop(self._dismiss_all, Refusal("This table has been deleted.", 404))
                    break
        except BaseException as error:
            self._on_loop(self._stop, error)
        finally:
            if table:
                table.close()
            table = action = None
            self._on_loop(self._count_ended, 1)

    def _next_action(self, table: HostedTable) -> Action | None:
        due, now = table.next_due(), time.monotonic()
        self.busy_since = None
        try:
            return self._actions.get(timeout=None if due is None else max(0, due - now))
        except Empty:
            return events.tick

    def _on_loop(self, function: Callable[[Any], None], argument: object) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(function, argument)


def _deliver(outbox: list[tuple[Visitor, str]]) -> None:
    for visitor, text in outbox:
        visitor.deliver(text)
