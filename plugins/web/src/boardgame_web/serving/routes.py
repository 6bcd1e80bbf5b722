"""Every route of `serve`. specs/server.md lists them."""

import asyncio
import io
import re
from contextlib import suppress
from functools import lru_cache, reduce
from pathlib import Path

import segno
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from boardgame import BoardgameError, InputError, Language, SaveError
from boardgame.hosting import Menu, picture_path
from boardgame_web.limits import ADDRESS_TABLES, DAY, SERVER_TABLES, RateLimit, Refusal, check_room
from boardgame_web.serving import cookies
from boardgame_web.serving.addresses import Address
from boardgame_web.serving.connection import Connection
from boardgame_web.serving.site import SWEEP_SECONDS, BaseSite, json_response, picture_response
from boardgame_web.serving.words import language_of, page_words
from boardgame_web.tables import history, lobby, messages
from boardgame_web.tables.reviews import Reviews
from boardgame_web.tables.threads import OpenTables

MOST_ADDRESSES = 10_000  # whose rate of new tables is remembered


class Site(BaseSite):
    def __init__(self, tables: OpenTables, address: Address) -> None:
        super().__init__(address, tables.limits)
        self.tables, self.engine, self.store = tables, tables.engine, tables.store
        self.new_tables = RateLimit(self.limits.new_tables_at_once, self.limits.new_tables_a_second)
        self.new_tables_of = lru_cache(MOST_ADDRESSES)(self._new_rate_limit)
        self.reviews = Reviews(self.engine, self.limits)
        self.lobbies: dict[str, messages.Message] = {}  # by language

    def routes(self) -> list[Route | WebSocketRoute]:
        return [
            Route("/", self.file),
            Route("/page/{name}", self.file),
            Route("/lobby", self.lobby),
            Route("/seats", self.seats),
            Route("/seats/{code}", self.keep_seat, methods=["POST"]),
            Route("/tables", self.new_table, methods=["POST"]),
            Route("/tables/{code}", self.file),
            Route("/tables/{code}/summary", self.summary),
            Route("/tables/{code}/qr.svg", self.qr_code),
            Route("/tables/{code}/pictures/{image:path}", self.picture),
            Route("/tables/{code}/records/{match}", self.record),
            Route("/tables/{code}/reviews/{match}", self.review),
            Route("/tables/{code}/reviews/{match}/{step}", self.step),
            WebSocketRoute("/tables/{code}/socket", self.socket),
        ]

    async def work(self) -> None:
        await asyncio.gather(self._prune_daily(), self._close_unused())

    async def _prune_daily(self) -> None:
        while True:
            with suppress(OSError):
                await run_in_threadpool(self.store.prune, self.limits, self.tables.threads)
            await asyncio.sleep(DAY)

    async def _close_unused(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.tables.sweep()
            self.reviews.sweep()

    async def close(self) -> None:
        await self.tables.close()
        await self.reviews.close()

    def lobby(self, request: Request) -> Response:
        best = reduce(Language.of, self.engine.games(), language_of(request))
        if best.code not in self.lobbies:
            language = Language(best.code, "boardgame_web")
            self.lobbies[best.code] = {
                "language": best.code,
                "languages": best.codes,
                "words": page_words(language),
                "choices": lobby.hosts_choices(),
                "games": lobby.offers(self.engine, language, self.limits),
            }
        return json_response(200, **self.lobbies[best.code])

    async def new_table(self, request: Request) -> Response:
        options = messages.read_object(await self.body(request, self.limits.message_bytes))
        network = self.address.network_of(request)
        if (network and not self.new_tables_of(network).take()) or not self.new_tables.take():
            raise Refusal("Too many tables are being opened. Try again in a moment.", 429)
        return await run_in_threadpool(self._create, options, request, network)

    def seats(self, request: Request) -> Response:
        """List the tables at which the cookie holds a seat. The tokens stay hidden from scripts."""
        found = []
        for code, token in cookies.tokens(request).items():
            with suppress(SaveError, OSError):  # it has been deleted
                roster, when = self.store.read(code), 1000 * self.store.changed(code)
                if (seat := roster.seat_of(token)) is not None or roster.is_joining(token):
                    found.append({"code": code, "game": roster.game, "seat": seat, "when": when})
        return json_response(200, tables=found)

    async def keep_seat(self, request: Request) -> Response:
        """Put the token in the body into the cookie. With no body, renew the one that is there."""
        token = (await self.body(request, self.limits.message_bytes)).decode("latin-1")
        code = await run_in_threadpool(self._code, request)
        token = token or cookies.tokens(request).get(code, "")
        if not re.fullmatch(cookies.TOKEN, token):
            raise messages.unreadable()
        return cookies.keeping(Response(status_code=204), request, code, token)

    def summary(self, request: Request) -> Response:
        return json_response(200, **history.summary(self.engine, self.store, self._code(request)))

    def qr_code(self, request: Request) -> Response:
        picture = io.BytesIO()
        qr = segno.make_qr(self._link(request, self._code(request)))
        qr.save(picture, kind="svg", light="#fff", border=3, omitsize=True)
        return Response(picture.getvalue(), media_type="image/svg+xml")

    def picture(self, request: Request) -> Response:
        """Serve one of the pictures of the table's game, and no other file."""
        code = self._code(request)
        game, image = self.engine.game(self.store.read(code).game), request.path_params["image"]
        try:
            return picture_response(picture_path(game, image))
        except (BoardgameError, OSError):  # the cause would name the server's folders
            return Response(status_code=404)

    def record(self, request: Request) -> Response:
        path, game = self._finished(request)
        name = f"{game}-{request.path_params['code']}-{request.path_params['match']}.jsonl"
        attachment = f'attachment; filename="{name.encode("ascii", "ignore").decode()}"'
        headers = {"Content-Disposition": attachment}
        return Response(path.read_bytes(), 200, headers, "application/jsonl")

    async def review(self, request: Request) -> Response:
        path, game = await run_in_threadpool(self._finished, request)
        language = language_of(request).of(self.engine.game(game))
        return json_response(200, **await self.reviews.commentary(path, language.code))

    async def step(self, request: Request) -> Response:
        path, game = await run_in_threadpool(self._finished, request)
        language = language_of(request).of(self.engine.game(game))
        step, seat = request.path_params["step"], request.query_params.get("seat", "")
        if not re.fullmatch(r"[0-9]{1,7} [0-9]{0,3}", f"{step} {seat}"):
            raise messages.unreadable()
        shown = await self.reviews.step(path, int(step), int(seat) if seat else None, language.code)
        return json_response(200, **shown)

    async def socket(self, socket: WebSocket) -> None:
        await socket.accept()
        code = socket.path_params["code"]
        link, network = self._link(socket, code), self.address.network_of(socket)
        token = cookies.tokens(socket).get(code, "")
        await Connection(socket, self.tables, self.sockets).serve(code, link, network, token)

    def _new_rate_limit(self, network: str) -> RateLimit:
        limits = self.limits
        return RateLimit(
            limits.new_tables_at_once_an_address, limits.new_tables_a_second_an_address
        )

    def _code(self, request: Request) -> str:
        """Return the table's code from the path, and refuse one that names no table."""
        self.store.check(code := str(request.path_params["code"]))
        return code

    def _finished(self, request: Request) -> tuple[Path, str]:
        """Return a match's record and game, but only once it is over: a record has every secret."""
        code = self._code(request)
        roster, asked = self.store.read(code), request.path_params["match"]
        for number in range(1, roster.match + 1):
            path = self.store.record(code, number)
            with suppress(InputError):  # it has not begun
                if asked == str(number) and history.is_over(self.store, path):
                    return path, roster.game
        raise Refusal("A match can be downloaded or reviewed once it is over.", 404)

    def _link(self, request: HTTPConnection, code: str) -> str:
        return f"{self.address.to_share(request.headers['host'])}/tables/{code}"

    def _create(self, options: messages.Message, request: Request, network: str) -> Response:
        game = self.engine.game(str(options.get("game")))
        language = language_of(request).of(game)  # its complaints are in its own catalogue
        try:
            roster = lobby.new_roster(self.engine, options, self.limits)
        except InputError as error:
            menu = Menu(self.engine, game.name, language)
            return json_response(400, error=menu.say(error), fields=menu.mistakes(error))
        openers, limits = list(self.store.unplayed.values()), self.limits
        if network:
            check_room(openers.count(network), limits.stored_tables_an_address, ADDRESS_TABLES, 429)
        check_room(len(openers), limits.stored_tables, SERVER_TABLES)
        token = roster.new_opener()
        code = self.store.create(roster, network)
        response = json_response(201, code=code, link=self._link(request, code))
        return cookies.keeping(response, request, code, token)
