"""Sets, prompts and races in the line mode."""

import pytest

from boardgame import Language
from boardgame.hosting import Host
from boardgame.hosting.position import Some
from boardgame.hosting.text.typed_moves import read_set
from boardgame_cli.main import run
from tests.cli.test_sealed_answers import CLEAR, Keyboard
from tests.shedding import shedding
from tests.toys import engine_of


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("lay 3H 10H", "lay 3H+10H"),
        ("10h+3♥", "lay 10H+3H"),
        ("baixar 3h, 3h done", "lay 3H+3H"),
        ("lay 3H+", "lay 3H+"),
        ("done", "done"),
        ("pronto", "done"),
        ("lay", None),
        ("10h 10h", None),
        ("3h 3h 10h", None),
        ("3h 4h", None),
    ],
)
def test_a_typed_line_is_a_whole_set(typed, move):
    some = Some("lay", ("3H", "3H", "10H"), 0, 2)
    assert read_set(typed, some, {"lay": "baixar", "done": "pronto"}) == move


@pytest.fixture
def type_in(monkeypatch, capsys, tmp_path):
    monkeypatch.setattr("boardgame_cli.lines.terminal.Terminal.clear", lambda self: print(CLEAR))

    def play(players, *lines, **limits):
        engine, path = engine_of(shedding(**limits)), tmp_path / "match.jsonl"
        monkeypatch.setattr("sys.stdin", Keyboard(*lines))
        seats = [word for player in players for word in ("-p", player)]
        assert run(["play", "toy", *seats, "--plain", "--save", str(path)], engine) == 0
        return capsys.readouterr().out, [(s.seat, s.move) for s in engine.load(path).course.steps]

    return play


def test_a_person_types_a_set_and_is_asked_before_the_bots_in_a_race(type_in):
    out, steps = type_in(["random", "random", "Ana=human"], "object", "object", "lead", "tin gold")
    assert "Any objection?" in out
    assert "Drop: type 0 to 3" in out and "Drop: choose" not in out
    assert 'Not "lead": type 0 to 3 of these on one line: tin tin tin gold.' in out
    own = [move for seat, move in steps if seat == 2]
    assert own == ["object", "object", "drop tin", "drop gold", "done"]
    assert not {"allow", "object"} & {m for s, m in steps[: steps.index((2, "drop tin"))] if s != 2}


def test_people_at_one_keyboard_race_in_turn_behind_a_curtain(type_in):
    out, steps = type_in(
        ["Ana=human", "Bia=human", "Caio=human"], "", "done", "", "allow", "", "object"
    )
    assert steps == [(0, "done"), (1, "allow"), (2, "object")]
    for screen in out.split(CLEAR):
        assert sum(f"{name}>" in screen for name in ("Ana", "Bia", "Caio")) <= 1


def test_enter_plays_the_only_set(type_in):
    out, steps = type_in(["Ana=human", "random"], "", items=["tin"] * 3, fewest=2, most=2)
    assert "[drop tin+tin]" in out
    assert steps[:2] == [(0, "drop tin")] * 2


@pytest.mark.parametrize(
    ("items", "fewest", "most", "sole"),
    [("aab", 3, 3, "drop a+a+b"), ("a", 1, 4, "drop a+"), ("", 1, 2, "done"), ("aaa", 1, 2, None)],
)
def test_a_set_is_a_sole_move_only_if_there_is_no_other(items, fewest, most, sole):
    host = Host(engine_of(shedding(list(items), fewest, most)).start("toy", 2))
    found = host.presenter(Language("en")).position(0).sole
    assert (found and found.move) == sole
    assert not (found and items) or found.secret


def test_a_hint_and_a_bot_give_a_whole_set():
    host = Host(engine_of(shedding(list("abcdefg"), 6, 6)).start("toy", 2, seed=1))
    hint, move = host.hinter(0, Language("en"))(), host.thinker(0)()
    assert hint.move.count("+") == move.count("+") == 5
    assert hint.move.capitalize().replace("+", ", ") in hint.text
    assert host.match.played == 0
