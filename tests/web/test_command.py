"""`boardgame serve`: its options, and what it tells the host."""

import re
import shlex
import signal
import socket
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from boardgame import InputError
from boardgame_cli.main import run
from boardgame_web.limits import Limits
from boardgame_web.serving import addresses, server
from boardgame_web.serving.addresses import Address, public_origin
from boardgame_web.serving.routes import Site
from boardgame_web.tables.messages import SHAPES
from boardgame_web.tables.threads import OpenTables

MANUAL = (Path(__file__).parents[2] / "docs" / "hosting.md").read_text(encoding="utf-8")
SPEC = (Path(__file__).parents[2] / "specs" / "server.md").read_text(encoding="utf-8")


@pytest.fixture
def adapters(monkeypatch):
    """A machine on a home network, which no test goes near."""
    ips = ["127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "169.254.1.1", "192.168.1.20"]
    found = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in ips]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
    return found


@pytest.fixture
def pretend(monkeypatch, capsys, adapters):
    """Runs a command line with no socket and no server, and gives what it printed."""

    class Listener(SimpleNamespace):
        def __enter__(self):
            return self

        def __exit__(self, *_):
            pass

    async def serve(self, sockets):
        pass

    monkeypatch.setattr(server, "listen", lambda *place: Listener(getsockname=lambda: place))
    monkeypatch.setattr(server, "_tune_collector", lambda: None)
    monkeypatch.setattr(server.uvicorn.Server, "serve", serve)

    def printed(line):
        assert run(shlex.split(line)[1:]) == 0
        return capsys.readouterr().out

    return printed


def test_the_host_is_told_how_friends_can_come(pretend, adapters):
    assert "Only this computer can reach it" in pretend("boardgame serve")
    told = pretend("boardgame serve --host 0.0.0.0 --port 9000")
    assert "Open http://127.0.0.1:9000 " in told
    assert "Friends reach it at http://192.168.1.20:9000, http://172.17.0.1:9000\n" in told
    assert "at https://games.example.org\n" in pretend(
        "boardgame serve --url https://games.example.org/"
    )
    del adapters[1:]
    assert "on no network" in pretend("boardgame serve --host 0.0.0.0")


def test_the_manuals_commands_run(pretend):
    lines = re.findall(r"^(?:\w+=\S+ )?(boardgame serve.*)", MANUAL, re.MULTILINE)
    assert lines
    for line in lines:
        assert "Open http://127.0.0.1:" in pretend(line)


def test_the_manual_lists_every_route_and_message(engine, store):
    site = Site(OpenTables(engine, store, Limits()), Address("127.0.0.1", "127.0.0.1", 1))
    listed = re.findall(r"^\| `(?:GET|POST|WebSocket) (\S+)`", SPEC, re.MULTILINE)
    routes = [re.sub(r"{(\w+).*?}", lambda gap: gap[1].upper(), r.path) for r in site.routes()]
    assert listed == routes
    assert all(f"| `{kind}` |" in SPEC for kind in SHAPES)


def test_on_a_network_the_link_is_one_that_friends_can_open(adapters, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "Attic")
    address = Address("0.0.0.0", "0.0.0.0", 8000)
    assert address.to_share("localhost:8000") == "http://192.168.1.20:8000"
    assert address.to_share("attic.local:8000") == "http://attic.local:8000"
    assert all(map(address.answers_to, ["192.168.1.20:8000", "attic.local:8000", "[::1]:8000"]))
    assert not address.answers_to("other.example:8000")


def test_a_public_address_is_an_origin():
    assert public_origin("HTTPS://Games.Example.org:443/") == "https://games.example.org"
    for url in ("games.example.org", "https://example.org/games", "ftp://x", "http://x:y", ""):
        with pytest.raises(InputError, match="no path"):
            public_origin(url)


def test_a_port_in_use_and_a_folder_that_cannot_be_made_are_explained(home, capsys):
    with socket.create_server(("127.0.0.1", 0)) as other:
        assert run(["serve", "--port", str(other.getsockname()[1])]) == 2
    assert "choose another with --port" in capsys.readouterr().err
    home.write_text("a file")
    assert run(["serve", "--port", "0"]) == 1
    assert "set BOARDGAME_HOME" in capsys.readouterr().err


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process.")
def test_ctrl_c_stops_it_without_a_word(launch):
    running = launch()
    running.begin("ludo")
    running.process.send_signal(signal.SIGINT)
    _, errors = running.process.communicate(timeout=60)
    assert (running.process.returncode, errors) == (130, "")
