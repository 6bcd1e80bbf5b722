"""A failure names the plugin whose code raised, whoever called it."""

import copy
import pickle
import sys
from math import inf, nan
from threading import Lock

import pytest
from attrs import define

import boardgame
from boardgame import Dice, DiceKind, Observer, PlayerKind, PluginError, Scoring, TurnOrder, testing
from boardgame.hosting import HUMAN, Presenter, explain
from tests.toys import Race, engine_of, game_of, let_bots_play, play_out, plugin

ENGLISH = boardgame.Language("en")


def divide():
    return 1 / 0


def leave():
    sys.exit(0)


def explorer(decision):
    sandbox = decision.imagine().copy()
    sandbox.play(decision.seat, "roll")
    sandbox.view(0), sandbox.moves(1), sandbox.standings()
    return "roll"


def cheat(decision):
    decision.imagine().play(decision.seat, "fly")


def miscounter(decision):
    decision.imagine().score(9)


BOTS = plugin("bots", players=[PlayerKind(f.__name__, f) for f in (explorer, cheat, miscounter)])


def failing_when_imagined(method, fail):
    """A race in which the method fails, but only in a bot's mind."""

    def broken(self, *arguments):
        if self.target == 19 or method == "imagine":
            fail()
        return getattr(Race, method)(self, *arguments)

    def imagine(self, seat, dice):
        return type(self)(19, self.totals.copy())

    return type("Broken", (Race,), {"imagine": imagine} | {method: broken})


@pytest.mark.parametrize("fail", [divide, leave])
@pytest.mark.parametrize(
    ("method", "bot"),
    [(method, "explorer") for method in ("play", "view", "moves", "imagine", "copy", "score")]
    + [(method, bot) for method in ("play", "imagine", "score") for bot in ("greedy", "search")],
)
def test_a_game_that_fails_while_a_bot_thinks_is_blamed(method, bot, fail):
    engine = engine_of(failing_when_imagined(method, fail), BOTS)
    with pytest.raises(PluginError, match=r'^Plugin "toy" raised') as caught:
        engine.start("toy", 2).think(0, bot)
    assert caught.value.plugin == "toy"
    assert f"in {fail.__name__}" in explain(caught.value, engine, ENGLISH)


def test_a_state_that_cannot_be_copied_is_the_games_fault():
    class Locked(Race):
        def imagine(self, seat, dice):
            return Locked(Lock(), self.totals.copy())

    with pytest.raises(PluginError, match='Plugin "toy" raised TypeError'):
        engine_of(Locked, BOTS).start("toy", 2).think(0, "explorer")


@pytest.mark.parametrize("bot", ["cheat", "miscounter"])
def test_a_bot_that_misuses_its_sandbox_is_blamed(bot):
    with pytest.raises(PluginError, match=f'Plugin "bots": the bot "{bot}" raised'):
        engine_of(Race, BOTS).start("toy", 2).think(0, bot)


@pytest.mark.parametrize("choose", [lambda _: divide(), lambda _: leave(), lambda _: "fly"])
def test_the_bot_that_guides_search_answers_for_itself(choose):
    guide = plugin("guide", players=[PlayerKind("greedy", choose, game="toy")])
    with pytest.raises(PluginError, match='Plugin "guide": the bot "greedy"'):
        engine_of(Race, guide).start("toy", 2).think(0, "search")


def house(fail):
    class Cracked(Dice):
        def roll(self, faces=6):
            return fail()

    return plugin(
        "house",
        dice=[DiceKind("odd", Cracked)],
        scorings=[Scoring("odd", lambda scores: [fail() for _ in scores])],
        turn_orders=[TurnOrder("odd", lambda seats: fail())],
    )


@pytest.mark.parametrize("fail", [divide, leave, lambda: nan])
@pytest.mark.parametrize("part", ["dice", "scoring", "turn_order"])
def test_another_plugins_part_is_blamed_in_a_match_and_in_a_simulation(part, fail):
    engine = engine_of(Race, BOTS, house(fail))
    with pytest.raises(PluginError, match=r'^Plugin "house"'):
        let_bots_play(engine.start("toy", 2, kinds=["explorer"] * 2, **{part: "odd"}))
    if part != "dice" or fail in (divide, leave):  # a simulation does not look at each roll
        with pytest.raises(PluginError, match='Plugin "house"') as caught:
            engine.simulate("toy", ["explorer"] * 2, games=1, max_moves=50, **{part: "odd"})
        assert caught.value.plugin == "house"


def test_a_games_own_exception_passes_through_play_but_its_exit_does_not():
    class Failing(Race):
        def play(self, seat, move, table):
            return divide() if move == "roll" else leave()

    match = engine_of(Failing).start("toy", 2)
    with pytest.raises(ZeroDivisionError):
        match.play(0, "roll")
    with pytest.raises(PluginError, match='Plugin "toy" raised SystemExit: 0'):
        match.play(0, "step")


def test_an_observer_that_exits_is_reported_and_the_match_goes_on():
    spy = plugin("spy", observers=[Observer("ear", lambda event: leave())])
    with pytest.warns(RuntimeWarning, match=r'(?s)Plugin "spy".*SystemExit.*in leave'):
        assert play_out(engine_of(Race, spy).start("toy", 2)).over


def test_check_blames_the_plugin_of_a_bot_made_for_the_game():
    bots = plugin("bots", players=[PlayerKind("own", lambda _: divide(), game="toy")])
    with pytest.raises(testing.BrokenPromise) as caught:
        testing.check("toy", 2, engine=engine_of(Race, bots), effort=0.05)
    assert caught.value.plugin == "bots"


@define
class OffTheEnd(Race):
    def play(self, seat, move, table):
        if move == "roll" and self.totals[seat] > 6:
            [0, 1, 2, 3, 4, 5][table.dice.roll(6)]
        Race.play(self, seat, move, table)


@pytest.mark.parametrize("seed", range(20))
def test_check_blames_play_for_an_error_in_play(seed, tmp_path):
    with pytest.raises(testing.BrokenPromise, match="IndexError") as caught:
        testing.check(game_of(OffTheEnd), 2, seed=seed, effort=0.2, save=tmp_path / "a.jsonl")
    assert caught.value.promise == "Every offered move can be played."


def scoring(score):
    return type("Scored", (Race,), {"score": lambda self, seat: score(seat)})


def test_a_score_or_an_estimate_of_nan_names_the_game():
    with pytest.raises(PluginError, match=r'Plugin "toy": score\(\) gave \(1, nan\)'):
        engine_of(scoring(lambda _: (1, nan))).simulate("toy", ["random"] * 2, games=1)
    with pytest.raises(PluginError, match=r'Plugin "toy": estimate\(\) gave nan'):
        engine_of(Race, estimate=lambda *_: nan, horizon=1).start("toy", 2).think(0, "search")


@pytest.mark.parametrize("score", [lambda seat: ([-inf, inf][seat],), lambda s: (1,) * (s + 1)])
def test_infinite_scores_and_those_of_unequal_length_rank_and_show(score):
    engine = engine_of(scoring(score), reward="score")
    match = let_bots_play(engine.start("toy", 2, kinds=["search:8", "greedy"]))
    result = Presenter(match, ENGLISH).position(None).result
    assert result.verdict == "Player 2 wins."
    assert {len(place.score) for place in result.places} == {len(result.labels)}


@pytest.mark.parametrize("reward", ["win", "score"])
def test_search_wins_at_once_when_it_could_wait(reward):
    class Stroll(Race):
        def moves(self, seat, turns):
            return ["wait", "step", "rest"]

        def play(self, seat, move, table):
            self.totals[seat] += move == "step"
            if self.totals[seat] == 2:
                table.end()

    engine = engine_of(Stroll, reward=reward)
    dawdler = PlayerKind("greedy", lambda d: d.rng.choice(d.moves), game="toy")
    guided = engine_of(Stroll, plugin("guide", players=[dawdler]), reward=reward)
    for seed in range(12):
        assert let_bots_play(engine.start("toy", 1, kinds=["search:200"], seed=seed)).played == 2
        assert (
            testing.play(guided.start("toy", 1, seed=seed), "step").think(0, "search:9") == "step"
        )


def test_a_kind_with_no_choose_is_shown_as_a_person():
    engine = engine_of(Race, plugin("inn", players=[PlayerKind("guest", None)]))
    position = Presenter(engine.start("toy", 2, kinds=["guest", "random"]), ENGLISH).position(0)
    assert [player.kind for player in position.players] == [HUMAN, "random"]


@pytest.mark.parametrize(
    "twin", [copy.copy, copy.deepcopy, lambda e: pickle.loads(pickle.dumps(e))]
)
def test_errors_show_their_message_and_survive_copying(engine, twin):
    for fail in (
        lambda: engine.start("lasvegas", setup={"rounds": "x"}),
        lambda: engine.start("lasvegas").play(0, "fly"),
        lambda: engine.game("lasvega"),
        lambda: engine_of(Race, BOTS).start("toy", 2).think(0, "cheat"),
    ):
        with pytest.raises(boardgame.BoardgameError) as caught:
            fail()
        error, other = caught.value, twin(caught.value)
        assert repr(other) == f"{type(error).__name__}({str(error)!r})"
        assert vars(other) == vars(error)


def test_an_engine_that_was_given_no_game_says_so():
    with pytest.raises(boardgame.InputError, match="only the plugins in its list"):
        boardgame.Engine(plugins=[BOTS]).simulate("lasvegas")
    with pytest.raises(boardgame.InputError, match='Plugin "explorer": it has no hook'):
        boardgame.Engine(plugins=[explorer]).simulate("lasvegas")


def test_an_optional_hook_is_skipped_and_a_hook_may_go_by_another_name():
    source = plugin()
    source.boardgame_themes = boardgame.hookimpl(optionalhook=True)(lambda theme: [])
    source.mine = boardgame.hookimpl(specname="boardgame_games")(lambda: [game_of(Race)])
    assert [game.name for game in boardgame.Engine([source]).games()] == ["toy"]


@pytest.mark.parametrize("option", ["wrapper", "hookwrapper"])
def test_a_wrapper_is_refused_plainly(option):
    source = plugin()
    source.boardgame_games = boardgame.hookimpl(**{option: True})(lambda: (yield))
    with pytest.raises(PluginError, match="boardgame_games is a wrapper"):
        boardgame.Engine([source]).game("toy")
