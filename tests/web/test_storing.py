"""Tables outlast the server."""

import json
import shutil
from pathlib import Path

import pytest

from tests.web.clients import step

SAMPLE = Path(__file__).parent.parent / "samples" / "table-format-1"
NEWEST = SAMPLE.with_name("table-format-3")
CODE = "sampletable2"


def test_a_table_of_format_1_opens_and_goes_on(serve, store):
    shutil.copytree(SAMPLE, store.folder / CODE)
    server = serve()
    ana, bia = (server.visit(CODE, f"sample-token-of-{name}") for name in ("ana", "bia"))
    table = bia.until("table")
    assert [(seat["name"], seat["kind"], seat["colour"]) for seat in table["seats"]] == [
        ("Ana", "human", "purple"),
        ("Bia", "human", "orange"),
        ("Astro", "greedy", "red"),
    ]
    assert (table["you"], table["match"], table["turn_seconds"]) == (1, 2, 300)
    assert (table["away"], table["pace"]) == ("forfeit", "normal")
    changes = {change["key"]: change["shown"] for change in table["changes"]}
    assert changes == {"dice_per_player": "2", "rounds": "1", "neutral_dice": "8"}
    assert ana.until("position")["played"] == bia.until("position")["played"] == 1
    step([ana, bia])
    assert ana.position["played"] == 2
    assert server.fetch(f"/tables/{CODE}/records/1").status == 200


def test_a_stored_table_starts_with_names_that_a_new_one_refuses(serve, store):
    shutil.copytree(SAMPLE, store.folder / CODE)
    path = store.folder / CODE / "table.json"
    path.write_text(path.read_text().replace('"Bia"', r'"\u3164"').replace("Astro", r"\u0410na"))
    (store.folder / CODE / "match-2.jsonl").unlink()
    server = serve()
    ana, bia = (server.visit(CODE, f"sample-token-of-{name}") for name in ("ana", "bia"))
    bia.until("table")
    ana.send("start", first=0)
    names = [player["name"] for player in ana.until("position")["players"]]
    assert names == ["Ana", "\u3164", "\u0410na"]


def test_a_table_is_written_as_the_sample_is(store):
    shutil.copytree(NEWEST, store.folder / CODE)
    store.write(CODE, store.read(CODE))
    written = (store.folder / CODE / "table.json").read_text()
    assert written == (NEWEST / "table.json").read_text()


def test_a_table_of_format_2_opens_with_its_choices_and_who_is_joining(serve, store):
    shutil.copytree(SAMPLE.with_name("table-format-2"), store.folder / CODE)
    table = serve().visit(CODE, "sample-token-of-caio").until("table")
    assert (table["away"], table["pace"], table["joining"]) == ("wait", "fast", ["Caio"])
    assert table["you_join"]
    assert table["score"].startswith("Wins in 1 match: ")


def test_a_table_of_format_3_knows_who_opened_it(serve, store):
    shutil.copytree(NEWEST, store.folder / CODE)
    server = serve()
    assert server.visit(CODE, "sample-token-of-ana").until("table")["host"] == 0
    assert server.visit(CODE, "sample-token-of-bia").until("table")["host"] == 1


def test_the_host_is_told_the_line_of_a_damaged_record_and_visitors_blame_no_game(
    serve, store, caplog
):
    shutil.copytree(SAMPLE, store.folder / CODE)
    with store.record(CODE, 2).open("a") as record:
        record.write("oops\n{}\n")
    assert "cannot read or save" in serve().visit(CODE).until("closed")["text"]
    assert "Line 3 of" in caplog.text


@pytest.mark.parametrize(
    ("text", "cause"),
    [('{"format": 4}', "format 4"), ("{", "cannot be read"), ('{"format": 1}', "cannot be read")],
)
def test_a_table_that_cannot_be_read_is_left_untouched(serve, store, caplog, text, cause):
    (store.folder / CODE).mkdir()
    (path := store.folder / CODE / "table.json").write_text(text)
    assert str(store.folder) not in serve().visit(CODE).until("closed")["text"]
    assert cause in caplog.text
    assert path.read_text() == text


def test_after_a_kill_every_table_goes_on_from_its_last_acknowledged_move(launch, command):
    server = launch()
    tables = [server.begin("ludo"), server.begin("lasvegas")]
    waiting = server.visit(server.new_table("ludo")).sit("Ana", "pink")
    for pages in tables * 5:
        step(pages)
    assert "Another server keeps its tables" in command("serve", "--port", 0, status=2).stderr
    server.kill()

    server = launch()
    assert server.visit(waiting.code, waiting.token).until("table")["you"] == 0
    for before in tables:
        pages = [server.visit(page.code, page.token) for page in before]
        for page, old in zip(pages, before, strict=True):
            position = page.until("position")
            assert (position["played"], position["scene"]) == (5, old.position["scene"])
        step(pages)


def test_a_match_with_bots_is_played_out_and_its_record_replays(serve, command, tmp_path):
    server = serve()
    short = {"rounds": "1", "dice_per_player": "3"}
    [ana] = server.begin("lasvegas", 1, ["greedy", "search"], settings=short)
    while not ana.position["result"]:
        step([ana]) if ana.position["moves"] else ana.until("position")
    (tmp_path / "ours.jsonl").write_text(server.fetch(f"/tables/{ana.code}/records/1").text)
    replayed = json.loads(command("replay", "ours.jsonl", "--json").stdout)["standings"]
    shown = ana.position["result"]["places"]
    assert [(s["seat"], s["rank"]) for s in replayed] == [(s["seat"], s["rank"]) for s in shown]
