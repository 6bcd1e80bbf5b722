"""Any whole number is one, and what is stored is Python's own."""

import json

import numpy as np
import pytest
from attrs import define

import boardgame
from boardgame import Dice, DiceKind, InputError, Language, Rules, ScriptedDice, rl, testing
from boardgame.hosting import Presenter, free_name
from boardgame.scene import Column, Die, Grid, Square
from tests.toys import engine_of, let_bots_play, plugin


class Index:
    def __init__(self, number):
        self.number = number

    def __index__(self):
        return self.number


whole_numbers = pytest.mark.parametrize("n", [np.int64, np.uint8, np.array, Index])


@whole_numbers
def test_a_match_and_its_record_are_the_same(engine, tmp_path, n):
    def played(n):
        match = engine.start("lasvegas", n(3), seed=n(3), first=n(1), setup={"rounds": n(2)})
        for _ in range(6):
            seat = n(match.active[0])
            match.describe(seat, match.moves(seat)[0])
            match.play(seat, match.think(seat, "greedy"))
        match.undo([n(1)])
        match.forfeit(n(2))
        match.save(tmp_path / "match.jsonl")
        position = Presenter(match, Language("en")).position(n(1), n(2))
        seen = [match.view(n(0)), match.events(n(0), n(1)), match.scene(n(0), n(0))]
        return (tmp_path / "match.jsonl").read_bytes(), json.dumps(position.to_json()), seen

    assert played(n) == played(int)
    assert free_name("human", n(1), []) == "Player 2"


@whole_numbers
def test_a_simulation_is_the_same(engine, n):
    def run(n):
        counts = {"games": n(3), "seed": n(1), "workers": n(1), "first": n(1), "max_moves": n(250)}
        return engine.simulate("lasvegas", n(2), sweep={"rounds": [n(1), n(2)]}, **counts)

    assert run(n) == run(int)
    assert run(n).sweep[0].match(n(2)).view(0) == run(int).sweep[0].match(2).view(0)


@whole_numbers
def test_learning_and_testing_take_them(engine, n):
    env = rl.env("lasvegas", n(2), first=n(1), max_moves=n(9), engine=engine)
    env.reset(seed=n(5))
    assert (env.match.seed, env.agent_selection) == (5, "player_1")
    match = testing.start("lasvegas", n(2), rolls=[n(4)] * 8, seed=n(1), engine=engine)
    assert testing.play(match, (n(0), "roll")).moves(0) == ["place 4"]


def test_arrays_serve_as_lists(engine):
    setup = engine.setup(
        "ludo", {"pieces_per_player": np.float32(2), "safe_squares": np.array([0, 5])}
    )
    assert setup == engine.setup("ludo", {"pieces_per_player": 2, "safe_squares": [0, 5]})
    bots = np.array(["random", "random"])
    run = engine.simulate("lasvegas", bots, games=1, sweep={"rounds": np.arange(1, 3)})
    assert [one.change for one in run.sweep] == ["rounds=1", "rounds=2"]
    match = engine.start(
        "lasvegas",
        np.array(["A", "B"]),
        kinds=bots,
        dice=ScriptedDice(
            np.full(8, 2),
            [np.array([v for v, n in engine.setup("lasvegas").notes.items() for _ in range(n)])],
        ),
    )
    match.play(0, "roll")
    assert (match.names, match.moves(0)) == (("A", "B"), ["place 2"])


@define
class Arrays(Rules):
    face: int

    @classmethod
    def start(cls, setup, table):
        table.turns.give(np.int8(1))
        return cls(table.dice.roll(np.uint8(6)))

    def moves(self, seat, turns):
        return ["end"]

    def play(self, seat, move, table):
        table.tell(np.int64(0), "{seat:name}: {row}", seat=np.int64(seat), row=np.arange(2))
        table.end(np.int64(seat))

    def view(self, seat, turns):
        return {np.int64(1): np.eye(2, dtype=bool), "share": np.float32(0.1)}

    def score(self, seat):
        return np.int8(100), self.face * 100


class NarrowDice(Dice):
    def roll(self, faces=6):
        return np.int8(faces)


def test_a_game_and_its_dice_may_be_written_with_numpy(tmp_path):
    def draw(view, seat):
        one = np.int64(1)
        return Column([Die(one, count=one, seat=one), Grid(one, one, [Square(one - 1, one - 1)])])

    dice = plugin("narrow", dice=[DiceKind("narrow", NarrowDice)])
    engine = engine_of(Arrays, dice, players=(np.int64(2), np.int64(2)), draw=draw)
    match = let_bots_play(engine.start("toy", dice="narrow", kinds=["random"] * 2))
    assert json.dumps(match.view(0)) == '{"1": [[true, false], [false, true]], "share": 0.1}'
    assert str(match.events(0)[-1]) == "Player 2: 0, 1"
    assert json.dumps(match.standings()[0].score) == "[100, 600]"
    assert '"face": 1' in json.dumps(Presenter(match, Language("en")).position(0).to_json())
    match.save(tmp_path / "match.jsonl")
    assert engine.load(tmp_path / "match.jsonl").standings() == match.standings()
    run = engine.simulate("toy", ["random"] * 2, games=4, workers=1, dice="narrow")
    assert [part.mean for part in run.seats[0].scores] == [100, 600]


@pytest.mark.parametrize("wrong", [True, np.True_, 2.0, np.float64(2)])
@pytest.mark.parametrize("argument", ["games", "seed", "workers", "max_moves"])
def test_a_truth_value_or_a_float_is_no_whole_number(argument, wrong):
    with pytest.raises(InputError):
        boardgame.simulate("lasvegas", **{argument: wrong})
