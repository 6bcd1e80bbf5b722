"""Serves one page's WebSocket. It limits what comes in, and queues what goes out."""

import asyncio
from contextlib import suppress
from functools import partial

from starlette.websockets import WebSocket, WebSocketDisconnect

from boardgame_web.limits import RateLimit, Refusal
from boardgame_web.serving.sockets import Sockets
from boardgame_web.serving.words import language_of
from boardgame_web.tables import events, messages
from boardgame_web.tables.threads import OpenTables, TableThread
from boardgame_web.tables.visitor import Visitor

_CLOSING_SECONDS = 2  # for a refusal to be sent


class Connection:
    def __init__(self, socket: WebSocket, tables: OpenTables, sockets: Sockets) -> None:
        self.sockets = sockets
        self.socket, self.tables, self.limits = socket, tables, tables.limits
        self.language = language_of(socket)
        self.rate = RateLimit(self.limits.messages_at_once, self.limits.messages_a_second)
        self.outbox: asyncio.Queue[str | None] = asyncio.Queue()
        self.unsent = 0
        self.ended: asyncio.Future[Refusal | None] = asyncio.get_running_loop().create_future()

    async def serve(self, code: str, link: str, network: str, kept_token: str) -> None:
        """Serve the page until it goes. `kept_token` is the cookie's, for a page that has none."""
        reading = asyncio.create_task(self._read(code, link, network, kept_token))
        writing = asyncio.create_task(self._write())
        try:
            if refusal := await self.ended:
                reading.cancel()
                text = self.language.say(refusal)
                self.outbox.put_nowait(messages.write("closed", text=text, status=refusal.status))
                self.outbox.put_nowait(None)
                await asyncio.wait([writing], timeout=_CLOSING_SECONDS)
        finally:
            reading.cancel()
            writing.cancel()

    def end(self, refusal: Refusal | None = None) -> None:
        if not self.ended.done():
            self.ended.set_result(refusal)

    def deliver(self, text: str) -> None:
        if self.unsent > self.limits.unsent_bytes:
            self.end(Refusal("Your connection is too slow to keep up.", 503))
        elif not self.ended.done():
            self.unsent += len(text)
            self.outbox.put_nowait(text)

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # the page has gone
            while (text := await self.outbox.get()) is not None:
                await self.socket.send_text(text)
                self.unsent -= len(text)
            await self.socket.close(1008)

    async def _read(self, code: str, link: str, network: str, kept_token: str) -> None:
        try:
            token = await self._token() or kept_token
            visitor = Visitor(self.language, token, link, self.deliver, self.end, network)
            thread = await self.tables.enter(code, visitor)
            self.sockets.keep(self.socket.scope["client"])
            await self._forward(visitor, thread)
        except Refusal as refusal:
            self.end(refusal)
        except WebSocketDisconnect:
            pass
        finally:
            self.end()

    async def _forward(self, visitor: Visitor, thread: TableThread) -> None:
        try:
            while message := await self._next():
                if message["type"] == "ping":
                    self.deliver(messages.write("pong"))
                else:
                    thread.post(partial(events.receive, visitor=visitor, message=message))
        finally:
            thread.leave(visitor)

    async def _token(self) -> str:
        with suppress(TimeoutError):
            async with asyncio.timeout(self.limits.hello):
                if (hello := await self._next())["type"] == "hello":
                    return hello["token"] or ""
        raise messages.unreadable()

    async def _next(self) -> messages.Message:
        event = await self.socket.receive()
        if event["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if not self.rate.take():
            raise Refusal(
                "That is over the limit of {most:,} messages a second. Slow down.",
                status=429,
                most=self.limits.messages_a_second,
            )
        return messages.read(event.get("text") or "")
