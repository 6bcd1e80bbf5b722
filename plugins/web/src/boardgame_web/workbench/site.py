"""The routes of `boardgame dev`. It shows every secret, so it listens on loopback alone."""

import asyncio
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from attrs import define
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect

from boardgame import Engine, InputError, Language, Phrase
from boardgame_web.limits import Limits
from boardgame_web.serving.addresses import Address, listen
from boardgame_web.serving.server import Server
from boardgame_web.serving.site import PAGE, BaseSite, files_in, json_response, picture_response
from boardgame_web.serving.words import language_of, page_words
from boardgame_web.tables import messages
from boardgame_web.workbench.bench import Bench
from boardgame_web.workbench.script import Script
from boardgame_web.workbench.words import WORDS

LOOPBACK = "127.0.0.1"
MOST_RECORD_BYTES = 10_000_000
SHAPES: dict[str, messages.Shape] = {
    **{kind: messages.SHAPES[kind] for kind in ("hello", "ping", "move", "describe", "why")},
    "eyes": {"eyes": (int, str)},
    "go": {"step": (int,)},
    "dice": {"faces": (list,)},
    "forfeit": {"seat": (int,)},
    "bots": {"kind": (str,), "count": (int,)},
    "until": {"kind": (str,), "words": (str,)},
    "restart": {"players": (int,)},
    "test": {},
}


def run(engine: Engine, language: Language, script: Script, port: int) -> None:
    with listen(LOOPBACK, port) as listener:
        address = Address(LOOPBACK, *listener.getsockname())
        welcome = Phrase(
            "Open {url} in your browser. The game reloads when you save. Ctrl-C stops.",
            url=address.own(),
        )
        print(language.say(welcome), flush=True)
        asyncio.run(Server(Workbench(engine, script, address)).serve([listener]))


@define(eq=False)
class Page:
    socket: WebSocket
    language: Language
    eyes: int | str = "turn"

    async def send(self, message: messages.Message) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # it has gone
            await self.socket.send_text(messages.as_text(message))


class Workbench(BaseSite):
    def __init__(self, engine: Engine, script: Script, address: Address) -> None:
        super().__init__(address, Limits())
        self.bench, self.pages = Bench(engine, script, self._show_all), set[Page]()
        own = files_in(PAGE / "workbench")
        self.files |= {f"workbench/{name}": data for name, data in own.items()}
        self.files["index.html"] = self.files["index.html"].replace(
            b'<script type="module" src="/page/main.js">',
            b'<link rel="stylesheet" href="/page/workbench/panel.css">\n'
            b'<script type="module" src="/page/workbench/main.js">',
        )

    def routes(self) -> list[Route | WebSocketRoute]:
        return [
            Route("/", self.file),
            Route("/page/{name:path}", self.file),
            Route("/dev/words", self.words),
            Route("/dev/record", self.record, methods=["POST"]),
            WebSocketRoute("/dev/socket", self.socket),
            # The page goes to another address at each load, so that it asks for pictures afresh.
            Route("/dev/{load}", self.file),
            Route("/dev/{load}/pictures/{image:path}", self.picture),
        ]

    async def work(self) -> None:
        await self.bench.watch()

    async def close(self) -> None:
        self.bench.close()

    def words(self, request: Request) -> Response:
        language = language_of(request)
        words = page_words(language) | {k: language.say(v.template) for k, v in WORDS.items()}
        return json_response(200, language=language.code, languages=language.codes, words=words)

    async def record(self, request: Request) -> Response:
        data = await self.body(request, MOST_RECORD_BYTES)
        with TemporaryDirectory() as folder:
            (path := Path(folder, "record.jsonl")).write_bytes(data)
            try:
                script = self.bench.script.opening_record(str(path))
            except InputError as error:
                name = request.query_params.get("name", path.name)[:200]
                text = language_of(request).say(error).replace(str(path), name)
                return json_response(400, error=text)
        await self.bench.reload(script)
        return json_response(200)

    async def picture(self, request: Request) -> Response:
        found = await self.bench.ask({"type": "picture", "image": request.path_params["image"]})
        try:
            response = picture_response(Path(found["path"]))
        except (KeyError, OSError):
            return Response(status_code=404)
        response.headers["Cache-Control"] = "no-cache"
        return response

    async def socket(self, socket: WebSocket) -> None:
        await socket.accept()
        self.sockets.keep(socket.scope["client"])
        self.pages.add(page := Page(socket, language_of(socket)))
        answering = set()  # beside the reading, so that a ping is answered while bots play
        try:
            while (event := await socket.receive())["type"] != "websocket.disconnect":
                answering.add(task := asyncio.create_task(self._answer(page, event.get("text"))))
                task.add_done_callback(answering.discard)
        finally:
            self.pages.discard(page)

    async def _answer(self, page: Page, text: str | None) -> None:
        try:
            match message := messages.read(text or "", SHAPES):
                case {"type": "ping"}:
                    await page.send({"type": "pong"})
                case {"type": "hello" | "eyes"}:
                    page.eyes = message.get("eyes", page.eyes)
                    await self._show(page)
                case _:
                    answer = await self.bench.ask(message | {"language": page.language.code})
                    if "script" in answer:
                        await self._show_all()
                    if "reply" in answer:
                        await page.send(answer["reply"])
        except InputError as error:
            await page.send({"type": "refused", "text": page.language.say(error)})

    async def _show_all(self) -> None:
        for page in list(self.pages):
            await self._show(page)

    async def _show(self, page: Page) -> None:
        question = {"type": "show", "eyes": page.eyes, "language": page.language.code}
        try:
            shown = await self.bench.ask(question)
        except InputError as error:
            shown = {"problem": page.language.say(error)}
        if isinstance(page.eyes, int) and "names" in shown and page.eyes >= len(shown["names"]):
            page.eyes = "turn"  # as the page does, when the seat that it saw has gone
        if "reply" in shown:
            shown = {"problem": shown["reply"]["text"]}
        await page.send({"type": "bench", "loads": self.bench.loads, **shown})
