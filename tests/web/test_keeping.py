"""Nothing that a person played is lost, and one visitor or one slow disk holds up no other."""

import errno
import gc
import json
import os
import shutil
import weakref
from threading import Event

import pytest
from playwright.sync_api import expect

from boardgame import Engine, Recorder
from boardgame_web.limits import Limits
from boardgame_web.tables.lanes import BotProcess
from tests.web.clients import PATIENCE, step, wait_until
from tests.web.test_review import answer, finished
from tests.web.test_storing import CODE, SAMPLE

WISH = {"game": "ludo", "seats": ["human", "human"]}
PUBLIC = "https://games.example.org"


def test_only_a_table_at_which_no_person_moved_expires_unless_the_host_asks(evening, store):
    played, covered, fresh = evening("ludo"), evening("ludo", turn_seconds=5), evening("ludo")
    played.move(played.begin()[0])
    covered.begin()
    covered.wait(5)
    assert covered.match.played
    in_use = evening("ludo")
    for name in (CODE, "damaged22222", "notes"):
        shutil.copytree(SAMPLE, store.folder / name)
    for record in (store.folder / "damaged22222").glob("*.jsonl"):
        record.write_text("oops")
    for path in store.folder.rglob("*"):
        if path.name != fresh.code:
            os.utime(path, (0, 0))
    restarted = type(store)(store.folder)
    restarted.prune(Limits(), [in_use.code])
    assert set(store.codes()) == {played.code, fresh.code, in_use.code, CODE, "damaged22222"}
    assert list(restarted.unplayed) == [fresh.code]
    restarted.prune(Limits(played_kept=1000))
    assert store.codes() == [fresh.code]
    assert (store.folder / "notes").exists()


def test_a_table_that_is_played_at_counts_against_no_limit(serve):
    server = serve(stored_tables=1)
    pages = server.begin("ludo")
    assert server.fetch("/tables", WISH).status == 503
    step(pages)
    assert server.fetch("/tables", WISH).status == 201


def test_a_table_is_deleted_once_every_player_has_asked(evening, store):
    e = evening("ludo")
    ana, bia = e.begin()
    assert "watching" in e.say(e.arrive(), "delete", yes=True)
    for visitor, yes in ((ana, True), (ana, False), (bia, True), (bia, True)):
        e.say(visitor, "delete", yes=yes)
    assert store.read(e.code).deleters == e.last(ana, "table")["deleters"] == [1]
    e.say(ana, "delete", yes=True)
    assert store.codes() == []


def test_the_host_deletes_a_table_while_the_server_runs(serve, command):
    server = serve()
    ana, _ = server.begin("ludo")
    assert "no such table" in command("serve", "--delete", "..", status=2).stderr
    assert ana.code in command("serve", "--delete", ana.code).stdout
    ana.send("pace", choice="fast")
    ana.until("closed")
    assert server.visit(ana.code, ana.token).until("closed")["status"] == 404


def test_a_home_that_cannot_be_written_gets_one_sentence(command, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("BOARDGAME_HOME", str(tmp_path / "file" / "home"))
    [line] = command("serve", "--port", 0, status=1).stderr.splitlines()
    assert "Tables cannot be saved" in line


def test_a_full_disk_is_told_and_loses_nothing(serve, monkeypatch, caplog):
    def refuse(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    server = serve()
    ana, bia = pages = server.begin("ludo")
    step(pages)
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", refuse)
        assert "disk may be full" in server.fetch("/tables", WISH).text
        ana.send("pace", choice="fast")
        assert "disk may be full" in bia.until("closed")["text"]
    assert "No space left" in caplog.text
    assert "File " not in caplog.text
    assert server.tables.store.codes() == [ana.code]
    assert server.visit(ana.code, ana.token).until("position")["played"] == 1


def test_a_move_waits_for_the_disk_and_no_other_table_does(serve, monkeypatch):
    server, waits, done = serve(), Event(), Event()
    (ana, bia), others = server.begin("ludo"), server.begin("ludo")
    slow = server.record(ana.code).stat().st_ino

    def sync(descriptor):
        if os.fstat(descriptor).st_ino == slow:
            waits.set()
            done.wait(PATIENCE)

    monkeypatch.setattr(os, "fsync", sync)
    ana.move("roll")
    assert waits.wait(PATIENCE)
    step(others)
    bia.send("ping")
    bia.until("pong")
    assert bia.position["played"] == 0
    done.set()
    assert bia.until("position")["played"] == 1


def test_the_cookie_keeps_a_seat_and_the_list_of_tables(serve):
    server = serve(public=PUBLIC)
    ana, _ = server.begin("ludo")
    header = server.fetch(f"/seats/{ana.code}", ana.token, Origin=PUBLIC).headers["Set-Cookie"]
    cookie, *flags = header.split("; ")
    assert {"HttpOnly", "Secure", "SameSite=strict", "Max-Age=34560000"} <= set(flags)
    assert server.fetch(f"/seats/{ana.code}", "", Cookie=cookie).status == 204
    assert server.fetch(f"/seats/{ana.code}", "a; b").status == 400
    listed = server.fetch("/seats", Cookie=cookie).text
    assert [(one["code"], one["seat"]) for one in json.loads(listed)["tables"]] == [(ana.code, 0)]
    assert ana.token not in listed
    assert server.visit(ana.code, additional_headers={"Cookie": cookie}).until("table")["you"] == 0


def test_a_player_whose_storage_is_cleared_finds_the_table_and_deletes_it(serve, join):
    server = serve()
    page, bia = join(server, "ludo", viewport={"width": 360, "height": 640})
    wait_until(page.context.cookies)
    page.evaluate("localStorage.clear()")
    page.goto(server.url)
    page.click(".recent a")
    expect(page.locator(".prompt")).to_contain_text("Your turn")
    page.click(".cog")
    page.click("button:text('Delete the table')")
    expect(page.locator("dialog[open]")).to_contain_text("ask too: Bia.")
    page.click("dialog[open] button:text('Delete the table')")
    assert "Ana asks to delete" in bia.until("notice")["text"]
    bia.send("delete", yes=True)
    expect(page.locator("main")).to_contain_text("This table has been deleted.")
    assert server.tables.store.codes() == []


def test_a_table_is_opened_at_one_path(serve):
    server = serve()
    assert {server.fetch(path, WISH).status for path in ("/tables/", "/tables//")} == {404}


@pytest.mark.parametrize("limit", ["stored_tables_an_address", "new_tables_at_once_an_address"])
def test_an_address_behind_the_proxy_uses_up_only_its_own_tables(serve, limit):
    server = serve(public=PUBLIC, **{limit: 1})
    senders = [
        "192.0.2.1",
        "192.0.2.9, 192.0.2.1",
        "::ffff:192.0.2.1",
        "2001:db8::1",
        "2001:db8::2",
    ]
    statuses = [server.fetch("/tables", WISH, X_Forwarded_For=one).status for one in senders]
    assert statuses == [201, 429, 429, 201, 429]
    assert server.fetch("/tables", WISH).status == 201


@pytest.mark.parametrize(("public", "second"), [(PUBLIC, "closed"), (None, "table")])
def test_an_address_has_a_limit_of_pages_and_only_a_proxy_may_name_it(serve, public, second):
    server = serve(public=public, connections_an_address=1)
    code = server.new_table("ludo")
    for last, kind in ((1, "table"), (1, second), (2, "table")):
        headers = {"X-Forwarded-For": f"192.0.2.{last}"}
        assert server.visit(code, additional_headers=headers).until(kind)


def test_a_closed_table_is_freed(serve):
    server = serve(idle=0)
    ana, _ = server.begin("ludo")
    match = weakref.ref(server.tables.threads[ana.code]._table.live.match)
    gc.disable()  # the server makes Python's own collections rare
    try:
        server.close()
        wait_until(lambda: match() is None)
    finally:
        gc.enable()


def test_a_finished_record_is_unlocked_and_its_review_outlasts_a_killed_process(serve, monkeypatch):
    run, killed = BotProcess.run, []

    async def run_once_killed(process, who, *arguments, **options):
        if not killed and who == "the engine":
            killed.append(process)
            process._worker.kill()
        return await run(process, who, *arguments, **options)

    server = serve()
    path, [ana, _] = finished(server, settings={"rounds": "1", "dice_per_player": "2"})
    Recorder.resume(server.record(ana.code), server.tables.engine).close()
    monkeypatch.setattr(BotProcess, "run", run_once_killed)
    assert "review" in answer(server, path)
    assert killed


def test_an_observer_hears_each_event_once(serve, tmp_path):
    diary, plugin = tmp_path / "diary", tmp_path / "ear.py"
    plugin.write_text(
        "from boardgame import Observer, hookimpl\n"
        "def hear(event):\n"
        f"    with open({str(diary)!r}, 'a') as file: print(event, file=file)\n"
        "@hookimpl\n"
        "def boardgame_observers(): return [Observer('ear', hear)]\n"
    )
    server = serve(engine := Engine(files=[plugin]), idle=0)
    short = {"rounds": "1", "dice_per_player": "3"}
    [ana] = server.begin("lasvegas", 1, ["greedy"], settings=short, hints="on")
    step([ana])
    ana.send("hint")
    ana.until("hint")
    server.close()
    wait_until(lambda: not server.tables.threads)
    (ana := server.visit(ana.code, ana.token)).until("position")
    while not ana.position["result"]:
        step([ana]) if ana.position["moves"] else ana.until("position")
    assert "review" in answer(server, f"/tables/{ana.code}/reviews/1")
    assert server.fetch(f"/tables/{ana.code}/reviews/1/2").status == 200
    heard = diary.read_text()
    assert heard == "".join(
        f"{event}\n" for event in engine.load(server.record(ana.code)).events(None)
    )
