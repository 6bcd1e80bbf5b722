"""Servers on loopback: one in a thread with any limits, and the real command in a process."""

import re
import subprocess
import sys
from contextlib import ExitStack
from importlib import import_module
from threading import Thread

import boardgame_lanterns
import boardgame_liars_dice
import boardgame_pig
import pytest

import boardgame
import boardgame_lasvegas
import boardgame_ludo
from boardgame_web.limits import Limits
from boardgame_web.serving.addresses import Address, listen
from boardgame_web.serving.routes import Site
from boardgame_web.serving.server import make_server
from boardgame_web.tables.store import Store
from boardgame_web.tables.threads import OpenTables
from tests import every_kind
from tests.web import odd_games
from tests.web.clients import Server, wait_until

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
            running = make_server(Site(tables, address))
            thread = Thread(target=running.run, args=([listener],), daemon=True)
            thread.start()
            ending.callback(thread.join)
            ending.callback(setattr, running, "should_exit", True)
            wait_until(lambda: running.started)
            return ending.enter_context(Server(address.port, store.folder, tables=tables))

        yield start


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
