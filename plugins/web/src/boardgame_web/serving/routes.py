"""Every route. docs/hosting.md lists them."""

import asyncio
import io
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import reduce
from pathlib import Path

import segno
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from boardgame import BoardgameError, InputError, Language, Phrase
from boardgame.hosting import Menu, is_finished, picture_path
from boardgame_web.limits import DAY, SERVER_TABLES, RateLimit, Refusal, check_room
from boardgame_web.serving.addresses import Address
from boardgame_web.serving.connection import Connection
from boardgame_web.serving.security import PICTURE_HEADERS, SecurityChecks
from boardgame_web.serving.sockets import Sockets
from boardgame_web.serving.words import language_of, page_words
from boardgame_web.tables import history, lobby, messages
from boardgame_web.tables.threads import OpenTables

PAGE = Path(__file__).parent.parent / "page"
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
_SWEEP = 0.25  # seconds


class Site:
    def __init__(self, tables: OpenTables, address: Address) -> None:
        self.tables, self.address = tables, address
        self.engine, self.store, self.limits = tables.engine, tables.store, tables.limits
        self.new_tables = RateLimit(self.limits.new_tables_at_once, self.limits.new_tables_a_second)
        self.sockets = Sockets(self.limits)
        self.lobbies: dict[str, messages.Message] = {}  # by language
        self.files = {f.name: f.read_bytes() for f in PAGE.iterdir() if f.suffix in _TYPES}

    def routes(self) -> list[Route | WebSocketRoute]:
        return [
            Route("/", self.file),
            Route("/page/{name}", self.file),
            Route("/lobby", self.lobby),
            Route("/tables", self.new_table, methods=["POST"]),
            Route("/tables/{code}", self.file),
            Route("/tables/{code}/summary", self.summary),
            Route("/tables/{code}/qr.svg", self.qr_code),
            Route("/tables/{code}/pictures/{image:path}", self.picture),
            Route("/tables/{code}/records/{match}", self.record),
            WebSocketRoute("/tables/{code}/socket", self.socket),
        ]

    def app(self) -> ASGIApp:
        app = Starlette(routes=self.routes(), lifespan=self._lifespan)
        app.add_exception_handler(BoardgameError, _failure)
        app.add_exception_handler(404, self._not_found)
        app.router.redirect_slashes = False  # behind a proxy, it would lead to http://
        checked = SecurityChecks(app, self.address)

        async def site(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] != "lifespan":
                self.sockets.began_request(scope["client"])
                scope["path"] = scope["path"].rstrip("/") or "/"
            await checked(scope, receive, send)

        return site

    async def file(self, request: Request) -> Response:
        if (name := request.path_params.get("name", "index.html")) not in self.files:
            return await self._not_found(request)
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
        options = messages.read_object(await self._body(request))
        if not self.new_tables.take():
            raise Refusal("Too many tables are being opened. Try again in a moment.", 429)
        return await run_in_threadpool(self._create, options, request)

    def summary(self, request: Request) -> Response:
        return _json(200, **history.summary(self.engine, self.store, request.path_params["code"]))

    def qr_code(self, request: Request) -> Response:
        self.store.check(code := request.path_params["code"])
        picture = io.BytesIO()
        qr = segno.make_qr(self._link(request, code))
        qr.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
        return Response(picture.getvalue(), media_type=_TYPES[".svg"])

    def picture(self, request: Request) -> Response:
        """One of the pictures of the table's game, and no other file."""
        self.store.check(code := request.path_params["code"])
        game, image = self.engine.game(self.store.read(code).game), request.path_params["image"]
        try:
            content = picture_path(game, image).read_bytes()
            media_type = _PICTURE_TYPES[Path(image).suffix.lower()]
        except (BoardgameError, OSError):  # the cause would name the server's folders
            return Response(status_code=404)
        return Response(content, 200, PICTURE_HEADERS, media_type)

    def record(self, request: Request) -> Response:
        """Download a match's record: only after the end, as it holds the seed and every secret."""
        self.store.check(code := request.path_params["code"])
        seating, asked = self.store.read(code), request.path_params["match"]
        for number in range(1, seating.match + 1):
            path = self.store.record(code, number)
            with suppress(InputError):  # it has not begun
                if asked == str(number) and is_finished(path):
                    name = f"{seating.game}-{code}-{number}.jsonl".encode("ascii", "ignore")
                    headers = {"Content-Disposition": f'attachment; filename="{name.decode()}"'}
                    return Response(path.read_bytes(), 200, headers, "application/jsonl")
        raise Refusal("A record can be downloaded once its match is over.", 404)

    async def socket(self, socket: WebSocket) -> None:
        await socket.accept()
        code = socket.path_params["code"]
        await Connection(socket, self.tables, self.sockets).serve(code, self._link(socket, code))

    async def _not_found(self, request: Request, error: Exception | None = None) -> Response:
        """The page, which says that nothing is here and shows the way home."""
        return Response(self.files["index.html"], 404, media_type=_TYPES[".html"])

    def _link(self, request: HTTPConnection, code: str) -> str:
        return f"{self.address.to_share(request.headers['host'])}/tables/{code}"

    def _create(self, options: messages.Message, request: Request) -> Response:
        game = self.engine.game(str(options.get("game")))
        language = language_of(request).of(game)  # its complaints are in its own catalogue
        try:
            seating = lobby.new_seating(self.engine, options, self.limits)
        except InputError as error:
            fields = Menu(self.engine, game.name, language).mistakes(error)
            return _json(400, error=language.say(error), fields=fields)
        check_room(len(self.store.codes()), self.limits.stored_tables, SERVER_TABLES)
        code = self.store.create(seating)
        return _json(201, code=code, link=self._link(request, code))

    async def _body(self, request: Request) -> bytes:
        body, most = b"", self.limits.message_bytes
        try:
            async with asyncio.timeout(self.limits.hello):
                async for chunk in request.stream():
                    if len(body := body + chunk) > most:
                        raise Refusal(
                            "That is over the limit of {most:,} bytes. Shorten it.", 413, most=most
                        )
        except (TimeoutError, ClientDisconnect):
            raise messages.unreadable() from None
        return body

    @asynccontextmanager
    async def _lifespan(self, app: Starlette) -> AsyncIterator[None]:
        tidying = asyncio.create_task(self._tidy())
        yield
        tidying.cancel()
        await self.tables.close()

    async def _tidy(self) -> None:
        while True:
            with suppress(OSError):
                await run_in_threadpool(self.store.prune, self.limits.kept)
            tomorrow = time.monotonic() + DAY
            while time.monotonic() < tomorrow:
                await asyncio.sleep(_SWEEP)
                self.tables.sweep()
                self.sockets.sweep()


def _json(status: int, /, **parts: object) -> Response:
    return Response(messages.as_text(parts), status, media_type="application/json")


async def _failure(request: Request, error: Exception) -> Response:
    language = language_of(request)
    if isinstance(error, InputError):
        return _json(getattr(error, "status", 400), error=language.say(error))
    logging.getLogger(__name__).error("%s", error)
    sorry = Phrase("The server could not do that. Whoever runs it can see why.")
    return _json(500, error=language.say(sorry))
