"""`boardgame review`: as lines, as JSON and as a page."""

import json
import re
import sys

import pytest

from boardgame import Language
from boardgame_cli.lines import terminal
from boardgame_cli.main import run
from boardgame_cli.table.reviewing import bars
from boardgame_cli.table.session import Session

NAMES = ["<i>Ana&", "[b]Bia"]


@pytest.fixture
def record(engine, tmp_path):
    match = engine.start("lasvegas", NAMES, setup={"rounds": 1}, seed=3)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0], "random"))
    match.save(path := tmp_path / "m.jsonl")
    return path


@pytest.fixture
def review(engine, record, capsys):
    def call(*options, status=0):
        line = ["review", record, "--effort", "0.3", "--workers", "1", *options]
        assert run(list(map(str, line)), engine) == status
        return capsys.readouterr()

    return call


def test_the_lines_have_the_graph_the_table_and_the_mistakes_of_the_json(review):
    found, printed = json.loads(review("--json").out), " ".join(review().out.split())
    worst = found["mistakes"][0]
    assert f'1. After step {worst["number"] - 1}: {NAMES[worst["seat"]]} played "' in printed
    assert f' on casino {worst["move"][-1]}". Better was' in printed
    assert all(
        words in printed for words in ("Chance to win", "Skill Others Luck", "a bot's estimates")
    )
    assert "Chance de vencer" in review("--lang", "pt").out


def test_an_unfinished_match_is_warned_of_first(review, record):
    assert review("--json").err == ""
    record.write_text("".join(record.read_text().splitlines(keepends=True)[:3]))
    assert "shows what the players keep secret" in review("--json").err


def test_the_page_loads_nothing_keeps_names_as_text_and_replaces_no_file(review, tmp_path):
    review("--report", page := tmp_path / "review.html")
    text = page.read_text("utf-8")
    assert "&lt;i&gt;Ana&amp;" in text
    assert not re.search(r"<i>|<script|src=|href=", text)
    assert all(words in text for words in ("<svg", "Better: ", "a bot&#x27;s estimates"))
    assert "--overwrite" in review("--report", page, status=2).err


def test_a_person_looks_at_a_mistake_and_plays_on_from_it(review, record, home, monkeypatch):
    number = json.loads(review("--json").out)["mistakes"][0]["number"]
    typed = iter(["99\n", "1\n", "play\n", "quit\n"])
    monkeypatch.setattr(terminal, "is_terminal", lambda: True)
    monkeypatch.setattr(terminal, "read_line", lambda: next(typed))
    monkeypatch.setattr(sys.stdin, "isatty", lambda: False, raising=False)
    assert re.search(r"Played: \d di\w+ on casino .*\nBetter: \d di\w+ on ", review("--plain").out)
    [new] = home.glob("*.jsonl")
    assert new.read_text().splitlines() == record.read_text().splitlines()[:number]


def test_the_report_never_replaces_the_record(review, record):
    before = record.read_bytes()
    assert "would replace the record" in review("--report", record, "--overwrite", status=2).err
    assert record.read_bytes() == before


def test_among_bots_whoever_plays_on_takes_the_seat(engine, record):
    record.write_text(record.read_text().replace('"human"', '"random"'))
    branch = Session.load(engine, Language("en"), record, 10).branch(3, 1, input)
    branch.close()
    assert (branch.people, branch.position(1).played) == ([1], 3)


def test_bars_have_eight_heights_a_row():
    assert bars([0, 0.25, 0.5, 0.75, 1], 2) == ["   ▄█", "▁▄███"]
