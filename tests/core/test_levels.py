"""`novice` and `casual`, in a game whose moves are numbers: the higher, the better."""

from collections import Counter

import pytest
from attrs import define

from boardgame import InputError, PlayerKind, PluginError, Rules
from tests.toys import engine_of, plugin

LEVELS = ["novice", "casual"]


@define
class Pick(Rules):
    picked: int = 0

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        return ["take 3", "drop 1", "take 5", "drop 2", "take 4"]

    def play(self, seat, move, table):
        self.picked = int(move[-1])
        table.turns.advance()

    def score(self, seat):
        return (self.picked,)

    def view(self, seat, turns):
        return self.picked

    def imagine(self, seat, dice):
        return Pick(self.picked)


class Opaque(Pick):
    imagine = None


def with_greedy(choose):
    return engine_of(Opaque, plugin("shop", players=[PlayerKind("greedy", choose, game="toy")]))


def picks(engine, kind):
    moves = [engine.start("toy", 2, seed=seed).think(0, kind) for seed in range(300)]
    return Counter(int(move[-1]) for move in moves)


def test_a_near_miss_is_likelier_than_a_blunder_and_a_novice_errs_most():
    novice, casual = (picks(engine_of(Pick), kind) for kind in LEVELS)
    assert novice[5] > novice[4] > novice[3] > novice[1] > 0
    assert casual[5] > casual[4] > casual[3] > casual[1]
    assert casual[5] > novice[5] > 300 / 5


def test_they_build_on_the_games_own_greedy_which_needs_no_imagine():
    engine = with_greedy(lambda decision: min(decision.moves, key=lambda move: move[-1]))
    assert engine.bots("toy") == ["greedy", "random", "casual", "novice"]
    casual = picks(engine, "casual")
    assert casual[1] > casual[2] > casual[3] > casual[5]


@pytest.mark.parametrize("greedy", [lambda _: "take 5", lambda d: d.moves[d.moves.index("take 5")]])
def test_a_greedy_that_needs_every_move_is_missed_by_a_move_like_its_own(greedy):
    novice = picks(with_greedy(greedy), "novice")
    assert novice[5] > novice[4] > novice[1]


def test_a_greedy_that_fails_with_every_move_is_blamed():
    with pytest.raises(PluginError, match='"shop": the bot "greedy" raised ZeroDivisionError'):
        with_greedy(lambda _: 1 / 0).start("toy", 2).think(0, "novice")


@pytest.mark.parametrize("kind", LEVELS)
def test_with_no_greedy_they_are_refused_as_it_is(kind):
    with pytest.raises(InputError, match=r"has no imagine\(\). Choose from: random"):
        engine_of(Opaque).start("toy", 2, kinds=["human", kind])


@pytest.mark.parametrize("rules", [Pick, Opaque])
def test_a_games_own_kind_of_that_name_goes_first(rules):
    own = [
        PlayerKind("novice", lambda _: "drop 1", game="toy"),
        PlayerKind("casual", None, game="toy"),
    ]
    engine = engine_of(rules, plugin("shop", players=own))
    assert engine.start("toy", 2).think(0, "novice") == "drop 1"
    assert "novice" in engine.bots("toy") and "casual" not in engine.bots("toy")
