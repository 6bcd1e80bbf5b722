"""What a page does, without a browser."""

import json
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 60
PEOPLE = [("Ana", "red"), ("Bia", "green"), ("Caio", "yellow")]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


class Server(ExitStack):
    def __init__(self, port, folder, tables=None, process=None):
        super().__init__()
        self.port, self.folder, self.tables, self.process = port, folder, tables, process
        self.url = f"http://127.0.0.1:{port}"

    def fetch(self, path, body=None, **headers):
        """The response, with its body as `text`."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE)
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, body, headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        connection.close()
        return response

    def new_table(self, game, seats=("human", "human"), **options):
        response = self.fetch("/tables", {"game": game, "seats": seats, **options})
        assert response.status == 201, response.text
        return json.loads(response.text)["code"]

    def connect(self, code, query="", **options):
        url = f"ws://127.0.0.1:{self.port}/tables/{code}/socket{query}"
        options = {"open_timeout": PATIENCE, "close_timeout": 0, "max_queue": None} | options
        return self.enter_context(connect(url, proxy=None, max_size=None, **options))

    def visit(self, code, token=None, **options):
        page = Page(self.connect(code, **options), code, token)
        with suppress(ConnectionClosed):  # a full server hangs up at once
            page.send("hello", token=token)
        return page

    def begin(self, game, people=2, bots=(), **options):
        """The pages of a match that has just begun, each with its first position."""
        code = self.new_table(game, ["human"] * people + list(bots), **options)
        pages = [self.visit(code).sit(*person) for person in PEOPLE[:people]]
        if people > 1:
            pages[0].send("start", first=0)
        for page in pages:
            page.until("position")
        return pages

    def record(self, code, match=1):
        return self.folder / code / f"match-{match}.jsonl"

    def kill(self):
        self.process.kill()
        self.process.wait()


class Page:
    """`traffic` is all that it has read; `last` has the latest position, and other messages."""

    def __init__(self, socket, code, token):
        self.socket, self.code, self.token = socket, code, token
        self.traffic, self.last = [], {}

    @property
    def position(self):
        return self.last["position"]

    def send(self, kind, **parts):
        self.socket.send(json.dumps({"type": kind, **parts}))

    def until(self, kind, condition=bool):
        while True:
            self.traffic.append(self.socket.recv(PATIENCE))
            message = json.loads(self.traffic[-1])
            content = self.last[message["type"]] = message.get("position", message)
            if message["type"] == kind and condition(content):
                return content

    def sit(self, name, colour):
        self.send("sit", name=name, colour=colour)
        self.token = self.until("seated")["token"]
        return self

    def move(self, move, **changes):
        parts = {"seat": self.last["table"]["you"], "played": self.position["played"], "move": move}
        self.send("move", **parts | changes)


def step(pages, choose=lambda moves: moves[0]):
    """The first page that can move does so, and all read the outcome."""
    mover = next(page for page in pages if page.position["moves"])
    mover.move(choose([move["move"] for move in mover.position["moves"]]))
    for page in pages:
        page.until("position")
