"""Metrics and counts, against figures worked out by hand."""

import tempfile
from math import nan

import pytest
from attrs import astuple, define

from boardgame import Observer, PluginError, Rules
from tests.toys import Auction, Race, engine_of, plugin


def scripted(*steps, winners=None, **facts):
    """A game whose every move sets the scores. A step is those, and its number of moves."""

    @define
    class Scripted(Rules):
        made: int = 0

        @classmethod
        def start(cls, setup, table):
            table.count("deals")
            return cls()

        def moves(self, seat, turns):
            return [str(move) for move in range(steps[self.made][1])]

        def play(self, seat, move, table):
            self.made += 1
            table.count("halves", 0.5)
            table.turns.advance()
            if self.made == len(steps):
                table.end(winners)

        def score(self, seat):
            return (steps[self.made - 1][0][seat] if self.made else 0,)

        def view(self, seat, turns):
            return self.made

        def imagine(self, seat, dice):
            return self.copy()

    return engine_of(Scripted, **facts)


def metrics_of(engine, players, **options):
    options = {"games": 4, "seed": 1, "workers": 1} | options
    return engine.simulate("toy", players, metrics=True, **options).metrics


def counting(count):
    """A race that calls `count(table)` at each move."""

    class Counting(Race):
        def play(self, seat, move, table):
            count(table)
            super().play(seat, move, table)

    return engine_of(Counting)


SEESAW = [
    ((1, 0), 1),
    ((1, 2), 2),  # at 25% seat 1 leads
    ((2, 2), 1),
    ((3, 3), 3),  # at 50% nobody does
    ((3, 4), 1),  # seat 1 again, which is no change
    ((5, 4), 7),  # at 75% seat 0
    ((5, 4), 1),
    ((9, 4), 1),
]


@pytest.mark.parametrize("bot", ["random", "greedy", "search:4"])
def test_the_metrics_of_a_known_game_and_nothing_that_a_bot_imagines(bot):
    metrics = metrics_of(scripted(*SEESAW), [bot] * 2)
    assert astuple(metrics.margin) == (5, 0, 5, 5)
    assert metrics.relative_margin.mean == 5 / 6.5
    assert metrics.lead_changes.mean == 2
    assert metrics.leader_wins == (0, None, 1)
    assert (metrics.choices.mean, metrics.branching.mean) == (3, 4)
    assert {name: spread.mean for name, spread in metrics.counts.items()} == {
        "deals": 1,
        "halves": 4,
    }


def test_the_scoring_says_who_leads():
    metrics = metrics_of(scripted(*SEESAW, winners=[0]), 2, scoring="lowest")
    assert (metrics.leader_wins, metrics.margin.mean) == ((1, None, 0), 5)


def test_partners_lead_together_and_a_margin_is_between_teams():
    steps = [((2, 0, 2, 0), 1), ((2, 0, 3, 0), 1), ((2, 4, 3, 0), 1), ((8, 4, 9, 6), 1)]
    metrics = metrics_of(scripted(*steps, teams=lambda *_: [(0, 2), (1, 3)]), 4)
    assert metrics.leader_wins == (1, 1, 0)
    assert (metrics.lead_changes.mean, metrics.margin.mean, metrics.branching) == (2, 3, None)


def test_a_leader_who_ties_has_a_share_of_the_win():
    metrics = metrics_of(scripted(*[((1, 0), 1)] * 3, ((1, 1), 1)), 2)
    assert (metrics.leader_wins, metrics.margin.mean) == ((0.5, 0.5, 0.5), 0)


def test_unfinished_games_are_not_measured():
    metrics = metrics_of(scripted(*SEESAW), 2, max_moves=7)
    assert astuple(metrics)[:7] == (None, None, None, (None, None, None), None, None, {})


def test_a_count_is_zero_in_the_games_that_lack_it():
    calls = iter(range(99))

    class Rare(Race):
        @classmethod
        def start(cls, setup, table):
            if next(calls) == 1:
                table.count("rare", 8)
            return super().start(setup, table)

    assert astuple(metrics_of(engine_of(Rare), 2).counts["rare"]) == (2, 4, 0, 8)


@pytest.mark.parametrize("rules", [Race, Auction])
def test_measuring_plays_the_same_games_and_observers_hear_them_once(rules):
    heard = []
    engines = (
        engine_of(rules),
        engine_of(rules, plugin("o", observers=[Observer("o", heard.append)])),
    )
    options = {"players": ["greedy", "random", "random"], "games": 6, "seed": 2, "workers": 1}
    plain = engines[0].simulate("toy", **options, rows=True)
    measured, observed = (e.simulate("toy", **options, rows=True, metrics=True) for e in engines)
    assert plain.metrics is None
    assert all(a.items() < b.items() for a, b in zip(plain.rows, measured.rows, strict=True))
    assert measured == observed
    assert len(heard) == sum(len(plain.match(n).events(None)) for n in range(1, 7))


def test_a_bot_that_asks_for_the_events_counts_nothing_twice():
    def listener(decision):
        return decision.moves[len(decision.events) % 2]

    metrics = metrics_of(counting(lambda table: table.count("moves")), [listener] * 2)
    assert metrics.counts["moves"] == metrics.choices


def test_our_games_count_what_their_players_are_told_on_any_number_of_workers(engine):
    options = {"games": 3, "seed": 3, "metrics": True}
    one, two = (engine.simulate("ludo", ["random"] * 2, workers=n, **options) for n in (1, 2))
    assert one == two
    told = [str(event) for n in (1, 2, 3) for event in one.match(n).events(None)]
    for name, word in [("captures", "captur"), ("castles", "builds a castle")]:
        assert round(3 * one.metrics.counts[name].mean) == sum(word in text for text in told) > 0


def test_two_players_with_one_die_each_tie_or_take_a_note_each(engine):
    setup = {"casinos": 2, "dice_per_player": 1, "rounds": 1}
    run = engine.simulate("lasvegas", 2, games=20, seed=1, workers=1, setup=setup, metrics=True)
    ties, notes = run.metrics.counts["ties at casinos"].mean, run.seats[0].scores[1].mean
    assert 0 < ties == pytest.approx(1 - notes)


@pytest.mark.parametrize(
    ("count", "words"),
    [
        (lambda table: table.count(""), "1 to 60 characters"),
        (lambda table: table.count("x" * 10**6), "1 to 60 characters"),
        (lambda table: table.count("\x1b[2J"), "1 to 60 characters"),
        (lambda table: table.count(["a"]), "1 to 60 characters"),
        (lambda table: table.count("a", "2"), "Give a number"),
        (lambda table: table.count("a", nan), "Give a number"),
        (lambda table: table.count("a", 10**400), "Give a number"),
        (lambda table: [table.count(str(n)) for n in range(101)], "over 100 different names"),
        (lambda table: table.count(str(table.dice.roll(10**6))), "over 100 different names"),
    ],
)
def test_an_odd_count_is_explained_when_it_is_asked_for(count, words, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    engine = counting(count)
    assert engine.simulate("toy", ["random"], games=1).games == 1
    with pytest.raises(PluginError, match=f'Plugin "toy": table.count.*{words}'):
        metrics_of(engine, ["random"], games=10**9)
