"""A sweep's values are compared game by game. benchmarks/differences.py checks the intervals."""

import csv
from pathlib import Path
from statistics import fmean

import pytest
from attrs import frozen

from boardgame.analysis.simulation.batch import play_batch
from boardgame.analysis.simulation.run import Run
from boardgame_cli.main import run
from tests.toys import Race, engine_of


@frozen
class Setup:
    bonus: int = 0


class Bonus(Race):
    """The last seat scores a bonus. A rare roll is counted, and so is the bonus."""

    @classmethod
    def start(cls, setup, table):
        if table.dice.roll(10) == 1:
            table.count("=rare", 1 + setup.bonus)
        if setup.bonus:
            table.count("bonuses")
        state = super().start(setup, table)
        state.bonus = setup.bonus
        return state

    def score(self, seat):
        return (self.totals[seat] + self.bonus * (seat == 1),)


ENGINE = engine_of(Bonus, setup=Setup)
RUN = {"players": ["random"] * 2, "seed": 1, "workers": 1, "sweep": {"bonus": [0, 1]}}


def test_pairs_find_what_the_two_intervals_would_hide():
    results = ENGINE.simulate("toy", games=60, metrics=True, **RUN)
    found = {one.measure: one for one in results.differences}
    assert results.sweep[1].differences == results.differences
    assert (found["seat 1 score"].low, found["seat 1 score"].high) == (1, 1)
    assert found["seat 0 score"].difference == 0
    before, after = results.sweep
    wins = found["seat 1 win_rate"]
    assert wins.difference == pytest.approx(after.seats[1].win_rate - before.seats[1].win_rate)
    assert wins.low < wins.difference < wins.high
    assert found["count =rare"].difference == pytest.approx(before.metrics.counts["=rare"].mean)


def test_a_run_that_stops_early_has_whole_pairs_wherever_its_batches_were_cut():
    whole = ENGINE.simulate("toy", games=40, metrics=True, max_moves=14, **RUN)
    partial = Run(whole._job, 1000, 1, None)
    for number in range(1, 41):
        partial.add(play_batch(partial.job, range(number, number + 1), keep_outcomes=False))
    assert 0 < whole.unfinished < 80
    assert partial.results() == whole


def test_too_few_games_have_no_interval_and_other_tables_no_seats(engine):
    results = engine.simulate("toss", games=10, workers=1, sweep={"players": [2, 3]})
    assert [(one.measure, one.low) for one in results.differences] == [
        ("length", None),
        ("score", None),
        ("starter_advantage", None),
    ]


def test_the_first_lines_tell_of_the_last_seat_and_the_csv_has_the_counts(capsys, tmp_path):
    line = "simulate toy -p random -p random --games 60 --seed 1 --workers 1 --sweep bonus=0,1"
    assert run([*line.split(), "--metrics", "--csv", str(tmp_path / "a.csv")], ENGINE) == 0
    answers = capsys.readouterr().out.split("\n\n")[0].splitlines()
    assert answers[1].startswith("Wins of the last seat")
    assert "It would take about" in answers[1]
    assert answers[2].startswith("Score of the last seat (Score): clearly more with bonus=1")
    assert not any("bonuses" in answer for answer in answers)
    rows = list(csv.DictReader(Path(tmp_path / "a.csv").read_text().splitlines()))
    metrics = ENGINE.simulate("toy", games=60, metrics=True, **RUN).metrics
    assert fmean(float(r["count =rare"]) for r in rows) == metrics.counts["=rare"].mean
    assert fmean(float(r["relative_margin"]) for r in rows) == pytest.approx(
        metrics.relative_margin.mean
    )
    assert {(r["turn_order"], r["dice"], r["scoring"]) for r in rows} == {
        ("clockwise", "fair", "highest")
    }
