"""What `moves=True` counts, and how it groups."""

import pytest
from attrs import define

import boardgame
from boardgame import Rules
from boardgame.analysis.simulation.move_sums import MoveSums
from boardgame.analysis.simulation.results import interval
from boardgame_cli.main import run
from tests.toys import engine_of


@define
class Rounds(Rules):
    """Ten choices each, and then a move with no alternative. Seat 0 wins."""

    made: int = 0

    @classmethod
    def start(cls, setup, table):
        table.dice.roll()
        return cls()

    def moves(self, seat, turns):
        return ["go left", "go right", "go back"] if self.made < 20 else ["end"]

    def play(self, seat, move, table):
        self.made += 1
        table.turns.advance()
        if move == "end":
            table.end([0])

    def score(self, seat):
        return (0,)


def by_seat(decision):
    return decision.moves[decision.seat]


def test_real_choices_count_after_the_opening_and_a_game_counts_once():
    options = {"games": 8, "workers": 1, "opening": "go back; go back"}
    engine = engine_of(Rounds)
    assert engine.simulate("toy", [by_seat] * 2, **options).move_stats is None
    stats = engine.simulate("toy", [by_seat] * 2, moves=True, **options).move_stats
    assert [(s.move, s.offered, s.chosen, s.win_rate, (s.low, s.high)) for s in stats] == [
        ("go back", 144, 0, None, (0, 1)),
        ("go left", 144, 72, 1, interval(1, 8)),
        ("go right", 144, 72, 0, interval(0, 8)),
    ]


def test_moves_are_grouped_only_as_far_as_needed_however_the_games_are_shared_out():
    pairs = [f"move {a} {b}" for a in range(20) for b in range(20)]
    bids, boxes = [f"bid {n}" for n in range(1000)], ["score a", "score b"]
    games = [[(0, [*boxes, *pairs[n::50], *bids[n::50]], bids[n])] * 2 for n in range(50)]
    whole, merged = MoveSums(), MoveSums()
    for game in games:
        whole.count(game, [1])
    for game in reversed(games):
        (one := MoveSums()).count(game, [1])
        merged.add(one)
    found = whole.grouped()
    assert found == merged.grouped()
    assert set(found) == {"bid …", *boxes, *(f"move {a} …" for a in range(20))}
    assert (found["bid …"].offered, found["bid …"].chosen, found["bid …"].games) == (100, 100, 50)
    assert sum(len(moves or ()) for moves in whole.levels.values()) < 30


def test_the_moves_are_the_same_on_any_number_of_workers(engine):
    options = {"games": 30, "seed": 1, "moves": True, "opening": 2, "sweep": {"rounds": [1, 2]}}
    one, two = (engine.simulate("lasvegas", 2, workers=n, metrics=True, **options) for n in (1, 2))
    assert one == two
    assert all(one.move_stats and one.openings and one.differences for one in (one, one.sweep[1]))


@pytest.mark.parametrize(("language", "verb"), [("en", "score"), ("pt", "marcar")])
def test_the_boxes_of_yacht_come_first_and_are_not_grouped_away(capsys, language, verb):
    line = f"simulate yacht -p random -p random --games 60 --moves --workers 1 --lang {language}"
    assert run([*line.split(), "--seed=1"], boardgame.Engine()) == 0
    lines = capsys.readouterr().out.splitlines()
    assert f": {verb} " in lines[1]
    assert sum(line.startswith(f"{verb} ") for line in lines) == 12
    assert sum(" … " in line for line in lines) == 1
    assert language == "pt" or any("went with it, not what it caused" in line for line in lines)
