"""What `serve` and `dev` share: the page's files, a game's pictures, and checks on requests."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from boardgame import BoardgameError, InputError, SaveError
from boardgame_web.limits import Limits, Refusal, cannot_save, server_failed
from boardgame_web.serving.addresses import Address
from boardgame_web.serving.security import PICTURE_HEADERS, SecurityChecks
from boardgame_web.serving.sockets import Sockets
from boardgame_web.serving.words import language_of
from boardgame_web.tables import messages

PAGE = Path(__file__).parent.parent / "page"
PAGE_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
PICTURE_TYPES = {
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".jpeg": "image/jpeg",
    ".webp": "image/webp",
    ".svg": "image/svg+xml",
}
SWEEP_SECONDS = 0.25


class BaseSite(ABC):
    def __init__(self, address: Address, limits: Limits) -> None:
        self.address, self.limits, self.sockets = address, limits, Sockets(limits)
        self.files = files_in(PAGE)

    @abstractmethod
    def routes(self) -> list[Route | WebSocketRoute]: ...

    @abstractmethod
    async def work(self) -> None:
        """Do the site's background work, until it is cancelled."""

    @abstractmethod
    async def close(self) -> None: ...

    def app(self) -> ASGIApp:
        app = Starlette(routes=self.routes(), lifespan=self._lifespan)
        app.add_exception_handler(BoardgameError, _failure)
        app.add_exception_handler(404, self._not_found)
        app.router.redirect_slashes = False  # behind a proxy, it would lead to http://
        checked = SecurityChecks(app, self.address)

        async def site(scope: Scope, receive: Receive, send: Send) -> None:
            if scope["type"] != "lifespan":
                self.sockets.began_request(scope["client"])
            if scope.get("method") in ("GET", "HEAD"):  # a proxy may guard a POST's exact path
                scope["path"] = scope["path"].rstrip("/") or "/"
            with suppress(asyncio.CancelledError):  # the server stops, and would print a traceback
                await checked(scope, receive, send)

        return site

    async def file(self, request: Request) -> Response:
        if (name := request.path_params.get("name", "index.html")) not in self.files:
            return await self._not_found(request)
        return Response(self.files[name], media_type=PAGE_TYPES[Path(name).suffix])

    async def body(self, request: Request, most: int) -> bytes:
        body = bytearray()
        try:
            async with asyncio.timeout(self.limits.hello):
                async for chunk in request.stream():
                    body += chunk
                    if len(body) > most:
                        raise Refusal(
                            "That is over the limit of {most:,} bytes. Shorten it.", 413, most=most
                        )
        except (TimeoutError, ClientDisconnect):
            raise messages.unreadable() from None
        return bytes(body)

    async def _not_found(self, request: Request, error: Exception | None = None) -> Response:
        """Serve the page with status 404. It says that nothing is here, and links to the lobby."""
        return Response(self.files["index.html"], 404, media_type=PAGE_TYPES[".html"])

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.sockets.sweep()

    @asynccontextmanager
    async def _lifespan(self, app: Starlette) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self.work()), asyncio.create_task(self._sweep())]
        yield
        for task in tasks:
            task.cancel()
        await self.close()


def files_in(folder: Path) -> dict[str, bytes]:
    return {file.name: file.read_bytes() for file in folder.iterdir() if file.suffix in PAGE_TYPES}


def picture_response(path: Path) -> Response:
    return Response(path.read_bytes(), 200, PICTURE_HEADERS, PICTURE_TYPES[path.suffix.lower()])


def json_response(status: int, /, **parts: object) -> Response:
    return Response(messages.as_text(parts), status, media_type="application/json")


async def _failure(request: Request, error: Exception) -> Response:
    if not isinstance(error, InputError):
        logging.getLogger(__name__).error("%s", error)
        error = cannot_save() if isinstance(error, SaveError) else server_failed()
    return json_response(getattr(error, "status", 400), error=language_of(request).say(error))
