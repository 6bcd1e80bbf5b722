"""Input past a limit of docs/reference/limits.md gets a sentence."""

import io
from itertools import repeat

import numpy as np
import pytest

from boardgame import InputError, Language, PluginError, SaveError, ScriptedDice, testing
from boardgame_cli.main import run
from boardgame_cli.typed_lines import read_line
from boardgame_web.tables.store import Store
from tests.toys import engine_of

HUGE = 10**5000
ENDLESS = np.broadcast_to(1, 10**12)


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        ({"players": HUGE}, "2-5 players"),
        ({"players": ["x" * 10**6 + "=random", "random"]}, "1 to 40"),
        ({"players": ["search:" + "9" * 5000, "random"]}, "1,000,000 playouts"),
        ({"first": HUGE}, "no seat"),
        ({"seed": HUGE}, "1,024 bits"),
        ({"games": HUGE}, "1,000,000,000,000"),
        ({"max_moves": -HUGE}, "1,000,000,000,000"),
        ({"workers": 513}, "512"),
        ({"sweep": {"rounds": [ENDLESS]}}, "50,000 values"),
        ({"sweep": {"rounds": ["1" * 50_000]}}, "50,000 characters"),
        ({"sweep": {"rounds": [HUGE]}}, "cannot be a setting"),
        ({"setup": {"rounds": ENDLESS}}, "50,000 values"),
        ({"setup": {"rounds": HUGE}}, "over the limit"),
        ({"setup": {"notes": ["x" * 600_000] * 2}}, "1 MB"),
        ({"setup": {HUGE: 1}}, "no such setting"),
    ],
    ids=lambda value: value if isinstance(value, str) else next(iter(value)),
)
def test_arguments_of_simulate(engine, options, limit):
    with pytest.raises(InputError, match=limit):
        engine.simulate("lasvegas", **options)


def test_other_arguments(engine):
    match = engine.start("lasvegas")
    for call, limit in [
        (lambda: engine.setup("lasvegas", changes=["rounds=1"] * 201), "200 changes"),
        (lambda: engine.start("lasvegas", colours=["x" * 1001] * 2), "short text"),
        (lambda: ScriptedDice(repeat(1)), "1,000,000 items"),
        (lambda: match.play(HUGE, "roll"), "no legal moves"),
        (lambda: match.scene(0, 99), "pause needs"),
        (lambda: testing.check("lasvegas", max_moves=0), "max_moves needs"),
    ]:
        with pytest.raises(InputError, match=limit):
            call()


@pytest.mark.parametrize(
    ("arguments", "limit"),
    [
        (["play", "ludo", *["-p", "random"] * 5000], "2-4 players"),
        (["setup", "ludo", "--set", "pieces=" + "1" * 50_000], "50,000 characters"),
        (["setup", "ludo", *["--set", "pieces=1"] * 201], "200 changes"),
        (["play", "ludo", "--max-moves", "9" * 20], "1,000,000,000,000"),
        (["simulate", "ludo", "--sweep", "pieces=1" + ",1" * 50], "1 to 50"),
        (["check", "ludo", "--effort", "nan"], "1,000"),
        (["play", "ludo", "--seed", "9" * 5000], "9..."),
        (["games", "--lang", "pt_" + "x" * 60], "No language"),
    ],
)
def test_command_lines(engine, capsys, arguments, limit):
    assert run(arguments, engine) == 2
    assert limit in capsys.readouterr().err


def test_a_long_typed_line_is_no_answer(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("1" + " " * 2000 + "2\n3\n" + "4" * 2_000_000))
    assert [read_line().split(), read_line()] == [["1", "..."], "3\n"]
    with pytest.raises(InputError, match="1,000 characters"):
        read_line()


def test_a_rules_file_is_read_as_saved_up_to_its_limit(engine, tmp_path):
    path = tmp_path / "rules.md"
    game = engine_of(engine.game("ludo").rules, rules_text=path).game("toy")
    path.write_bytes("# Olá\r\n\r\nRoll.".encode("utf-16"))
    assert Language("en").rules(game) == "# Olá\n\nRoll."
    path.write_text("x" * 1_000_001)
    with pytest.raises(PluginError, match="1 MB"):
        Language("en").rules(game)


@pytest.mark.parametrize(("length", "cause"), [(1_000_001, "1 MB"), (900_000, "cannot be read")])
def test_a_stored_table(tmp_path, length, cause):
    (tmp_path / "code").mkdir()
    (tmp_path / "code/table.json").write_text("[" * length)
    with pytest.raises(SaveError, match=cause):
        Store(tmp_path).read("code")


@pytest.mark.parametrize("size", ["0", "9" * 5000], ids=["none", "huge"])
def test_a_size_that_no_terminal_has_is_passed_over(command, size):
    assert "Ludo" in command("rules", "ludo", env={"COLUMNS": size, "LINES": size}).stdout


@pytest.mark.parametrize("key", ["enter_on", "roll_again_on", "safe_squares"])
def test_a_list_in_ludo_keeps_each_number_once(engine, key):
    assert getattr(engine.setup("ludo", {key: [6, 1] * 100}), key) == (6, 1)
