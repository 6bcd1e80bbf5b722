"""A decision as JSON and in words, and the reading of an answer."""

import json
from pathlib import Path
from random import Random

import pytest

import boardgame
from boardgame.game import Dice
from boardgame.play.decision import Decision

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"


@pytest.fixture(scope="module")
def engine():
    return boardgame.Engine(files=[EXAMPLES / "cheat.py", EXAMPLES / "guild.py"])


def decisions(match, count):
    while not match.over and match.played < count:
        seat = match.active[0]
        yield match.decision(seat)
        match.play(seat, match.think(seat, "random"))


def test_an_answer_is_read_as_a_person_would_mean_it(engine):
    match = engine.start("lasvegas", 2, seed=0)
    match.play(0, "roll")
    decision = match.decision(0)
    in_portuguese = boardgame.Language("pt").of(match.game).move("place 6")
    assert in_portuguese != "place 6"
    for answer in ("Place 6", "  place   6\r\n", "6", 6, in_portuguese):
        assert decision.read(answer) == "place 6"
    for answer in ("", "place", "place 5", "\0", None, "6 " * 3000):
        assert decision.read(answer) is None


def test_the_words_have_the_rules_in_force_the_events_and_the_effects(engine):
    match = engine.start("lasvegas", 2, seed=1, setup={"rounds": 1}, scoring="lowest")
    for decision in decisions(match, 8):
        text, seat = decision.text(), decision.seat
        assert "Rounds: 1" in text
        assert "Lowest wins" in text
        assert str(match.events(seat)[-1]) in text
        effects = (str(match.describe(seat, move) or move) for move in decision.moves)
        assert all(effect.lower() in text.lower() for effect in effects)
        assert json.loads(json.dumps(decision.to_json())) == {
            "game": "lasvegas",
            "seat": seat,
            "setup": match.record.header.setup,
            "moves": match.moves(seat),
            "view": match.view(seat),
            "events": list(map(str, match.events(seat))),
        }


@pytest.mark.parametrize("game", ["hearts", "cheat"])
def test_other_secrets_give_the_same_words(engine, game):
    match, differed = engine.start(game, 4, seed=1), False
    for decision in decisions(match, 25):
        seat, referee = decision.seat, decision._referee
        world = referee.imagine(seat, Dice(Random(match.played)))
        differed |= world.view((seat + 1) % 4) != referee.view((seat + 1) % 4)
        assert decision.to_json()["events"] == list(map(str, match.events(seat)))
        if world.active == referee.active:
            other = Decision(world, seat, decision.moves, 0, decision._events)
            assert (other.text(), other.to_json()) == (decision.text(), decision.to_json())
    assert differed


def test_a_set_is_asked_one_pick_at_a_time(engine):
    match = engine.start("cheat", 3, seed=1)
    second = next(one for one in decisions(match, 50) if match.picks_made == 1)
    assert f"Picked so far: {match.record.steps[-1].move.split()[-1]}." in second.text()
    assert second.read(second.moves[-1].split()[-1].lower()) == second.moves[-1]


@pytest.mark.parametrize("game", ["ludo", "cheat", "guild"])
def test_a_simulation_gives_the_words_that_its_match_does(engine, game):
    said = []

    def reader(decision):
        said.append((decision.text(), decision.to_json()))
        return decision.read(decision.moves[-1].upper())

    run = engine.simulate(
        game, [reader, "random", reader], games=1, workers=1, seed=1, max_moves=60
    )
    simulated, said[:] = said.copy(), []
    run.match(1)
    assert simulated == said != []
