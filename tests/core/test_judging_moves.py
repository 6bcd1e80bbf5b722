"""Functions as bots, a sandbox's own bots, and `Match.evaluate`."""

from functools import partial

import boardgame_connect_four
import boardgame_lanterns
import boardgame_liars_dice
import pytest

import boardgame
import boardgame_classics
from boardgame import InputError, PluginError, testing


def last(decision):
    return decision.moves[-1]


@pytest.fixture
def rolled(engine):
    return testing.play(engine.start("lasvegas", seed=1), "roll")


def test_a_function_thinks_for_a_seat(rolled):
    assert rolled.think(0, last) == rolled.moves(0)[-1]
    with pytest.raises(PluginError, match="the bot \"lambda\" chose 'x', which is not legal"):
        rolled.think(0, lambda decision: "x")


def test_functions_play_in_a_simulation_on_any_workers(engine):
    def random(decision, which):
        return decision.moves[which]

    own = partial(random, which=0)
    players = [own, "random", own, lambda decision: decision.moves[-1]]
    alone, apart = (
        engine.simulate("lasvegas", players, games=8, seed=1, workers=n) for n in (1, 2)
    )
    assert [one.name for one in alone.players] == ["random-2 1", "random", "random-2 2", "lambda"]
    assert alone.players == apart.players
    assert "lambda" not in engine.bots("lasvegas")


def test_a_sandbox_shows_a_view_in_its_own_types_and_asks_a_bot(rolled):
    decision = rolled.decision(0)
    sandbox = decision.imagine()
    assert sandbox.seen(0) == decision.view
    assert sandbox.think(0, last) == decision.moves[-1]
    assert sandbox.think(0, "search:20") in sandbox.moves(0) == decision.moves
    with pytest.raises(boardgame.IllegalMove, match="Waiting for"):
        sandbox.think(1, "random")


def test_a_win_at_once_is_worth_one_and_every_move_is_tried():
    match = boardgame.Engine([boardgame_connect_four]).start("connect-four", seed=1)
    first, second, *_ = match.moves(0)
    testing.play(match, *[first, second] * 3)
    assert list(match.evaluate(0, playouts=1)) == match.moves(0)
    chances = match.evaluate(0, playouts=140)
    assert chances.pop(first) == 1
    assert 0 <= min(chances.values()) <= max(chances.values()) < 1


def test_what_a_seat_cannot_know_changes_no_chance():
    start = partial(testing.start, "liars-dice", 2, engine=boardgame.Engine([boardgame_liars_dice]))
    one, other = (start(rolls=[1, 2, 3, 4, 5] + [face] * 5) for face in (2, 6))
    assert one.view(1) != other.view(1)
    assert one.evaluate(0, 60) == other.evaluate(0, 60)


def test_a_game_played_for_points_gives_scores_unless_there_are_opponents():
    match = testing.play(boardgame.Engine([boardgame_classics]).start("yacht", 1, seed=1), "roll")
    assert all(50 < score < 300 for score in match.evaluate(0, 1).values())
    lanterns = boardgame.Engine([boardgame_lanterns]).start("lanterns", 1, seed=1)
    assert max(lanterns.evaluate(0, 40).values()) > 1
    duel = testing.play(boardgame.Engine([boardgame_classics]).start("yacht", 2, seed=1), "roll")
    assert all(0 < chance < 1 for chance in duel.evaluate(0, 1).values())


@pytest.mark.parametrize("playouts", [0, 10**7, "many"])
def test_a_budget_out_of_range_is_refused(rolled, playouts):
    with pytest.raises(InputError, match="playouts needs a whole number"):
        rolled.evaluate(0, playouts)
