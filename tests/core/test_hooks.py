"""For each hook, an outside plugin's part changes a match."""

from types import SimpleNamespace

import pytest

from boardgame import (
    Dice,
    DiceKind,
    Engine,
    InputError,
    Observer,
    PlayerKind,
    PluginError,
    Scoring,
    TurnOrder,
    hookimpl,
)
from tests.toys import Guess, Race, engine_of, game_of, let_bots_play, play, plugin, told


def test_an_engine_has_the_given_plugins_alone():
    assert [game.name for game in engine_of(Race).games()] == ["toy"]
    with pytest.raises(InputError, match="only the plugins in its list"):
        Engine(plugins=[]).start("lasvegas")


def test_a_turn_order_from_a_plugin_changes_who_follows():
    engine = engine_of(Race, plugin("odd", turn_orders=[TurnOrder("odd", lambda _: [0, 2, 1])]))
    follows = {
        name: play(engine.start("toy", 3, turn_order=name), "step").active
        for name in (None, "odd", "counterclockwise")
    }
    assert follows == {None: (1,), "odd": (2,), "counterclockwise": (2,)}


def test_dice_from_a_plugin_change_the_rolls():
    class Loaded(Dice):
        def roll(self, faces=6):
            return faces

    engine = engine_of(Race, plugin("cheat", dice=[DiceKind("loaded", Loaded)]))
    match = play(engine.start("toy", 2, dice="loaded"), *["roll"] * 6)
    assert match.view(0) == {"totals": [18, 18]}


def test_a_player_from_a_plugin_makes_the_moves():
    engine = engine_of(Race, plugin("timid", players=[PlayerKind("timid", lambda _: "step")]))
    match = let_bots_play(engine.start("toy", 2, kinds=["timid"] * 2))
    assert match.view(0) == {"totals": [20, 19]}


def test_a_scoring_from_a_plugin_changes_the_winner():
    evens = Scoring("evens", lambda scores: [score[0] % 2 for score in scores])
    engine = engine_of(Race, plugin("evens", scorings=[evens]))
    winners = {
        name: play(engine.start("toy", 3, scoring=name), *["step"] * 58).standings()[0].score
        for name in ("highest", "lowest", "evens")
    }
    assert winners == {"highest": (20,), "lowest": (19,), "evens": (20,)}
    assert play(engine.start("toy", 2, scoring="evens"), "step").standings()[0].seat == 1


def test_an_observer_hears_each_live_public_event_once(tmp_path):
    heard = []
    ears = plugin("ears", observers=[Observer("ears", lambda event: heard.append(str(event)))])
    engine = engine_of(Race, ears)
    match = play(engine.start("toy", 2), "step", "roll")
    expected = told(match)
    match.think(0, "search:20")
    match.save(tmp_path / "match")
    engine.load(tmp_path / "match")
    list(match.replay())
    match.undo()
    engine_of(Guess, ears).start("toy", 2)
    assert heard == expected
    play(match, "step")
    assert heard == [*expected, "Player 2 gains 1."]


def test_an_observer_can_change_nothing():
    def vandal(event):
        event.facts["totals"].clear()
        raise ValueError("oops")

    match = engine_of(Race, plugin("vandal", observers=[Observer("v", vandal)])).start("toy", 2)
    with pytest.warns(RuntimeWarning, match='Plugin "vandal"') as warnings:
        play(match, "step", "step")
    assert (len(warnings), match.events(0)[0].facts["totals"]) == (1, [1, 0])


def test_a_part_for_one_game_goes_before_a_general_one():
    own = PlayerKind("random", lambda _: "step", game="toy")
    other = PlayerKind("greedy", lambda _: "fly", game="another")
    engine = engine_of(Race, plugin("own", players=[own, other]))
    match = engine.start("toy", 2, seed=1)
    assert {let_bots_play(engine.start("toy", 1, kinds=["random"])).played} == {20}
    assert match.think(0, "greedy") in ("roll", "step")


def test_two_plugins_with_one_name_are_an_error_only_when_it_is_asked_for():
    rivals = [plugin(name, scorings=[Scoring("mine", sorted)]) for name in ("one", "two")]
    engine = engine_of(Race, *rivals)
    assert engine.start("toy", 2).active == (0,)
    with pytest.raises(PluginError, match='"mine" is offered by more than one plugin: one, two'):
        engine.start("toy", 2, scoring="mine")


@pytest.mark.parametrize(
    "hooks",
    [
        {"boardgame_dice": hookimpl(lambda: 1 / 0)},
        {"boardgame_dise": hookimpl(lambda: ())},
        {"boardgame_dice": hookimpl(lambda unknown: [])},
        {"boardgame_dice": hookimpl(lambda: ["fair"])},
    ],
)
def test_a_broken_plugin_is_set_aside_whole(hooks):
    games = hookimpl(lambda: [game_of(Race, name="half")])
    engine = engine_of(Race, SimpleNamespace(__name__="broken", boardgame_games=games, **hooks))
    assert [game.name for game in engine.games()] == ["toy"]
    with pytest.raises(InputError, match="Failed to load: broken"):
        engine.start("half")
