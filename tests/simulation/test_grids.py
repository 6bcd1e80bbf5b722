"""Sweeps of several keys, sweeps of the run's own options, and rows."""

import csv
from pathlib import Path

import pytest
from attrs import frozen

from boardgame import InputError
from tests.toys import Race, engine_of

RUN = {"games": 6, "seed": 5, "workers": 1, "metrics": True}


def found(results):
    return results.players, results.seats, results.teams, results.metrics


def test_each_combination_is_the_run_with_those_values(engine):
    sweep = {"players": [2, 3], "faces": [2, 6], "dice": ["fair", "deck"]}
    grid = engine.simulate("toss", ["rolling"], sweep=sweep, **RUN)
    assert [run.change for run in grid.sweep][::7] == [
        "players=2; faces=2; dice=fair",
        "players=3; faces=6; dice=deck",
    ]
    bots = ["rolling", "random", "random"]
    alone = engine.simulate("toss", bots, setup={"faces": 6}, dice="deck", **RUN)
    assert found(grid.sweep[-1]) == found(alone)
    assert grid.sweep[-1].match(2).view(0) == alone.match(2).view(0)
    assert (grid.games, grid.players, grid.seats) == (48, (), ())


def test_a_swept_preset_lies_under_the_other_settings(engine):
    options = {"setup": {"rounds": 1}, "players": ["random"] * 2, **RUN}
    swept = engine.simulate("lasvegas", sweep={"preset": [None, "neutral"]}, **options)
    for run, preset in zip(swept.sweep, [None, "neutral"], strict=True):
        assert found(run) == found(engine.simulate("lasvegas", preset=preset, **options))


def test_a_setting_comes_before_an_option_of_its_name():
    @frozen
    class Setup:
        players: int = 1

    swept = engine_of(Race, setup=Setup).simulate("toy", 2, sweep={"players": [7, 9]}, **RUN)
    assert [(len(run.seats), run.match(1).setup.players) for run in swept.sweep] == [(2, 7), (2, 9)]


def test_the_rows_are_the_csv(engine, simulate):
    line = "toss --games 6 --seed 5 --sweep players=1,3 --sweep ending=score,never --max-moves 5"
    simulate(*line.split(), "--metrics", "--csv", "a.csv")
    sweep = {"players": [1, 3], "ending": ["score", "never"]}
    results = engine.simulate("toss", sweep=sweep, max_moves=5, rows=True, **RUN)
    as_text = [{k: "" if v is None else str(v) for k, v in row.items()} for row in results.rows]
    assert as_text == list(csv.DictReader(Path("a.csv").read_text().splitlines()))
    assert [len(run.rows) for run in results.sweep] == [6, 6, 18, 18]


@pytest.mark.parametrize(
    ("players", "sweep", "words"),
    [
        (2, {"faces": range(1, 51), "note": list("abcdefghi")}, "450 combinations"),
        (2, {str(key): [1] for key in range(9)}, "up to 8 settings"),
        (None, {"players": [2, 9]}, "1-4 players"),
        (2, {"players": ["two"]}, "takes counts"),
        (2, {"players": [2, "02"]}, "the same setup"),
        (["random"] * 3, {"players": [2, 3]}, "3 bots are named"),
        (2, {"dice": ["fair", "odd"]}, "Choose from"),
        (2, {"players": [2, 3]}, "is also given"),
        (2, {"preset": ["odd"]}, "No preset"),
    ],
)
def test_a_bad_grid_is_refused_before_any_game(engine, players, sweep, words):
    with pytest.raises(InputError, match=words):
        engine.simulate("toss", players, sweep=sweep, games=10**12)


def test_a_setting_is_not_swept_too(engine):
    with pytest.raises(InputError, match="is also given"):
        engine.simulate("lasvegas", setup={"rounds": 2}, sweep={"rounds": [1, 3]})


@pytest.mark.parametrize(("key", "value"), [("preset", "neutral"), ("dice", "deck")])
def test_an_argument_is_not_swept_too(engine, key, value):
    with pytest.raises(InputError, match="is also given"):
        engine.simulate("lasvegas", sweep={key: [value]}, **{key: value})
