from collections import Counter
from math import comb, inf, nan
from statistics import fmean, stdev

import pytest
from attrs import astuple
from hypothesis import given
from hypothesis import strategies as st

import boardgame
from boardgame import InputError, PluginError
from boardgame.analysis.simulation.batch import play_batch
from boardgame.analysis.simulation.results import interval
from boardgame.analysis.simulation.run import Run
from boardgame.analysis.simulation.tally import Sums
from tests.simulation import toss


def rates(showings):
    return [showing.win_rate for showing in showings]


def test_a_seats_advantage_is_no_players(engine):
    results = engine.simulate("toss", 3, games=30, setup={"ending": "first"}, workers=1)
    assert rates(results.seats) == [1, 0, 0]
    assert rates(results.players) == [1 / 3] * 3


def test_a_players_strength_is_no_seats(engine):
    results = engine.simulate("toss", ["passing", "rolling", "passing"], games=30, workers=1)
    assert rates(results.players) == [0, 1, 0]
    assert rates(results.seats) == [1 / 3] * 3


@pytest.mark.parametrize(
    ("ending", "seats", "counts"),
    [
        ("tie", [1 / 3] * 3, (12, 0, 0)),
        ("team", [1, 0, 1], (0, 0, 0)),
        ("nobody", [0, 0, 0], (0, 12, 0)),
        ("never", [0, 0, 0], (0, 0, 12)),
    ],
)
def test_each_ending_is_counted_as_what_it_is(engine, ending, seats, counts):
    results = engine.simulate("toss", 3, games=12, setup={"ending": ending}, max_moves=9, workers=1)
    assert rates(results.seats) == seats
    assert (results.ties, results.nobody_won, results.unfinished) == counts
    assert (results.length is None) == (ending == "never")


def test_a_game_that_ends_on_the_last_allowed_move_is_finished(engine):
    assert engine.simulate("toss", 3, games=3, max_moves=3, workers=1).unfinished == 0


@pytest.mark.parametrize("game", ["lasvegas", "toss"])
def test_the_totals_are_those_of_the_games_played_one_by_one(engine, game):
    results = engine.simulate(game, ["random", engine.bots(game)[0]], games=9, seed=3, workers=1)
    matches = [results.match(number) for number in range(1, 10)]
    assert results.moves == sum(match.played for match in matches)
    assert results.length.mean == pytest.approx(results.moves / 9)
    for player in results.players:
        own = [s for match in matches for s in match.standings() if s.name == player.name]
        scores = [standing.score[0] for standing in own]
        assert player.win_rate == pytest.approx(fmean(standing.won for standing in own))
        assert astuple(player.scores[0]) == pytest.approx(
            (fmean(scores), stdev(scores), min(scores), max(scores))
        )


def test_every_player_has_every_seat_equally(engine):
    results = engine.simulate("toss", 4, games=8, workers=1)
    seated = Counter(pair for n in range(1, 9) for pair in enumerate(results.match(n).names))
    assert len(seated) == 16
    assert set(seated.values()) == {2}


@given(st.sets(st.integers(2, 40)))
def test_results_do_not_depend_on_where_batches_are_cut(cuts):
    whole = boardgame.Engine([toss]).simulate("toss", 3, games=40, seed=1, workers=1)
    run, starts = Run(whole._job, 40, 1, None), [1, *sorted(cuts)]
    for start, stop in reversed(list(zip(starts, [*starts[1:], 41], strict=True))):
        run.add(play_batch(run.job, range(start, stop), keep_outcomes=False))
    assert run.results() == whole


def test_games_differ_within_a_run_and_between_seeds(engine):
    jobs = [engine.simulate("toss", games=1, seed=seed)._job for seed in (-1, 0, 1, 11, 2**1000)]
    assert len({job.seed_of(number) for job in jobs for number in range(1, 201)}) == 1000


def test_a_drawn_seed_is_reported_and_repeats_the_run(engine):
    results = engine.simulate("toss", games=20, workers=1)
    assert engine.simulate("toss", games=20, workers=1, seed=results.seed) == results
    assert engine.simulate("toss", games=20, workers=1).seed != results.seed


def test_unnamed_players_go_by_their_kinds(engine):
    players = ["random", "Random 1=passing", "random", "rolling"]
    names = [player.name for player in engine.simulate("toss", players, games=1).players]
    assert names == ["random 2", "Random 1", "random 3", "rolling"]


def test_a_named_starter_starts_wherever_they_sit(engine):
    results = engine.simulate("toss", ["A=random", "B=random"], first="b", games=1)
    for number in (1, 2):
        opening = next(results.match(number).replay())
        assert opening.names[opening.active[0]] == "B"


def test_each_value_of_a_sweep_is_the_run_with_that_setting(engine):
    options = {"games": 20, "seed": 5, "workers": 1}
    swept = engine.simulate("toss", sweep={"faces": [2, "1k"]}, **options)
    assert [run.change for run in swept.sweep] == ["faces=2", "faces=1k"]
    for run, faces in zip(swept.sweep, (2, 1000), strict=True):
        assert run.players == engine.simulate("toss", setup={"faces": faces}, **options).players
        assert run.match(1).setup.faces == faces
    assert swept.games == 40


def test_values_that_change_nothing_make_the_whole_no_surer(engine):
    swept = engine.simulate("toss", sweep={"note": ["a", "b"]}, games=20, workers=1)
    assert astuple(swept.seats[0])[:4] == astuple(swept.sweep[0].seats[0])[:4]


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.40383, 0.59617), abs=1e-5)
    assert interval(0, 10) == (0, pytest.approx(0.27753, abs=1e-5))
    assert interval(1, 1) == (pytest.approx(0.20655, abs=1e-5), 1)
    assert interval(0, 0) == (0, 1)


@pytest.mark.parametrize("truth", [0.05, 0.25, 0.5, 0.9])
def test_the_interval_holds_the_truth_about_95_times_in_100(truth):
    held = sum(
        comb(200, wins) * truth**wins * (1 - truth) ** (200 - wins)
        for wins in range(201)
        if interval(wins / 200, 200)[0] <= truth <= interval(wins / 200, 200)[1]
    )
    assert 0.935 < held < 0.97


def test_scores_that_are_not_finite_are_left_out():
    assert Sums.of([1, nan, -inf, None, 2.0]) == Sums(2, 3, 5, 1, 2)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"games": 0}, "games needs a whole number"),
        ({"games": 1e3}, "games needs a whole number"),
        ({"workers": 10**6}, "from 1 to 512"),
        ({"max_moves": -1}, "max_moves needs"),
        ({"seed": "7"}, "A seed is a whole number"),
        ({"players": ["human", "random"]}, "every player is a bot"),
        ({"players": "random"}, "as a list"),
        ({"players": 10**9}, "1-4 players"),
        ({"players": ["A=random", "a=random"]}, "Two players"),
        ({"first": 4}, "no seat 4"),
        ({"first": "Zed"}, 'No player "Zed"'),
        ({"sweep": "faces=1,2"}, "a list of values"),
        ({"sweep": {"faces": []}}, "1 to 50 values"),
        ({"sweep": {"faces": range(10**12)}}, "1 to 50 values"),
        ({"sweep": {"faces": [1000, "1k"]}}, "the same setup"),
        ({"sweep": {"faces": [object()]}}, "cannot be a setting"),
        ({"scheduler": "nowhere"}, "tcp://HOST:PORT"),
        ({"scheduler": "nowhere", "workers": 2}, "not both"),
    ],
)
def test_bad_arguments_are_refused(engine, options, words):
    with pytest.raises(InputError, match=words):
        engine.simulate("toss", **options)


def test_a_game_that_fails_to_start_is_named(engine):
    with pytest.raises(PluginError, match=r"(?s)Game 1 of seed 2 .*no box.*has no record"):
        engine.simulate("toss", setup={"fault": "start"}, seed=2, workers=1)
