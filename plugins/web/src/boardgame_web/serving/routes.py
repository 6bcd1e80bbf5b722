"""Every route. docs/hosting.md lists them."""

import asyncio
import io
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import reduce
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp
from starlette.websockets import WebSocket

from boardgame import BoardgameError, InputError, Language, Phrase
from boardgame_web.limits import DAY, Allowance, Refusal
from boardgame_web.serving.addresses import Address
from boardgame_web.serving.connection import Connection
from boardgame_web.serving.guard import Guard
from boardgame_web.serving.words import language_of, page_words
from boardgame_web.tables import lobby, messages
from boardgame_web.tables.hall import Hall

PAGE = Path(__file__).parent.parent / "page"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_SWEEP = 0.25  # seconds


class Site:
    def __init__(self, hall: Hall, address: Address) -> None:
        self.hall, self.address = hall, address
        self.engine, self.store, self.limits = hall.engine, hall.store, hall.limits
        self.new_tables = Allowance(self.limits.new_tables_at_once, self.limits.new_tables_a_second)
        self.connections = 0
        self.lobbies: dict[str, messages.Message] = {}  # by language
        self.files = {f.name: f.read_bytes() for f in PAGE.iterdir() if f.suffix in _TYPES}

    def routes(self) -> list[Route | WebSocketRoute]:
        return [
            Route("/", self.page),
            Route("/page/{name}", self.file),
            Route("/lobby", self.lobby),
            Route("/tables", self.new_table, methods=["POST"]),
            Route("/tables/{code}", self.page),
            Route("/tables/{code}/qr.svg", self.qr_code),
            Route("/tables/{code}/records/{match}", self.record),
            WebSocketRoute("/tables/{code}/socket", self.socket),
        ]

    def app(self) -> ASGIApp:
        failures: dict[object, Callable[[Request, Exception], Awaitable[Response]]] = {
            BoardgameError: _failure
        }
        app = Starlette(routes=self.routes(), exception_handlers=failures, lifespan=self._open)
        return Guard(app, self.address)

    async def page(self, request: Request) -> Response:
        return Response(self.files["index.html"], media_type="text/html")

    async def file(self, request: Request) -> Response:
        if (name := request.path_params["name"]) not in self.files:
            return Response(status_code=404)
        return Response(self.files[name], media_type=_TYPES[Path(name).suffix])

    def lobby(self, request: Request) -> Response:
        best = reduce(Language.of, self.engine.games(), language_of(request))
        if best.code not in self.lobbies:
            language = Language(best.code, "boardgame_web")
            self.lobbies[best.code] = {
                "language": best.code,
                "languages": best.codes,
                "words": page_words(language),
                "games": lobby.offers(self.engine, language, self.limits),
            }
        return _json(200, **self.lobbies[best.code])

    async def new_table(self, request: Request) -> Response:
        wish = messages.read_object(await self._body(request))
        if not self.new_tables.take():
            raise Refusal("Too many tables are being opened. Try again in a moment.").because(429)
        code = await run_in_threadpool(self._create, wish, request)
        return _json(201, code=code, link=self._link(request, code))

    def qr_code(self, request: Request) -> Response:
        self.store.check(code := request.path_params["code"])
        picture = io.BytesIO()
        qr = segno.make_qr(self._link(request, code))
        qr.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
        return Response(picture.getvalue(), media_type=_TYPES[".svg"])

    def record(self, request: Request) -> Response:
        """A record holds the seed and every secret, so it is given only after the end."""
        self.store.check(code := request.path_params["code"])
        seating, asked = self.store.read(code), request.path_params["match"]
        for number in range(1, seating.match + 1):
            path = self.store.record(code, number)
            with suppress(InputError):  # it has not begun
                if asked == str(number) and self.engine.load(path).over:
                    name = f"{seating.game}-{code}-{number}.jsonl".encode("ascii", "ignore")
                    headers = {"Content-Disposition": f'attachment; filename="{name.decode()}"'}
                    return Response(path.read_bytes(), 200, headers, "application/jsonl")
        raise Refusal("A record can be downloaded once its match is over.").because(404)

    async def socket(self, socket: WebSocket) -> None:
        await socket.accept()
        code, connection = socket.path_params["code"], Connection(socket, self.hall)
        if self.connections >= self.limits.connections:
            connection.end(
                Refusal(
                    "This server is at its limit of {most:,} visitors. Try again later.",
                    most=self.limits.connections,
                ).because(503)
            )
        self.connections += 1
        try:
            await connection.serve(code, self._link(socket, code))
        finally:
            self.connections -= 1

    def _link(self, request: HTTPConnection, code: str) -> str:
        return f"{self.address.to_share(request.headers['host'])}/tables/{code}"

    def _create(self, wish: messages.Message, request: Request) -> str:
        with suppress(InputError):  # a game's complaints about its settings are in its catalogue
            request.state.game = self.engine.game(str(wish.get("game")))
        seating = lobby.plan_table(self.engine, wish, self.limits)
        if len(self.store.codes()) >= self.limits.stored_tables:
            raise Refusal(
                "This server is at its limit of {most:,} tables. Try again later.",
                most=self.limits.stored_tables,
            ).because(503)
        return self.store.create(seating)

    async def _body(self, request: Request) -> bytes:
        body, most = b"", self.limits.message_bytes
        try:
            async with asyncio.timeout(self.limits.hello):
                async for chunk in request.stream():
                    if len(body := body + chunk) > most:
                        raise Refusal(
                            "That is over the limit of {most:,} bytes. Shorten it.", most=most
                        ).because(413)
        except (TimeoutError, ClientDisconnect):
            raise messages.unreadable() from None
        return body

    @asynccontextmanager
    async def _open(self, app: Starlette) -> AsyncIterator[None]:
        tidying = asyncio.create_task(self._tidy())
        yield
        tidying.cancel()
        self.hall.close()

    async def _tidy(self) -> None:
        while True:
            with suppress(OSError):
                await run_in_threadpool(self.store.prune, self.limits.kept)
            tomorrow = time.monotonic() + DAY
            while time.monotonic() < tomorrow:
                await asyncio.sleep(_SWEEP)
                self.hall.sweep()


def _json(status: int, /, **parts: object) -> Response:
    return Response(messages.as_text(parts), status, media_type="application/json")


async def _failure(request: Request, error: Exception) -> Response:
    language = language_of(request)
    if game := getattr(request.state, "game", None):
        language = language.of(game)
    if isinstance(error, InputError):
        return _json(getattr(error, "status", 400), error=language.say(error))
    logging.getLogger(__name__).error("%s", error)
    sorry = Phrase("The server could not do that. Whoever runs it can see why.")
    return _json(500, error=language.say(sorry))
