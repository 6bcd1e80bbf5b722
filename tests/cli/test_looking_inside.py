"""`replay --seat --at --state`, and `resume --at`."""

import json
from collections import namedtuple
from enum import Enum

import boardgame_liars_dice
import pytest

import boardgame
from boardgame import testing
from boardgame.hosting import read_record
from boardgame_cli.main import run


@pytest.fixture
def saved(tmp_path):
    engine = boardgame.Engine([boardgame_liars_dice])
    match = engine.start("liars-dice", ["Ana", "Bia"], kinds=["random"] * 2, seed=3)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0]))
    match.save(path := tmp_path / "m.jsonl")
    return engine, match, path


@pytest.fixture
def cli(saved, capsys):
    def call(command, *options, status=0):
        assert run([command, str(saved[2]), *options], saved[0]) == status
        return "".join(capsys.readouterr())

    return call


@pytest.mark.parametrize("seat", ["1", "bia"])
def test_a_step_is_shown_as_one_seat_saw_it(saved, cli, seat):
    moment = list(saved[1].replay())[1]
    shown = json.loads(cli("replay", "--seat", seat, "--at", "1", "--json"))
    assert (shown["step"], shown["seat"], shown["over"]) == (1, 1, False)
    assert (shown["view"], shown["moves"]) == (moment.view(1), moment.moves(1))
    assert "state" not in shown


def test_the_state_has_every_secret(saved, cli):
    cups = [list(cup) for cup in testing.state(next(saved[1].replay())).cups]
    assert json.loads(cli("replay", "--at", "0", "--state", "--json"))["state"]["cups"] == cups
    assert all(str(cup) in cli("replay", "--at", "0", "--state") for cup in cups)


def test_a_step_or_a_seat_that_is_not_there_is_refused(saved, cli):
    assert f"from 0 to {saved[1].played}" in cli("replay", "--at", "9999", status=2)
    assert f"from 0 to {saved[1].played}" in cli("resume", "--at", "9999", status=2)
    assert "Ana, Bia" in cli("replay", "--seat", "2", status=2)


def test_going_on_from_a_step_makes_a_new_record_and_leaves_the_old(saved, cli, home):
    before = saved[2].read_bytes()
    cli("resume", "--at", "2", "--max-moves", "1")
    [new] = home.glob("*.jsonl")
    assert read_record(new) == read_record(saved[2])[:4]
    assert saved[2].read_bytes() == before


def test_a_state_of_any_shape_becomes_plain_data(engine):
    match, ring = engine.start("ludo"), []
    ring.append(ring)
    odd = [Enum("Suit", "CUPS").CUPS, {2, 1}, {(0, 1): {}}, namedtuple("At", "x")(1.5), 1e999, ring]
    match.course.referee.state = odd
    expected = ["Suit.CUPS", [1, 2], {"(0, 1)": {}}, {"x": 1.5}, "inf", ["..."]]
    assert testing.plain_state(match) == expected
