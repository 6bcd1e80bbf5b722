from contextlib import suppress
from unittest.mock import patch

import pytest
from attrs import astuple, fields, has

import boardgame_lasvegas
import boardgame_ludo
from boardgame import Engine, InputError, Language, PlayerKind, PluginError, ScriptedDice
from boardgame.hosting import Host
from tests.toys import (
    Auction,
    Guess,
    Race,
    RaceSetup,
    engine_of,
    let_bots_play,
    play,
    play_out,
    plugin,
    snapshot,
)

BOTS = ["random", "novice", "greedy", "search:40"]


@pytest.mark.parametrize("kind", BOTS)
@pytest.mark.parametrize("game", ["lasvegas", "ludo"])
def test_the_match_is_the_same_before_and_after_a_bot_thinks(engine, game, kind):
    match, twin = (engine.start(game, 3, seed=8) for _ in "ab")
    for step in range(40):
        seat = match.active[0]
        assert match.think(seat, kind) == match.think(seat, kind)
        play_out(match, step, most=1)
        play_out(twin, step, most=1)
    assert snapshot(match) == snapshot(twin)


@pytest.mark.parametrize("kind", BOTS)
def test_a_bot_cannot_read_another_hand(kind):
    def guess(seed, cards):
        dice = ScriptedDice(shuffles=[cards])
        return engine_of(Guess).start("toy", 2, seed=seed, dice=dice).think(0, kind)

    for seed in range(10):
        assert guess(seed, [1, 2, 3, 4, 5, 6]) == guess(seed, [1, 6, 5, 4, 3, 2])


@pytest.mark.parametrize("kind", BOTS)
def test_a_bot_cannot_read_the_pile_or_the_dice_to_come(engine, kind):
    rest = [10_000] * 6 + [90_000] * 6
    setup = {"notes": {50_000: 6, 10_000: 6, 90_000: 6}}

    def choice(seed, pile, later):
        dice = ScriptedDice([1, 1, 2, 3, 4, 5, 6, 6] + [later] * 99, [[50_000] * 6 + pile])
        match = play(engine.start("lasvegas", 2, setup=setup, seed=seed, dice=dice), "roll")
        sandbox = play_out(match.decision(0).imagine())
        return match.think(0, kind), sandbox.standings()

    for seed in range(5):
        assert choice(seed, rest, 1) == choice(seed, rest[::-1], 6)


@pytest.mark.parametrize("kind", BOTS)
def test_a_bot_cannot_read_a_sealed_answer(kind):
    for seed in range(5):
        matches = [play(engine_of(Auction).start("toy", 2, seed=seed), f"bid {n}") for n in (1, 3)]
        assert matches[0].think(1, kind) == matches[1].think(1, kind)


@pytest.mark.parametrize("reward", ["win", "score"])
@pytest.mark.parametrize(("scoring", "best"), [("highest", "bid 3"), ("lowest", "bid 1")])
def test_search_wants_what_the_scoring_rewards(reward, scoring, best):
    match = engine_of(Auction, reward=reward).start("toy", 2, scoring=scoring, seed=1)
    assert match.think(0, "search") == best


@pytest.mark.parametrize(("scoring", "best"), [("highest", "roll"), ("lowest", "step")])
def test_greedy_wants_what_the_scoring_rewards(scoring, best):
    matches = [engine_of(Race).start("toy", 2, scoring=scoring, seed=seed) for seed in range(30)]
    assert [match.think(0, "greedy") for match in matches].count(best) > 24


def test_search_beats_random_with_no_help_from_the_game():
    result = engine_of(Race).simulate("toy", ["search:60", "random"], games=40, seed=1, workers=1)
    assert result.players[0].low > 0.6


def test_a_game_with_no_imagine_has_random_for_opponents_and_hints():
    class Opaque(Race):
        imagine = None

    engine = engine_of(Opaque)
    assert engine.bots("toy") == ["random"]
    hint = Host(engine.start("toy", 2)).hinter(0, Language("en"))()
    assert hint.move in ("roll", "step")
    with pytest.raises(InputError, match="has no imagine"):
        engine.start("toy", 2, kinds=["human", "search"])


@pytest.mark.parametrize(
    ("bot", "message"),
    [(lambda _: 1 / 0, "raised ZeroDivisionError"), (lambda _: "fly", "'fly', which is not legal")],
)
def test_a_bot_that_fails_is_named(bot, message):
    engine = engine_of(Race, plugin("shop", players=[PlayerKind("wild", bot)]))
    with pytest.raises(PluginError, match=f'Plugin "shop": the bot "wild" .*{message}'):
        engine.start("toy", 2).think(0, "wild")


def test_a_simulation_plays_the_same_game_as_a_match_even_for_a_bot_that_listens():
    from boardgame.analysis.simulation.bot_matches import BotMatches
    from boardgame.play.plan import make_plan

    def historian(decision):
        if decision.view["totals"][decision.seat] < 6:
            return decision.rng.choice(decision.moves)
        return decision.moves[sum(event.facts["gain"] for event in decision.events) % 2]

    engine = engine_of(Race, plugin("h", players=[PlayerKind("h", historian)]), setup=RaceSetup)
    plan = make_plan(
        engine.registry, "toy", 3, setup=RaceSetup(40), kinds=["random", "h", "greedy"]
    )
    for seed in range(10):
        match = let_bots_play(BotMatches(plan).begin(seed))
        outcome = BotMatches(plan).play(seed, 1000)
        assert sorted(outcome.standings, key=lambda s: s.rank) == match.standings()
        assert outcome.moves == match.played


def vandalise(value):
    """Change all that can be changed in a value."""
    if has(type(value)):
        for field in fields(type(value)):
            vandalise(getattr(value, field.name))
            with suppress(AttributeError):
                setattr(value, field.name, None)
    elif isinstance(value, list | tuple | dict):
        for item in value.values() if isinstance(value, dict) else value:
            vandalise(item)
        if not isinstance(value, tuple):
            value.clear()


@pytest.mark.parametrize("game", ["lasvegas", "ludo"])
def test_a_bot_that_wrecks_all_it_is_given_changes_no_game(game):
    def first(decision):
        return decision.moves[0]

    def vandal(decision):
        move = first(decision)
        vandalise([decision.view, decision.moves, decision.events[-3:]])
        return move

    def outcome(bot):
        bots = plugin(players=[PlayerKind("mine", bot)])
        engine = Engine(plugins=[boardgame_lasvegas, boardgame_ludo, bots])
        match = engine.start(game, 2, kinds=["mine"] * 2, seed=3)
        for _ in range(60):
            match.play(match.active[0], match.think(match.active[0]))
        setup = {"ludo": {"pieces_per_player": 2, "arm_length": 4}, "lasvegas": {"rounds": 1}}[game]
        run = engine.simulate(game, ["mine"] * 2, games=2, seed=3, workers=1, setup=setup)
        return snapshot(match), run.moves

    assert outcome(vandal) == outcome(first)


def test_ludos_tables_which_a_view_shares_with_the_game_cannot_be_changed(engine):
    track = engine.start("ludo", 4).decision(0).view.board().track
    hash(astuple(track))  # which a list, dict or set would refuse
    with pytest.raises(AttributeError):
        track.home = 0


@pytest.mark.parametrize(
    "game", ["lasvegas", "ludo", "backgammon", "hearts", "morris", "truco", "yacht"]
)
def test_no_bot_of_ours_gives_floats_to_sum_whose_rounding_differs_between_pythons(game):
    def whole_sum(items, start=0):
        items = list(items)
        assert float not in map(type, items)
        return real_sum(items, start)

    real_sum, match = sum, Engine().start(game, seed=1)
    with patch("builtins.sum", whole_sum):
        for kind in ["greedy"] * 12 + ["search:16"] * 3:
            match.play(match.active[0], match.think(match.active[0], kind))
        if match.game.estimate:
            match.course.referee.estimate(0)
