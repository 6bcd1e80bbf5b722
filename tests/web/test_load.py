"""Nothing that others do keeps a player from their table, or a quick bot from its move."""

import asyncio
import json
import socket
from contextlib import ExitStack, closing, suppress

import pytest

from boardgame import Engine
from boardgame_web.limits import Limits
from boardgame_web.serving.sockets import Sockets
from boardgame_web.tables import bots
from boardgame_web.tables.bots import BotRequest, Bots
from boardgame_web.tables.lanes import MatchKey
from tests.web.clients import PATIENCE, step, wait_until


@pytest.mark.parametrize("limit", ["connections", "connections_a_table"])
def test_a_seats_holder_gets_in_past_a_limit_but_not_without_end(serve, limit):
    server = serve(**{limit: 2})
    ana, _ = server.begin("ludo")
    assert server.visit(ana.code, "a guess").until("closed")["status"] == 503
    for _ in range(2):
        assert server.visit(ana.code, ana.token).until("table")["you"] == 0
    assert ana.until("closed")["status"] == 503


def test_a_quick_bot_moves_while_slow_ones_fill_their_lane(serve, install, monkeypatch):
    source = "from tests.web.odd_games import boardgame_games, boardgame_players"
    monkeypatch.syspath_prepend(install("odd", source))  # for the bots' processes
    monkeypatch.setattr(bots, "SLOW_PROCESSES", 1)
    server = serve(bot_thinking=1000)
    for _ in range(8):
        server.begin("odd", 1, ["sleeper"])[0].move("pass")
    [ana] = server.begin("lasvegas", 1, ["greedy"])
    while ana.position["played"] < 8:
        step([ana]) if ana.position["moves"] else ana.until("position")
    assert [kind for _, kind in server.tables.bots.slow_until] == ["sleeper"]


def test_a_bots_process_follows_a_match_with_no_file(engine):
    match, bots, key = engine.start("ludo", 3, seed=1), Bots(engine, Limits()), MatchKey("")

    async def play():
        while match.played < 60:
            seat = match.active[0]
            move = await bots.think(BotRequest(key, seat, "random", match.played, match.record))
            assert move == match.think(seat, "random")
            match.forfeit(seat) if match.played == 30 else match.play(seat, move)

    with closing(bots):
        asyncio.run(play())


def test_an_unfinished_record_is_refused_and_a_summary_given_without_loading(serve, monkeypatch):
    server = serve()
    ana, _ = server.begin("ludo")
    monkeypatch.setattr(Engine, "load", None)
    assert server.fetch(f"/tables/{ana.code}/records/1").status == 404
    summary = json.loads(server.fetch(f"/tables/{ana.code}/summary").text)
    assert summary == {"game": "ludo", "names": ["Ana", "Bia"], "turn": [0]}


def is_closed(silent):
    with suppress(ConnectionResetError):
        return silent.recv(1) == b""
    return True


@pytest.mark.parametrize("said", [b"", b"GET / HTTP/1.1\r\nHo"])
def test_a_socket_has_a_deadline_for_its_first_request(serve, said):
    with socket.create_connection(("127.0.0.1", serve(hello=0.2).port), PATIENCE) as silent:
        silent.sendall(said)
        assert is_closed(silent)


def test_silent_sockets_give_way_to_pages_with_one_line_in_the_log(serve, caplog):
    server = serve(sockets=10, hello=1000)
    pages = server.begin("ludo")
    with ExitStack() as sockets:
        first, *_ = (
            sockets.enter_context(socket.create_connection(("127.0.0.1", server.port), PATIENCE))
            for _ in range(40)
        )
        assert server.fetch("/").status == 200
        assert is_closed(first)
        step(pages)
    assert len(caplog.records) == 1


def test_the_limits_fit_the_file_descriptors():
    assert 1000 < Limits().within(1024).files <= 1024
    assert Limits().within(100_000) == Limits()


def test_a_lost_signal_is_noticed_though_much_waits_to_be_sent(serve):
    server = serve(ping=0.5, unsent_bytes=10**9)
    pages = server.begin("odd")
    with socket.socket() as narrow:
        narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        narrow.connect(("127.0.0.1", server.port))
        server.visit(pages[0].code, sock=narrow, max_queue=1).until("position")
        for _ in range(20):
            step(pages, lambda moves: "shout")
        wait_until(lambda: len(server.tables.threads[pages[0].code].visitors) < 3)


def test_an_aborted_connection_does_not_end_the_listening(monkeypatch):
    """As on Windows, where the error comes out of `accept`."""
    errors = [ConnectionResetError(), OSError(22, "The network name is no longer available")]

    async def accept(listener):
        raise errors.pop() if errors else asyncio.CancelledError

    async def listen():
        monkeypatch.setattr(asyncio.get_running_loop(), "sock_accept", accept)
        with socket.socket() as listener, pytest.raises(asyncio.CancelledError):
            await Sockets(Limits()).accept_forever(listener, asyncio.Protocol)

    asyncio.run(listen())
    assert errors == []
