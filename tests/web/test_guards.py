"""What the server refuses, and that one table's trouble is no other's."""

import json
import socket

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from boardgame_web.limits import RateLimit
from boardgame_web.tables.lobby import new_roster
from tests.web import odd_games
from tests.web.clients import PATIENCE, step, wait_until


def test_a_strange_host_or_origin_is_refused(serve):
    server = serve()
    code = server.new_table("ludo")
    wish = {"game": "ludo", "seats": ["human", "human"]}
    for host in ("other.example", "127.0.0.1.other.example", "other.example@127.0.0.1", "", "[x"):
        assert server.fetch("/", Host=host).status == 403
    for origin in ("http://other.example", "null", "http://127.0.0.1:1"):
        assert server.fetch("/tables", wish, Origin=origin).status == 403
        with pytest.raises(InvalidStatus, match="403"):
            server.connect(code, origin=origin)
    assert server.fetch("/", Host=f"localhost:{server.port}").status == 200
    assert server.visit(code, origin=server.url).until("table")


def test_behind_a_proxy_the_public_address_is_trusted_and_shared(serve):
    server = serve(public="https://games.example.org")
    wish = {"game": "ludo", "seats": ["human", "human"]}
    for host in ("games.example.org", f"127.0.0.1:{server.port}"):
        made = server.fetch("/tables", wish, Host=host, Origin="https://games.example.org")
        assert json.loads(made.text)["link"].startswith("https://games.example.org/tables/")


def test_nothing_is_redirected_and_the_policy_names_the_socket(serve):
    server = serve(public="https://games.example.org")
    for path in (f"/tables/{server.new_table('ludo')}/", "/lobby/"):
        response = server.fetch(path, Host="games.example.org")
        assert response.status == 200
        assert response.headers["Content-Security-Policy"].endswith(" wss://games.example.org")


def test_every_response_has_the_policy_and_no_path_reaches_a_file(serve):
    server = serve()
    code = server.new_table("ludo")
    found = ["/", "/lobby", "/page/main.js", f"/tables/{code}", f"/tables/{code}/qr.svg"]
    missing = ["/x", "/page/../limits.py", "/page/..%2Flimits.py", "/tables/../qr.svg"]
    missing += [f"/tables/{code}/records/{name}" for name in ("1", "table.json", "9" * 5000, "..")]
    for path in found + missing:
        response = server.fetch(path)
        assert response.status == (200 if path in found else 404), path
        assert "default-src 'none'" in response.headers["Content-Security-Policy"]
    assert server.visit("nosuchtable2").until("closed")["status"] == 404


def test_a_table_is_made_only_of_what_the_lobby_offers(serve, tmp_path):
    server = serve()
    (setup := tmp_path / "setup.yaml").write_text("rounds: 1")
    wishes = [
        ({"game": "lasvega"}, 'Did you mean "lasvegas"'),
        ({"seats": ["human"]}, "2 to 5 players"),
        (
            {"seats": ["human", "search:1000000"]},
            "one of: human, greedy, random, casual, novice, search",
        ),
        ({"seats": ["human", ["search"]]}, "one of"),
        ({"preset": str(setup)}, "No preset"),
        ({"settings": str(setup)}, "cannot read"),
        ({"settings": {"rounds": 3}}, "cannot read"),
        ({"settings": {"rounds": "0"}}, "1 to 100"),
        ({"settings": {"notes": "{1: !!python/name:os.system x}"}}, "not allowed"),
        ({"turn_seconds": -1}, "at most 3,600"),
        ({"turn_seconds": True}, "cannot read"),
    ]
    for wish, complaint in wishes:
        response = server.fetch("/tables", {"game": "lasvegas", "seats": ["human"] * 2} | wish)
        assert response.status == 400
        assert complaint in json.loads(response.text)["error"]
    for body, status in ((b"\xff", 400), ("[" * 8000, 400), ("[]", 400), (" " * 9000, 413)):
        assert server.fetch("/tables", body).status == status
    assert server.tables.store.codes() == []


def test_markup_in_a_games_rules_stays_text(serve):
    games = json.loads(serve().fetch("/lobby").text)["games"]
    [rules] = [game["rules"] for game in games if game["name"] == "odd"]
    assert "<strong>fine</strong>" in rules
    assert "<script" not in rules
    assert "<a" not in rules


def test_a_message_that_is_malformed_too_long_or_too_soon_ends_its_connection(serve):
    server = serve(messages_at_once=10, messages_a_second=0.01, hello=0.2)
    silent = server.connect("nosuchtable2")
    assert json.loads(silent.recv(PATIENCE))["status"] == 400
    server = serve(messages_at_once=10, messages_a_second=0.01)
    code = server.new_table("ludo")
    for text in (
        "",
        "7",
        b"{}",
        '{"type": []}',
        '{"type": "sit"}',
        '{"type": "stand", "seat": 0.5}',
    ):
        (page := server.visit(code)).socket.send(text)
        assert page.until("closed")["status"] == 400
    (page := server.visit(code)).send("sit", name="x" * 9000, colour="red")
    with pytest.raises(ConnectionClosed, match="1009"):
        page.until("seated")
    page = server.visit(code)
    for _ in range(10):
        page.send("ping")
    assert page.until("closed")["status"] == 429


def test_a_rate_limit_comes_back_with_time(monkeypatch):
    monkeypatch.setattr("boardgame_web.limits.time", clock := type("Clock", (), {}))
    clock.monotonic = lambda: 1e12
    allowance = RateLimit(2, 1)
    assert [allowance.take() for _ in range(3)] == [True, True, False]
    clock.monotonic = lambda: 1e12 + 1
    assert [allowance.take() for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("limit", "table", "words"),
    [
        ("connections", 1, "server is at its limit of 1 visitors"),
        ("connections_a_table", 0, "table is at its limit of 1 visitors"),
        ("open_tables", 1, "server is at its limit of 1 tables"),
    ],
)
def test_a_visitor_past_a_limit_is_told_so(serve, limit, table, words):
    server = serve(**{limit: 1})
    codes = [server.new_table("ludo") for _ in range(2)]
    server.visit(codes[0]).until("table")
    assert words in server.visit(codes[table]).until("closed")["text"]


@pytest.mark.parametrize(("limit", "status"), [("stored_tables", 503), ("new_tables_at_once", 429)])
def test_a_table_past_a_limit_is_refused(serve, limit, status):
    server = serve(new_tables_a_second=0, **{limit: 1})
    server.new_table("ludo")
    assert server.fetch("/tables", {"game": "ludo", "seats": ["human"] * 2}).status == status


def test_an_idle_table_leaves_memory_and_comes_back(serve):
    server = serve(idle=0)
    ana, _ = pages = server.begin("ludo")
    step(pages)
    server.close()
    wait_until(lambda: not server.tables.threads)
    assert server.visit(ana.code, ana.token).until("position")["scene"] == ana.position["scene"]


def test_a_page_that_reads_nothing_is_dropped_and_holds_up_nobody(serve):
    server = serve()
    pages = server.begin("odd")
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", server.port))
    slow = server.visit(pages[0].code, sock=narrow, max_queue=1)
    slow.until("position")
    thread = server.tables.threads[slow.code]
    for _ in range(100):
        if len(thread.visitors) == 3:
            step(pages, lambda moves: "shout")
    assert len(thread.visitors) == 2
    step(pages)
    narrow.close()


def test_a_game_that_raises_stops_its_table_alone_and_tells_only_the_host_why(serve, caplog):
    server = serve()
    (ana, bia), others = server.begin("odd"), server.begin("ludo")
    step([ana, bia])
    bia.move("raise")
    assert ana.until("closed")["status"] == bia.until("closed")["status"] == 500
    assert 'Plugin "tests.web.odd_games" raised' in caplog.text
    assert 'raise KeyError("the secret is 42")' in caplog.text
    assert "secret" not in "".join(ana.traffic + bia.traffic)
    step(others)
    assert server.visit(ana.code, bia.token).until("position")["played"] == 1


def test_a_game_in_an_endless_loop_holds_up_no_other_table_and_is_ended(serve):
    server = serve(game_call=PATIENCE)
    (ana, _), others = server.begin("odd"), server.begin("ludo")
    ana.move("loop")
    assert odd_games.STUCK.wait(PATIENCE)
    step(others)
    server.tables.threads[ana.code].busy_since -= PATIENCE
    assert ana.until("closed")["status"] == 500
    wait_until(lambda: not odd_games.STUCK.is_set())
    assert server.visit(ana.code, ana.token).until("position")["played"] == 0


def test_a_bot_that_prints_and_exits_is_named_with_its_line(serve, install, monkeypatch, caplog):
    source = "from tests.web.odd_games import boardgame_games, boardgame_players"
    monkeypatch.syspath_prepend(install("odd", source))  # for the bots' processes
    [ana] = serve().begin("odd", 1, ["quitter"])
    ana.move("pass")
    assert ana.until("closed")["status"] == 500
    assert 'Plugin "tests.web.odd_games": the bot "quitter" raised SystemExit' in caplog.text
    assert "sys.exit(0)" in caplog.text


def test_a_plugins_kind_of_person_gets_a_free_seat(serve):
    options = {"game": "odd", "seats": ["guest", "random"]}
    tables = serve().tables
    seats = new_roster(tables.engine, options, tables.limits).seats
    assert [seat.kind for seat in seats] == ["human", "random"]


def test_a_bot_that_never_answers_or_cheats_stops_its_table_alone(
    serve, install, monkeypatch, caplog
):
    source = "from tests.web.odd_games import boardgame_games, boardgame_players"
    monkeypatch.syspath_prepend(install("odd", source))  # for the bots' processes
    server = serve(bot_thinking=1)
    [stuck], [cheated] = (server.begin("odd", 1, [kind]) for kind in ("endless", "cheat"))
    stuck.move("pass")
    cheated.move("pass")
    step(server.begin("ludo"))
    assert stuck.until("closed")["status"] == cheated.until("closed")["status"] == 500
    assert "thought for too long" in stuck.last["closed"]["text"]
    assert 'the bot "endless" gave no answer within the limit of 1 seconds' in caplog.text
    assert "in endless" in caplog.text
    assert 'the bot "cheat" chose' in caplog.text
