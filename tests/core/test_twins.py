"""Copies of a match go on the same, and leave it alone."""

import pickle
from copy import deepcopy
from random import Random

import pytest

import boardgame
from boardgame import Dice, InputError, Match, Phrase, Recorder, testing
from boardgame.scene import Column, Text
from tests.toys import Auction, Race, engine_of, let_bots_play, play, play_out, snapshot

WAYS = [Match.copy, deepcopy, lambda match: pickle.loads(pickle.dumps(match))]
BOTS = {"kinds": ["random", "random"], "seed": 5}


@pytest.mark.parametrize("twin_of", WAYS)
@pytest.mark.parametrize(
    "start",
    [
        lambda engine: boardgame.start("lasvegas", 2, **BOTS),
        lambda engine: engine.start("ludo", 2, dice="deck", **BOTS),
        lambda engine: engine.start("ludo", 2, dice=Dice(Random(1)), **BOTS),
        lambda engine: engine_of(Auction).start("toy", 2, **BOTS),
    ],
    ids=["installed", "deck", "own dice", "ask"],
)
def test_twins_go_on_as_if_alone(engine, tmp_path, start, twin_of):
    match, alone = (let_bots_play(start(engine), most=3) for _ in "ab")
    with Recorder.create(tmp_path / "match", match) as recorder:
        twin = twin_of(match)
        expected = snapshot(let_bots_play(alone, most=40))
        assert snapshot(let_bots_play(twin, most=40)) == expected
        recorder.flush()
        assert (tmp_path / "match").read_text().count("\n") == 4
    twin.undo()
    assert snapshot(let_bots_play(match, most=40)) == expected


@pytest.mark.parametrize("twin_of", WAYS[1:])
def test_an_environment_has_twins(twin_of):
    pytest.importorskip("pettingzoo")
    from boardgame import rl

    def go_on(env):
        for _ in range(20):
            env.step(env.last()[0]["action_mask"].argmax())
        return snapshot(env.match)

    env = twin_of(rl.env("lasvegas"))
    env.reset(seed=1)
    go_on(env)
    assert go_on(twin_of(env)) == go_on(env)


def test_each_position_of_a_replay_is_a_match_of_its_own():
    match = engine_of(Race).start("toy", 2, seed=1)
    seen = [snapshot(match), *(snapshot(play(match, "roll")) for _ in range(3))]
    assert [snapshot(moment) for moment in list(match.replay())] == seen
    for moment, expected in zip(match.replay(), seen, strict=True):
        assert snapshot(moment) == expected
        play_out(moment)


def test_a_match_that_a_test_has_edited_is_not_saved(tmp_path):
    match = play(engine_of(Race).start("toy", 2), "roll")
    state = testing.state(match)
    match.save(tmp_path / "only read")
    state.totals[1] = 9
    path = tmp_path / "edited"
    for call in (lambda: match.save(path), lambda: Recorder.create(path, match), match.undo):
        with pytest.raises(InputError, match=r"testing\.state"):
            call()
    assert not path.exists()
    assert match.copy().view(None) == match.view(None)


def test_the_phrases_of_a_match_name_its_players():
    words = Phrase("helps {seat:name}", seat=1)
    facts = dict.fromkeys(["describe", "refusal"], lambda view, seat, move: words)
    engine = engine_of(Race, draw=lambda view, seat: Column([Text(words)]), **facts)
    match = engine.start("toy", ["Ana", "Bia"])
    for phrase in (
        match.describe(0, "roll"),
        match.describe(0, "x"),
        match.scene(0).things[0].text,
    ):
        assert (str(phrase), phrase) == ("helps Bia", words)
    with pytest.raises(InputError) as refusal:
        match.play(0, "x")
    assert "helps Bia" in str(refusal.value.phrase)
    assert "helps Bia" in boardgame.Language("en").say(refusal.value)
