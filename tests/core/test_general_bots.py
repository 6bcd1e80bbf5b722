"""`greedy` and `search` in games that give them no help."""

import pytest
from attrs import define

from boardgame import Rules, Scoring
from tests.toys import engine_of, play, plugin

SEEDS = range(8)
QUIET = [f"wait {number}" for number in range(10)]


@define
class Siege(Rules):
    """A long game of material. One first move takes a piece, and one leaves a piece to be taken."""

    material: list[int]
    last: str = ""
    made: int = 0

    @classmethod
    def start(cls, setup, table):
        return cls([30] * table.seats)

    def moves(self, seat, turns):
        return QUIET + (["take", "snatch"] if not self.made else ["take"] * (self.last == "snatch"))

    def play(self, seat, move, table):
        self.material[(seat + 1) % table.seats] -= {"take": 9, "snatch": 10}.get(move, 0)
        self.material[table.dice.roll(table.seats) - 1] -= table.dice.roll(4) == 1
        self.last, self.made = move, self.made + 1
        if self.made == 2000:
            table.end()
        table.turns.advance()

    def score(self, seat):
        return (self.material[seat],)


class SecondPart(Siege):
    def score(self, seat):
        return (1, self.material[seat])


class Lowest(Siege):
    def score(self, seat):
        return (-self.material[seat],)


@pytest.mark.parametrize("kind", ["greedy", "search"])
@pytest.mark.parametrize(
    ("rules", "scoring"), [(Siege, None), (SecondPart, None), (Lowest, "lowest")]
)
def test_a_free_piece_is_taken_rather_than_a_guarded_one(kind, rules, scoring):
    engine = engine_of(rules)
    matches = [engine.start("toy", 2, seed=seed, scoring=scoring) for seed in range(4)]
    assert {match.think(0, kind) for match in matches} == {"take"}


@define
class Together(Rules):
    total: int = 0
    made: int = 0

    @classmethod
    def start(cls, setup, table):
        return cls()

    def moves(self, seat, turns):
        return [*QUIET, "work"]

    def play(self, seat, move, table):
        self.total, self.made = self.total + 5 * (move == "work"), self.made + 1
        if self.made == 500:
            table.end()
        table.turns.advance()

    def score(self, seat):
        return (self.total,)


@pytest.mark.parametrize("kind", ["greedy", "search"])
def test_with_a_shared_score_the_bots_raise_it(kind):
    engine = engine_of(Together, last_one_wins=False)
    assert {engine.start("toy", 3, seed=seed).think(0, kind) for seed in range(4)} == {"work"}


@define
class TwoSteps(Together):
    """A turn is a choice of a box, and then of what to take from it."""

    box: str = ""

    def moves(self, seat, turns):
        return ["take"] if self.box else ["full", "empty", "bare"]

    def play(self, seat, move, table):
        if move == "take":
            self.total += (self.box == "full") * (seat == 0)
            table.turns.advance()
        self.box = "" if self.box else move

    def score(self, seat):
        return (self.total * (seat == 0),)


def test_greedy_sees_the_next_step_of_its_own_turn():
    engine = engine_of(TwoSteps)
    assert {engine.start("toy", 2, seed=seed).think(0, "greedy") for seed in SEEDS} == {"full"}


@define
class Misleading(Together):
    """A short game, which the first player wins only by scoring nothing."""

    def play(self, seat, move, table):
        self.total, self.made = self.total + (move == "work" and not self.made), self.made + 1
        if self.made == 30:
            table.end([int(self.total > 0)])
        table.turns.advance()

    def moves(self, seat, turns):
        return ["rest", "work"]

    def score(self, seat):
        return (self.total * (seat == 0),)


def test_search_plays_a_short_game_to_its_end_whatever_the_score_says():
    engine = engine_of(Misleading)
    assert {engine.start("toy", 2, seed=seed).think(0, "search:40") for seed in SEEDS} == {"rest"}


def test_greedy_punishes_the_piece_that_was_left_to_be_taken():
    assert play(engine_of(Siege).start("toy", 2, seed=1), "snatch").think(1, "greedy") == "take"


@pytest.mark.parametrize(
    ("facts", "reward"),
    [
        ({"last_one_wins": False}, "score"),
        ({"last_one_wins": False, "rivals": True}, "win"),
        ({}, "win"),
    ],
)
def test_a_game_of_scores_is_played_to_win_unless_all_play_together(facts, reward):
    engine = engine_of(Together, reward="score", **facts)
    assert [engine.start("toy", count).plan.reward for count in (1, 2)] == ["score", reward]


@define
class GoingOut(Rules):
    """Those who go out take the places in that order, whatever the points."""

    points: list[int]

    @classmethod
    def start(cls, setup, table):
        return cls([0] * table.seats)

    def moves(self, seat, turns):
        return ["gather", "rest", "out"]

    def play(self, seat, move, table):
        self.points[seat] += move == "gather"
        if move == "out":
            table.finish(seat)
        if len(table.turns.remaining) == 1:
            table.end()
        table.turns.advance()

    def score(self, seat):
        return (self.points[seat],)


@pytest.mark.parametrize("already_out", [0, 1, 2])
def test_greedy_takes_the_best_place_that_is_left(already_out):
    match = play(engine_of(GoingOut).start("toy", 4, seed=1), *["out"] * already_out)
    assert match.think(already_out, "greedy") == "out"


@pytest.mark.parametrize("unset", [float("inf"), 1e30])
def test_greedy_improves_on_a_score_that_is_too_large_to_count_from(unset):
    class BestTime(GoingOut):
        def moves(self, seat, turns):
            return ["rest"] if seat else [str(time) for time in range(1, 10)]

        def play(self, seat, move, table):
            self.points[seat] = 0 if seat else int(move)
            table.turns.advance()

        def score(self, seat):
            return (20 if seat else self.points[seat] or unset,)

    engine = engine_of(BestTime, scoring="lowest")
    assert {engine.start("toy", 2, seed=seed).think(0, "greedy") for seed in SEEDS} == {"1"}


@define
class OneCard(Together):
    def moves(self, seat, turns):
        return ["10", "20", "30"]

    def play(self, seat, move, table):
        self.total = int(move) + table.dice.roll(2)
        table.end()


@pytest.mark.parametrize("kind", ["greedy", "search"])
def test_alone_the_bots_follow_a_scoring_in_which_more_is_not_always_better(kind):
    near = Scoring("near", lambda scores: [abs(21 - score[0]) for score in scores])
    engine = engine_of(OneCard, plugin("near", scorings=[near]), reward="score")
    matches = [engine.start("toy", 1, seed=seed, scoring="near") for seed in range(4)]
    assert {match.think(0, kind) for match in matches} == {"20"}
