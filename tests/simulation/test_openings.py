"""Openings: given, random, and by default in a game with no chance."""

import csv
from pathlib import Path

import pytest
from attrs import define

import boardgame
from boardgame import InputError, Observer, PlayerKind, Rules
from boardgame_cli.main import run
from tests.toys import Race, engine_of, plugin

RUN = {"games": 120, "seed": 1, "workers": 1}
MOVES = ["=a", "b", "c", "d", "7"]


@define
class Picks(Rules):
    """Twenty picks, with no chance. The starter wins if the first was "b"."""

    picks: list[str]

    @classmethod
    def start(cls, setup, table):
        return cls([])

    def moves(self, seat, turns):
        return MOVES

    def play(self, seat, move, table):
        self.picks.append(move)
        table.say("{move}", move=move)
        table.turns.advance()
        if len(self.picks) == 20:
            table.end([0 if self.picks[0] == "b" else 1])

    def score(self, seat):
        return (self.picks[seat::2].count("c"),)


def listening(decision):
    return MOVES[sum(len(str(event)) for event in decision.events) % 5]


def picks(*plugins):
    bots = plugin("bots", players=[PlayerKind("fixed", lambda decision: "d")])
    return engine_of(Picks, bots, *plugins, players=(2, 2))


def said(capsys, *words):
    line = ["simulate", "toy", "-p", "fixed", "-p", "fixed", "--workers=1", "--seed=1", *words]
    assert run(line, picks()) == 0
    return capsys.readouterr().out


def moves_of(match):
    return [step.move for step in match.record.steps]


def test_only_a_game_with_no_chance_gets_random_moves_by_default(capsys):
    assert picks().simulate("toy", ["fixed"] * 2, **RUN).opening == ("?",) * 4
    assert engine_of(Race).simulate("toy", ["random"] * 2, **RUN).opening == ()
    assert picks().tournament("toy", ["fixed", "random"], **RUN).opening == ("?",) * 4
    out = said(capsys, "--games=200")
    assert "no chance, so each game starts with 4 random moves" in out
    assert "Clearly above an even share of 50.0%: Seat 1." in out


def test_nothing_is_claimed_from_repeated_games(capsys, tmp_path):
    out = said(capsys, "--games=200", "--opening=0", "--moves", f"--report={tmp_path / 'a.html'}")
    assert "nothing is claimed" in out
    assert "learly" not in out
    assert "learly above" not in (tmp_path / "a.html").read_text(encoding="utf-8")
    results = picks().simulate("toy", ["fixed"] * 2, sweep={"opening": [["b"], 0]}, **RUN)
    assert results.repeated
    assert results.sweep[0].seats[0].low < 0.5
    assert {one.low for one in results.differences} == {None}


@pytest.mark.parametrize("opening", [None, 3, "b; ?; c", ["7", "?"]])
def test_every_path_plays_the_same_game(opening):
    options = {"players": [listening, "random"], "opening": opening, **RUN, "games": 12}
    results = picks().simulate("toy", rows=True, **options)
    for row in results.rows[::2]:
        match = results.match(row["game"])
        assert moves_of(match)[::2].count("c") == row["score"]
        assert "; ".join(moves_of(match)).startswith(row["opening"])
    watched = {"metrics": True, "moves": True, **options}
    measured = picks().simulate("toy", **watched)
    assert measured.seats == results.seats
    observed = picks(plugin("o", observers=[Observer("o", lambda event: None)]))
    assert observed.simulate("toy", **watched) == measured
    assert observed.simulate("toy", **options) == results


def test_the_first_lines_name_the_opening_that_wins(capsys):
    lines = said(capsys, "--games=400", "--opening=4").splitlines()
    assert lines[1].startswith("The opening move that won most: b, with 100.0% (9")
    assert "That is clear." in lines[1]


def test_an_opening_stays_text_in_the_csv_and_is_in_the_record(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    said(capsys, "--games=6", "--sweep", "opening==a; b,7;", "--csv=a.csv")
    rows = csv.DictReader(Path("a.csv").read_text().splitlines())
    assert {row["opening"] for row in rows} == {"'=a; b", "7;"}
    said(capsys, "--record=5", "--save=five.jsonl")
    results = picks().simulate("toy", ["fixed"] * 2, **RUN)
    assert moves_of(picks().load("five.jsonl")) == moves_of(results.match(5))


@pytest.mark.parametrize("opening", ["place d2; place a1", "Colocar D2;a1;", ["d2", "colocar a1"]])
def test_an_opening_is_read_in_either_language(opening):
    results = boardgame.simulate("morris", ["random"] * 2, games=1, opening=opening)
    assert moves_of(results.match(1))[:2] == list(results.opening) == ["place d2", "place a1"]


def test_a_move_with_no_alternative_need_not_be_listed():
    for opening in ("score yacht", "roll; score yacht"):
        results = boardgame.simulate("yacht", ["random"], games=1, opening=opening)
        assert moves_of(results.match(1))[:2] == ["roll", "score yacht"]


@pytest.mark.parametrize(
    ("opening", "words"),
    [
        ("b; z", 'Move 2 of the opening, "z", is not legal. Choose from: =a, b'),
        (20, "ends the game"),
        (["b"] * 20, "ends the game"),
        (["b"] * 21, "ends the game"),
        *[
            (bad, "from 0 to 200")
            for bad in (10**30, "9" * 5000, "-1", "1,000", 1.5, True, "", [1])
        ],
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_opening_is_refused_before_any_game(opening, words):
    with pytest.raises(InputError, match=words):
        picks().simulate("toy", games=10**12, opening=opening)


def test_an_opening_that_the_dice_forbid_in_a_later_game_is_no_fault_of_the_plugin():
    class Fickle(Race):
        @classmethod
        def start(cls, setup, table):
            return cls(20 + (table.dice.roll(100) == 1), [0] * table.seats)

        def moves(self, seat, turns):
            return ["roll", "step" if self.target == 20 else "hop"]

    with pytest.raises(InputError, match=r"does not suit game \d\d+\. Move 1"):
        engine_of(Fickle).simulate("toy", ["random"], opening="step", **RUN | {"games": 5000})
