"""Typing a move, and the list of moves, in the line mode."""

import io
from itertools import combinations

import boardgame_liars_dice
import pytest

import boardgame
from boardgame.hosting.position import Move
from boardgame.hosting.text.typed_moves import read_move
from boardgame.scene import Column, Grid, Link, Map, Spot, Square
from boardgame_cli.main import run
from tests.picking import Picking, picking
from tests.toys import Race, game_of, plugin

WORDS = {"pass": "passar", "wood": "madeira", "TH": "10♥"}
MOVES = [
    *("pass 2C+4C+QS", "pass 2C+4C+TH", "keep 3", "keep 3+3+5", "play 5H", "move 13 7"),
    *("move 24 13", "add 1+2", "add 2+1", "drop ore+wood", "call A", "call a"),
]


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("pass qs 2c 4C", "pass 2C+4C+QS"),
        ("PASSAR 4c+th+2c", "pass 2C+4C+TH"),
        ("qs, 4c, 2c", "pass 2C+4C+QS"),
        ("10h 2♣ 4c", "pass 2C+4C+TH"),
        ("keep 5 3 3", "keep 3+3+5"),
        ("keep 3", "keep 3"),
        ("madeira ore", "drop ore+wood"),
        ("13 7", "move 13 7"),
        ("add 2+1", "add 2+1"),
        ("call a", "call a"),
        *(
            (typed, None)
            for typed in ("pass 2c 4c", "qs", "keep 3 5", "h", "13", "add 1 2", "CALL a")
        ),
    ],
)
def test_what_is_typed_names_one_move_or_none(typed, move):
    assert read_move(typed, [Move(move, move, "") for move in MOVES], WORDS) == move


@pytest.fixture
def play(monkeypatch, capsys, tmp_path):
    def typing(source, typed, *players):
        engine = boardgame.Engine([source])
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        seats = [f"-p{player}" for player in players or ("Ana=human", "Bia=human")]
        path = str(tmp_path / "match")
        assert run(["play", engine.games()[0].name, *seats, "--save", path], engine) == 0
        return capsys.readouterr().out, engine.load(path)

    return typing


def offering(moves):
    class Many(Race):
        def moves(self, seat, turns):
            return moves

    return plugin(games=[game_of(Many)])


def played(match):
    return [step.move for step in match.course.steps]


def test_many_moves_are_listed_and_typed_word_by_word(play):
    out, match = play(
        offering([*(f"bid {n}" for n in range(1, 201)), "pass"]), "bid\n201\nbid\n150\n"
    )
    assert "Moves:\n  bid, then one of: 1-200\n  pass\nAna> " in out
    assert 'Ana bid> \n"bid 201" is not one of your moves.' in out
    assert played(match) == ["bid 150"]


def test_a_long_list_of_moves_stays_short_and_shows_its_highest_number(play):
    offers = [
        f"offer {n} {a} for {m} {b}" for n in "123" for a in "abcd" for m in "12" for b in "xy"
    ]
    out, _ = play(offering([*offers, *(f"bid {n}" for n in range(5, 1001, 5))]), "")
    assert "  offer, then one of: 1, 2, 3\n  bid, then one of: 5, 10, 15, …, 1000\nAna>" in out


def test_a_board_tells_the_words_that_its_places_stand_for(play):
    def draw(view, seat):
        named = Grid(2, 1, [Square(x, 0, pick=f"{'ab'[x]}1") for x in (0, 1)])
        numbered = Grid(2, 1, [Square(x, 0, pick=f"3{x}") for x in (0, 1)])
        woods = [Spot(x, 1, label="wood", pick=f"w{x}") for x in (0, 1)]
        road = [Spot(0, 0, pick="x"), Spot(1, 0, pick="y"), Link((0, 0), (1, 0), pick="b1")]
        return Column([named, numbered, Map(1, 1, [*woods, *road])])

    out, _ = play(plugin(games=[game_of(Picking, draw=draw)]), "")
    assert "  1 .   .\n    a   b\n 30  31\n" in out
    assert all(words in out for words in ("w0", "w1", "b1 (x-y)"))


def test_a_set_can_be_typed_an_item_at_a_time(play):
    moves = ["pass " + "+".join(cards) for cards in combinations("abcdefghijklm", 3)]
    out, match = play(offering(moves), "pass\nm\nc\na\n")
    assert "pass, then a set of: a, b, c, d" in out
    assert played(match) == ["pass a+c+m"]


def test_a_game_of_the_release_gains_the_short_list(play):
    out, match = play(boardgame_liars_dice, "bid 2\n5\n")
    assert "  bid 10, then one of: " in out
    assert played(match) == ["bid 2 5"]


def test_a_bot_plays_for_someone_who_leaves_also_after_a_resume(play, monkeypatch, tmp_path):
    out, match = play(picking(stand_in=True), "leave\n\nleave\nyes\n")
    assert "Ana, leave your seat to a bot?" in out
    assert [step.by for step in match.course.steps] == ["search"]
    monkeypatch.setattr("sys.stdin", io.StringIO("keep 3\n" * 30))
    engine = boardgame.Engine([picking(stand_in=True)])
    assert run(["resume", str(tmp_path / "match")], engine) == 0
    standings = engine.load(tmp_path / "match").standings()
    assert [(one.name, one.by, one.won) for one in standings] == [
        ("Ana", "search", 1),
        ("Bia", None, 0),
    ]
