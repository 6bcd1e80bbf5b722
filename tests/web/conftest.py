"""Servers on loopback: one in a thread with any limits, and the real command in a process.

And pages in the system's Chromium.
"""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack
from importlib import import_module
from threading import Thread

import boardgame_hex
import boardgame_lanterns
import boardgame_liars_dice
import boardgame_pig
import pytest
from playwright.sync_api import expect, sync_playwright

import boardgame
import boardgame_classics
import boardgame_lasvegas
import boardgame_ludo
from boardgame_web.limits import Limits
from boardgame_web.serving.addresses import Address, listen
from boardgame_web.serving.routes import Site
from boardgame_web.serving.server import Server as Uvicorn
from boardgame_web.tables.roster import Roster, Ticket
from boardgame_web.tables.store import Store
from boardgame_web.tables.threads import OpenTables
from tests import every_kind
from tests.web import odd_games
from tests.web.clients import PATIENCE, Server, wait_until
from tests.web.evening import Evening
from tests.web.hands import A_MOMENT_LATER, press, sit

expect.set_options(timeout=PATIENCE * 1000)

GAMES = [
    boardgame_lasvegas,
    boardgame_ludo,
    boardgame_liars_dice,
    boardgame_lanterns,
    boardgame_pig,
]


@pytest.fixture
def engine():
    return boardgame.Engine(plugins=[*GAMES, odd_games])


@pytest.fixture
def shelf():
    """An engine with the classics too."""
    return boardgame.Engine(plugins=[*GAMES, boardgame_classics, boardgame_hex, odd_games])


@pytest.fixture
def engine_of_every_kind():
    return boardgame.Engine(plugins=[every_kind])


@pytest.fixture
def bilingual(tmp_path_factory, monkeypatch):
    """An engine whose game "drawn" has a Portuguese catalogue of its own."""
    folder = tmp_path_factory.getbasetemp() / "plugin" / "boardgame_bilingual" / "locale"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pt.po").write_text('msgid "<b>A long name</b>"\nmsgstr "Um nome comprido"\n')
    monkeypatch.syspath_prepend(folder.parent.parent)
    monkeypatch.setattr(odd_games.Odd, "__module__", import_module("boardgame_bilingual").__name__)
    return boardgame.Engine(plugins=[odd_games])


@pytest.fixture
def store(home):
    with (store := Store(home / "tables")).locked():
        yield store


@pytest.fixture
def serve(engine, store):
    with ExitStack() as ending:

        def start(engine=engine, public=None, **limits):
            listener = ending.enter_context(listen("127.0.0.1", 0))
            address = Address("127.0.0.1", *listener.getsockname(), public)
            limits = {"bot_pace": 0, "reading": 0, "messages_at_once": 10_000} | limits
            tables = OpenTables(engine, store, Limits(**limits))
            running = Uvicorn(Site(tables, address))
            thread = Thread(target=running.run, args=([listener],), daemon=True)
            thread.start()
            ending.callback(thread.join)
            ending.callback(setattr, running, "should_exit", True)
            wait_until(lambda: running.started)
            return ending.enter_context(Server(address.port, store.folder, tables=tables))

        yield start


@pytest.fixture
def resume(serve, shelf, store, browse):
    """Opens a match at a table: the first seat in a browser, and the others without one."""

    def open_table(match, **options):
        server, names = serve(shelf), match.names
        seats = [Ticket("human")] * len(names)
        roster = Roster(game=match.game.name, preset=None, settings={}, turn_seconds=0, seats=seats)
        first, *tokens = [roster.sit(name, roster.free_colours()[0]) for name in names]
        code = store.create(roster)
        match.save(store.record(code, 1))
        others = [server.visit(code, token) for token in tokens]
        for other in others:
            other.until("position")
        kept = {"name": "tables", "value": json.dumps([{"code": code, "token": first}])}
        storage = {"origins": [{"origin": server.url, "localStorage": [kept]}]}
        page = browse(f"{server.url}/tables/{code}", storage_state=storage, **options)
        page.wait_for_selector(".match[data-played]")
        return page, others, store.record(code, 1)

    return open_table


@pytest.fixture
def launch(home):
    with ExitStack() as ending:

        def start(*options, port=0):
            command = [sys.executable, "-m", "boardgame_cli", "serve", "--port", port, *options]
            process = subprocess.Popen(
                list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
            )
            ending.enter_context(process)
            ending.callback(process.kill)
            found = re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())
            assert found, process.stderr.read()
            return ending.enter_context(Server(int(found[1]), home / "tables", process=process))

        yield start


@pytest.fixture(scope="module")
def chromium():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if path is None:
        stop = pytest.fail if os.environ.get("BOARDGAME_NEED_BROWSER") == "1" else pytest.skip
        stop("The browser tests need Chromium, and `chromium` is not on the PATH.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])


@pytest.fixture
def browse(chromium):
    """Opens a page in a browser of its own, which must raise nothing and ask no other site."""
    contexts, faults = [], []

    def open_page(url, **options):
        contexts.append(chromium.new_context(**{"reduced_motion": "reduce"} | options))
        page, site = contexts[-1].new_page(), "/".join(url.split("/")[:3])
        page.set_default_timeout(PATIENCE * 1000)
        page.on("pageerror", faults.append)
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        page.on("request", lambda asked: asked.url.startswith(site) or faults.append(asked.url))
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def evening(engine, store):
    evenings = []

    def start(game="lasvegas", people=2, bots=(), **options):
        evenings.append(Evening(engine, store, game, ["human"] * people + list(bots), **options))
        return evenings[-1]

    yield start
    for one in evenings:
        one.table.close()


@pytest.fixture
def join(browse):
    """Ana in a browser and Bia without one, at a match that has begun."""

    def begin(server, game, settings=None, **options):
        code = server.new_table(game, settings=settings)
        ana = sit(browse(f"{server.url}/tables/{code}", **options), "Ana")
        bia = server.visit(code).sit("Bia", "blue")
        press(ana, "Start the game")
        bia.until("position")
        expect(ana.locator(".match.mine .prompt")).to_be_visible()
        ana.evaluate(A_MOMENT_LATER)
        return ana, bia

    return begin
