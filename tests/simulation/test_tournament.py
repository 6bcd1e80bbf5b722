"""Tournaments: the tables are balanced, and the ratings are those worked out by hand."""

import csv
import json
from collections import Counter
from itertools import combinations, product
from math import comb, isfinite, log, log10
from random import Random

import pytest
from attrs import define

from boardgame import InputError, PlayerKind, Rules
from boardgame.analysis.simulation.ratings import ELO, Meetings, fit
from boardgame.analysis.simulation.schedule import table_of
from boardgame_cli.main import run
from boardgame_cli.statistics import tournament as command
from tests.toys import Race, engine_of, plugin


@define
class Bids(Rules):
    """Each names a number, and the highest wins."""

    bids: list[int]

    @classmethod
    def start(cls, setup, table):
        return cls([0] * table.seats)

    def moves(self, seat, turns):
        return ["1", "2", "3"]

    def play(self, seat, move, table):
        self.bids[seat] = int(move)
        table.turns.advance()
        if all(self.bids):
            table.end()

    def score(self, seat):
        return (self.bids[seat],)

    def view(self, seat, turns):
        return self.bids


def low(decision):
    return "1"


def middle(decision):
    return "2"


def high(decision):
    return "3"


def moody(decision):
    """Against `middle` it wins from seat 0, and ties from seat 1."""
    return "2" if decision.seat else "3"


def fitted(bots, games):
    meetings = Meetings(bots)
    for order in games:
        meetings.add((bot, rank) for rank, bot in enumerate(order))
    return fit(meetings)


def test_finishing_ahead_three_times_in_four_is_191_points():
    class WithChance(Bids):
        def play(self, seat, move, table):
            table.dice.roll()
            super().play(seat, move, table)

    results = engine_of(WithChance).tournament("toy", [middle, moody], games=48, workers=1)
    first, second = results.ratings
    assert (first.name, second.name) == ("moody", "middle")
    assert first.rating == -second.rating == pytest.approx(400 * log10(3) / 2)
    # The log odds have a variance of 1 / (48 * 3/4 * 1/4), and each bot has half of the gap.
    assert first.high - first.rating == pytest.approx(1.959964 * ELO / 3 / 2)
    assert results.head_to_head == ((None, 0.75), (0.25, None))


def test_odds_multiply_along_a_chain_in_any_order_of_the_games():
    games = [(0, 1)] * 3 + [(1, 0)] + [(1, 2)] * 2 + [(2, 1)] + [(0, 2)] * 6 + [(2, 0)]
    found = fitted(3, games)
    assert [one - found.ratings[2] for one in found.ratings] == pytest.approx(
        [400 * log10(6), 400 * log10(2), 0]
    )
    assert sum(found.ratings) == pytest.approx(0, abs=1e-5)
    assert fitted(3, reversed(games)) == found


def test_a_bot_that_always_wins_gets_half_a_loss():
    best, worst = fitted(2, [(0, 1)] * 100).ratings
    assert best - worst == pytest.approx(400 * log10(100.5 / 0.5))


@pytest.mark.parametrize(("players", "games"), [(2, 1), (2, 60), (3, 6), (5, 6)])
def test_ratings_are_finite_and_never_sure(players, games):
    results = engine_of(Bids).tournament(
        "toy", [middle, low, high], players=players, games=games, workers=1
    )
    assert all(isfinite(one.low) and one.low + 50 < one.rating for one in results.ratings)
    if games > 1:
        assert [one.name for one in results.ratings] == ["high", "middle", "low"]


def test_intervals_hold_when_a_bot_is_either_first_or_last():
    rng, held = Random(1), 0
    for _ in range(200):
        games = [(0, 1, 2, 3) if rng.random() < 0.75 else (3, 2, 1, 0) for _ in range(40)]
        meetings = Meetings(2)
        for order in games:
            meetings.add((min(bot, 1), rank) for rank, bot in enumerate(order))
        found = fit(meetings)
        held += abs(found.ratings[0] - ELO * log(3) / 2) < 1.96 * found.error(0)
    assert held >= 184


@pytest.mark.parametrize(
    ("bots", "sides"), [(2, 2), (5, 2), (5, 4), (7, 3), (2, 4), (3, 4), (4, 6)]
)
def test_all_have_every_seat_and_meet_each_other_equally_often(bots, sides):
    rounds = comb(bots - 1, (sides - 1) % bots)
    tables = [table_of(number, bots, sides) for number in range(1, bots * rounds + 1)]
    assert Counter(pair for table in tables[:bots] for pair in enumerate(table)) == {
        (side, bot): 1 for side in range(sides) for bot in range(bots)
    }
    met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
    assert len({met[pair] for pair in combinations(range(bots), 2)}) == 1


def test_one_bot_plays_a_whole_team():
    engine = engine_of(Bids, players=(4, 4), teams=lambda *_: [(0, 2), (1, 3)])
    results = engine.tournament("toy", [low, middle, high], games=6, workers=1)
    assert results.head_to_head == ((None, 1, 1), (0, None, 1), (0, 0, None))


def test_the_results_are_the_same_on_any_number_of_workers(engine):
    bots = ["rolling", "Ana=random", lambda decision: "pass"]
    one, two = (engine.tournament("toss", bots, games=90, seed=1, workers=n) for n in (1, 2))
    assert one == two
    assert [rating.name for rating in one.ratings] == ["rolling", "Ana", "lambda"]


def test_unfinished_games_rate_nobody(engine):
    results = engine.tournament("toss", ["rolling", "passing"], games=2, max_moves=1, workers=1)
    assert (results.unfinished, results.ratings, results.unrated) == (2, (), ("rolling", "passing"))


def test_a_bot_that_finished_no_game_has_no_rating_and_moves_no_other():
    class Endless(Bids):
        def play(self, seat, move, table):
            if move != "2":
                super().play(seat, move, table)

    results = engine_of(Endless).tournament(
        "toy", [middle, low, high], games=6, max_moves=9, workers=1
    )
    alone = engine_of(Endless).tournament("toy", [low, high], games=2, workers=1)
    assert (results.ratings, results.unrated) == (alone.ratings, ("middle",))
    assert results.head_to_head == ((None, 1), (0, None))


def test_only_the_largest_group_of_bots_that_met_is_compared():
    meetings = Meetings(6)
    for pair in [(0, 1), (2, 3), (4, 5), (3, 5)]:
        meetings.add(zip(pair, (1, 2), strict=True))
    assert meetings.largest_group() == [2, 3, 4, 5]


def said(capsys, engine, line, status=0):
    assert run(["tournament", "--workers=1", "--seed=1", *line.split()], engine) == status
    return capsys.readouterr().out


def test_the_levels_tell_how_much_skill_matters(capsys):
    class Foreseen(Bids):
        def imagine(self, seat, dice):
            return self.copy()

    class Luck(Foreseen):
        def play(self, seat, move, table):
            super().play(seat, str(table.dice.roll(3)), table)

    out = said(capsys, engine_of(Foreseen), "toy --games 40")
    assert all(level in out for level in ["random", "novice", "casual", "greedy", "search:150"])
    assert "These games cannot tell" in said(capsys, engine_of(Luck), "toy --games 10")


def test_the_command_names_a_clear_gap_and_writes_json(capsys, engine):
    line = "toss -p passing -p rolling --games 40"
    assert "The bots clearly differ: by these ratings, rolling" in said(capsys, engine, line)
    results = json.loads(said(capsys, engine, f"{line} --json"))
    assert list(results["ratings"][0]) == ["name", "rating", "low", "high", "faults"]
    assert (results["game"], results["games"], results["partial"]) == ("toss", 40, False)


def test_each_value_of_a_sweep_is_the_tournament_with_that_setting(engine):
    options = {"bots": ["rolling", "random"], "games": 40, "seed": 1}
    sweep = {"players": [2, 3], "faces": [2, 50]}
    one, two = (engine.tournament("toss", sweep=sweep, workers=n, **options) for n in (1, 2))
    alone = engine.tournament("toss", players=3, setup={"faces": 50}, workers=1, **options)
    equals = engine.simulate(
        "toss", 3, games=40, seed=1, setup={"faces": 50}, metrics=True, workers=1
    )
    assert one == two
    assert (one.sweep[-1].ratings, one.sweep[-1].skill) == (alone.ratings, alone.skill)
    assert one.sweep[-1].relative_margin == equals.metrics.relative_margin


def test_a_sweep_opens_with_the_closest_setup_and_the_least_lucky(capsys, engine, tmp_path):
    line = "lasvegas -p greedy -p random --sweep rounds=1,4 --games"
    lines = said(capsys, engine, f"{line} 150 --csv {tmp_path / 'a.csv'}").splitlines()
    assert lines[1].startswith("Closest: rounds=4, where between greedy bots")
    assert "That is clear." in lines[1]
    assert lines[2].startswith("Least decided by luck: rounds=4, where greedy finishes ahead of")
    rows = list(csv.DictReader((tmp_path / "a.csv").read_text().splitlines()))
    assert Counter((row["player"], row["change"]) for row in rows) == dict.fromkeys(
        product(["greedy", "random"], ["rounds=1", "rounds=4"]), 150
    )
    assert "That is clear" not in said(capsys, engine, f"{line} 4")


def test_repeated_games_rank_no_bot(capsys):
    kinds = [PlayerKind("low", low), PlayerKind("high", high)]
    out = said(capsys, engine_of(Bids, plugin("b", players=kinds)), "toy -p low -p high --games 40")
    assert "nothing is claimed" in out
    assert "clearly" not in out


def test_the_levels_stop_when_their_time_is_up(capsys, monkeypatch):
    monkeypatch.setattr(command, "SECONDS_FOR_THE_LEVELS", -1)
    assert "stopped after 1 of 100 games" in said(capsys, engine_of(Race), "toy")


def test_ctrl_c_gives_the_ratings_so_far(capsys):
    games = iter(range(99))

    class Interrupted(Bids):
        @classmethod
        def start(cls, setup, table):
            if next(games) == 5:
                raise KeyboardInterrupt
            return super().start(setup, table)

    out = said(capsys, engine_of(Interrupted), "toy -p random -p random --json", status=130)
    assert (json.loads(out)["partial"], 0 < json.loads(out)["games"] <= 5) == (True, True)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"bots": ["random"]}, "2 to 100 bots"),
        ({"bots": ["random"] * 101}, "2 to 100 bots"),
        ({"bots": "random"}, "2 to 100 bots"),
        ({"bots": None}, "no levels to compare"),
        ({"bots": ["human", "random"]}, "every player is a bot"),
        ({"bots": ["A=random", "a=random"]}, "Two players"),
        ({"players": 1}, "nobody plays against anybody"),
        ({"players": 5}, "1-4 players"),
        ({"games": 0}, "games needs"),
    ],
)
def test_bad_arguments_are_refused(engine, options, words):
    with pytest.raises(InputError, match=words):
        engine.tournament("toss", **{"bots": ["random", "rolling"]} | options)
