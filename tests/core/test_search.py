from itertools import combinations

import pytest
from attrs import define, field

from boardgame import PlayerKind, Rules
from boardgame.bots import tree
from boardgame.bots.playouts import Playouts
from tests.toys import engine_of, plugin

LETTERS = "abcdefghijklm"
PASSES = ["pass " + "+".join(cards) for cards in combinations(LETTERS, 3)]


@define
class Pass(Rules):
    """One move: each of a, e and k that is passed scores 3, and a die blurs the score."""

    points: int = 0

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        return PASSES

    def play(self, seat, move, table):
        luck = table.dice.rolls(len(PASSES))[PASSES.index(move)]  # another for each move
        self.points = 3 * len({*move[5:]} & {*"aek"}) + 2 * luck
        table.end()

    def score(self, seat):
        return (self.points,)

    def view(self, seat, turns):
        return self.points

    def imagine(self, seat, dice):
        return type(self)()


@define
class Grab(Rules):
    """Take turns to take one of forty numbers, four each. The higher sum wins."""

    taken: list = field(factory=list)

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        return [str(number) for number in range(40) if number not in self.taken]

    def play(self, seat, move, table):
        self.taken.append(int(move))
        table.turns.advance()
        if len(self.taken) == 8:
            table.end()

    def score(self, seat):
        return (sum(self.taken[seat::2]),)

    def view(self, seat, turns):
        return self.taken

    def imagine(self, seat, dice):
        return Grab(self.taken.copy())


def advising(move):
    return plugin("guide", players=[PlayerKind("greedy", lambda _: move, game="toy")])


def choices(engine, kind, seats=1, seeds=10):
    return [engine.start("toy", seats, seed=seed).think(0, kind) for seed in range(seeds)]


def test_the_best_of_many_sets_is_found_by_its_items():
    assert choices(engine_of(Pass, reward="score"), "search:300").count("pass a+e+k") >= 8


def test_poor_advice_among_many_sets_is_overruled():
    engine = engine_of(Pass, advising("pass a+b+c"), reward="score")
    assert choices(engine, "search").count("pass a+e+k") >= 8


@pytest.mark.parametrize("budget", [1, 2, 30, 300])
def test_advice_among_many_sets_is_taken_when_none_does_better(budget):
    class Level(Pass):
        def play(self, seat, move, table):
            table.end([0, 1], shared=True)

    engine = engine_of(Level, advising("pass c+d+m"))
    assert choices(engine, f"search:{budget}", seats=2, seeds=2) == ["pass c+d+m"] * 2


@pytest.mark.parametrize("guides", [[], [advising("pass a+b+c")]])
@pytest.mark.parametrize("budget", [1, 50])
def test_a_win_at_once_is_found_among_more_moves_than_playouts(guides, budget):
    class Needle(Pass):
        def play(self, seat, move, table):
            table.end([0 if move == "pass d+h+l" else 1])

    engine = engine_of(Needle, *guides)
    assert choices(engine, f"search:{budget}", seats=2, seeds=2) == ["pass d+h+l"] * 2


@pytest.mark.parametrize("budget", [1, 7, 45, 200])
@pytest.mark.parametrize(("rules", "seats"), [(Pass, 1), (Grab, 2)])
def test_the_budget_is_never_passed(rules, seats, budget, monkeypatch):
    played, play = [], Playouts.play
    monkeypatch.setattr(Playouts, "play", lambda *given: played.append(1) or play(*given))
    choices(engine_of(rules, reward="score"), f"search:{budget}", seats, seeds=1)
    assert 0.7 * (budget - 7) <= len(played) <= budget


def test_a_playout_counts_for_each_move_that_the_seat_was_first_to_make():
    grown = tree.Tree(plays_to_win=True)
    path = [grown.child(grown.root.replies_of(0), "a")]
    grown.share(path, [0, 1, 0, 1, 0, 1, 0], list("abbcdaa"), [1.0, 0.0])
    shared = {move: (n.shared_tries, n.shared_total) for move, n in grown.root.replies[0].items()}
    assert shared == {"a": (1, 1.0), "d": (1, 1.0)}


def test_the_tree_stops_growing_at_its_limit(monkeypatch):
    monkeypatch.setattr(tree, "MOST_NODES", 20)
    playouts = Playouts(engine_of(Grab).start("toy", 2, seed=1).decision(0))
    for world in range(300):
        playouts.play("39", world)
    assert playouts.node("39").tries == 300
    assert playouts.tree.size < 100


@define
class Trek(Pass):
    """It never ends by itself, so every playout is as long as one may be."""

    offered: list = field(factory=list)
    made = 0

    def moves(self, seat, turns):
        return self.offered

    def play(self, seat, move, table):
        Trek.made += 1
        table.turns.advance()

    def imagine(self, seat, dice):
        return type(self)(offered=self.offered)


@pytest.mark.parametrize("offered", [["a", "b", "c"], [f"go {n}" for n in range(500)], PASSES])
def test_only_with_no_budget_named_are_the_simulated_moves_capped(monkeypatch, offered):
    monkeypatch.setattr(Trek, "start", classmethod(lambda cls, *_: cls(offered=offered)))
    match = engine_of(Trek).start("toy", 2, seed=1)
    Trek.made = 0
    assert match.think(0, "search") in offered
    assert 40_000 < Trek.made < 52_000
    Trek.made = 0
    match.think(0, "search:100")
    assert Trek.made > 80_000
