"""Turns that are written as coroutines."""

import asyncio
import copy
import pickle
import subprocess
import sys
import traceback
from pathlib import Path
from random import Random

import pytest
from attrs import define, field

import boardgame
from boardgame import IllegalMove, PluginError, Script
from tests.toys import engine_of, play, play_out, snapshot

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
GAMES = ["cheat", "guild", "canals"]


def example(name):
    return boardgame.Engine(files=[EXAMPLES / f"{name}.py"])


@define
class Notes(Script):
    notes: list = field(factory=list)

    @classmethod
    def start(cls, setup, table):
        return cls()

    def score(self, seat):
        return (0,)

    def forfeit(self, seat, table):
        self.notes.append(f"tidied {seat}")


def match_of(turn, players=3):
    rules = type("Toy", (Notes,), {"turn": turn, "__slots__": ()})
    return engine_of(rules).start("toy", players=players, seed=1, first=0)


def notes(match):
    return match.view(None)["notes"]


def test_choose_gives_the_value_of_a_move_and_is_a_step_with_one_option():
    async def turn(self, seat, table):
        self.notes.append(await table.choose(seat, {"one": 1, "two": 2}))
        self.notes.append(await table.choose(seat + 1, ["only"]))
        self.notes.append(table.turns.current)

    match = play(match_of(turn), "two")
    assert (match.active, match.moves(1), match.moves(0)) == ((1,), ["only"], [])
    assert notes(play(match, "only")) == [2, "only", 0]
    assert match.moves(1) == ["one", "two"]


def test_the_turn_does_not_pass_again_once_the_script_has_passed_it():
    async def turn(self, seat, table):
        if await table.choose(seat, ["again", "on"]) == "again":
            table.turns.give(seat)

    assert play(match_of(turn), "again").active == (0,)
    assert play(match_of(turn), "again", "on").active == (1,)


def test_nothing_is_asked_after_the_end():
    async def turn(self, seat, table):
        await table.choose(seat, ["go"])
        table.end()
        self.notes.append(await table.choose(seat, ["more"]))

    match = play(match_of(turn), "go")
    assert (match.over, match.active, notes(match)) == (True, (), [])


def test_a_turn_runs_on_after_the_end_until_it_next_asks():
    async def turn(self, seat, table):
        await table.choose(seat, ["go"])
        table.end()
        self.notes.append(table.turns.over)

    assert notes(play(match_of(turn), "go")) == [True]


def test_an_eliminated_seat_is_asked_if_it_is_named():
    async def turn(self, seat, table):
        table.turns.eliminate(1)
        await table.choose(1, ["last words"])

    assert match_of(turn).active == (1,)


async def discarding(self, seat, table):
    self.notes.append(await table.choose_some(seat, "drop", range(30), 1))


def test_any_number_of_thirty_cards_is_a_few_moves():
    match = match_of(discarding)
    assert len(match.moves(0)) == 30
    assert notes(play(match, "drop 7", "drop 3", "done")) == [[7, 3]]


def test_a_whole_set_is_played_and_taken_back_at_once():
    match = play(match_of(discarding), "drop 7+3")
    assert notes(match) == [[7, 3]]
    match.undo([0])
    assert (match.played, len(match.moves(0))) == (0, 30)
    with pytest.raises(IllegalMove):
        play(match, "drop 7+7")
    assert match.played == 0


def test_choose_all_waits_for_everyone_and_keeps_the_answers_secret():
    async def turn(self, seat, table):
        self.notes.append(await table.choose_all([1, 2], lambda s: {"low": s, "high": 10 * s}))

    match = match_of(turn)
    match.play(2, "high")
    assert (match.active, notes(match), match.events(1)) == ((1,), [], [])
    assert match.seen(0).notes == [] and play(match, "low").seen(0).notes == [{1: 1, 2: 20}]


async def doubting(self, seat, table):
    others = [other for other in table.turns.playing if other != seat]
    self.notes.append(await table.choose_first(others, lambda _: ["doubt"], passing="allow"))


def test_choose_first_ends_with_the_first_to_speak_up_or_when_all_have_passed():
    match = match_of(doubting)
    match.play(2, "doubt")
    assert (notes(match), match.active) == ([[2, "doubt"]], (0, 2))
    assert notes(play(match, "allow", "allow")) == [[2, "doubt"], None]


def test_a_leaver_takes_the_first_option_and_is_tidied_up_after_the_turn():
    async def turn(self, seat, table):
        for asked in (seat, seat + 1, seat):
            self.notes.append(await table.choose(asked, ["first", "second"]))

    match = match_of(turn)
    match.forfeit(0)
    assert (notes(match), match.active) == (["first"], (1,))
    assert notes(play(match, "second")) == ["first", "second", "first", "tidied 0"]


async def forgets(self, seat, table):
    table.choose(seat, ["the line"])


async def forgets_its_own(self, seat, table):
    async def inner(words):
        await table.choose(seat, ["go"])

    inner("the line")
    await table.choose(seat, ["go"])


async def sleeps(self, seat, table):
    await asyncio.sleep(1, "the line")


async def yields(self, seat, table):
    await asyncio.sleep(0, "the line")


async def never_asks(self, seat, table):  # the line
    pass


async def offers_nothing(self, seat, table):
    await table.choose(seat, [], prompt="the line")


@pytest.mark.parametrize(
    ("turn", "message"),
    [
        (forgets, "never awaited"),
        (forgets_its_own, "never awaited"),
        (sleeps, "no event loop"),
        (yields, "no event loop"),
        (never_asks, "nobody is asked"),
        (offers_nothing, "has no options"),
    ],
)
def test_a_mistake_is_named_with_the_authors_line(turn, message):
    with pytest.raises(PluginError, match=message) as caught:
        match_of(turn)
    assert "the line" in "".join(traceback.format_exception(caught.value))


def test_an_error_shows_the_authors_frames():
    async def effect(table):
        return 1 / await table.choose(0, {"zero": 0})

    async def turn(self, seat, table):
        await effect(table)

    with pytest.raises(ZeroDivisionError) as caught:
        play(match_of(turn), "zero")
    frames = [frame.name for frame in traceback.extract_tb(caught.tb)]
    assert frames[-2:] == ["turn", "effect"]


@pytest.mark.parametrize("name", GAMES)
def test_a_match_goes_on_the_same_from_any_step(name, tmp_path):
    engine, rng = example(name), Random(2)
    match = engine.start(name, players=3, seed=5)
    while not match.over and match.played < 150:
        seat = rng.choice(match.active)
        moves = [move for move in match.moves(seat) if move != "end"] or ["end"]
        move = rng.choice([move for move in moves if move.startswith("play")] or moves)
        twins = []
        if match.played % 11 == 3:
            match.save(path := tmp_path / f"{match.played}.jsonl")
            undone = match.at(match.played)
            undone.play(seat, moves[0])
            undone.undo()
            pickled = pickle.loads(pickle.dumps(match))
            twins = [engine.load(path), undone, copy.deepcopy(match), pickled]
        for one in (match, *twins):
            one.play(seat, move)
        assert all(snapshot(twin) == snapshot(match) for twin in twins)


@pytest.mark.parametrize("name", GAMES)
def test_anyone_may_leave_at_any_await(name):
    match = play_out(example(name).start(name, players=3, seed=3), most=40)
    for step in range(0, match.played, 3):
        left = match.at(step)
        left.forfeit(step // 3 % 3)
        assert step // 3 % 3 not in left.active
        assert play_out(left, most=20).over or left.active


@pytest.mark.parametrize("name", ["cheat", "guild"])
def test_a_sandbox_in_mid_turn_agrees_with_the_view_and_can_be_played_on(name):
    def curious(decision):
        sandbox = decision.imagine()
        assert sandbox.seen(decision.seat) == decision.view
        assert sandbox.moves(decision.seat) == decision.moves
        for _ in range(8):
            if not sandbox.over:
                sandbox, seat = sandbox.copy(), sandbox.active[0]
                sandbox.play(seat, decision.rng.choice(sandbox.moves(seat)))
        plays = [move for move in decision.moves if move.startswith("play")]
        return decision.rng.choice(plays or decision.moves[-3:])

    match = example(name).start(name, players=3, seed=4)
    for _ in range(120):
        match.play(match.active[0], match.think(match.active[0], curious))
    assert match.played == 120


TYPED = """
from typing import assert_type
from boardgame import Pile, Table

async def turn(table: Table, hand: Pile[int]) -> None:
    assert_type(await table.choose(0, ["a"]), str)
    assert_type(await table.choose(0, {"a": 1.5}), float)
    assert_type(await table.choose_some(0, "lay", hand, 1, 4), list[int])
    assert_type(await table.choose_all([0], lambda seat: {"a": seat}), dict[int, int])
    assert_type(await table.choose_all([0], lambda seat: ["a"]), dict[int, str])
    assert_type(await table.choose_first([0], lambda seat: ["a"]), tuple[int, str] | None)
"""


@pytest.mark.long
def test_mypy_knows_what_each_choice_gives(tmp_path):
    (tmp_path / "typed.py").write_text(TYPED)
    files = [tmp_path / "typed.py", *(EXAMPLES / f"{name}.py" for name in GAMES)]
    command = [sys.executable, "-m", "mypy", "--strict", *files]
    done = subprocess.run(command, capture_output=True, text=True, check=False, cwd=tmp_path)
    assert done.returncode == 0, done.stdout
