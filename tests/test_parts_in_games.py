"""Each of our games follows or refuses each turn order, dice and scoring."""

import runpy
from pathlib import Path
from random import Random

import boardgame_connect_four
import boardgame_hex
import boardgame_house_rules
import boardgame_lanterns
import boardgame_liars_dice
import boardgame_pig
import pytest

import boardgame
import boardgame_classics
import boardgame_lasvegas
import boardgame_ludo
from boardgame import Dice, DiceKind, Engine, InputError, Language, TurnOrder, testing
from boardgame.game import Turns
from boardgame.hosting.hints import hint
from boardgame_classics.hearts.cards import PACK
from boardgame_classics.hearts.tricks import winning_card
from boardgame_cli.scaffold import write_file
from tests.toys import play_out, plugin

EXAMPLES = Path(__file__).parents[1] / "docs" / "examples"
PACKAGES = [
    *(boardgame_lasvegas, boardgame_ludo, boardgame_classics, boardgame_pig, boardgame_hex),
    *(boardgame_connect_four, boardgame_lanterns, boardgame_liars_dice, boardgame_house_rules),
]
FILES = ["canals", "cheat", "guild"]
GAMES = [*(game.name for game in Engine(PACKAGES).games()), *FILES, "scaffold"]
PARTS = {
    "turn_order": ["clockwise", "counterclockwise", "snake", "zigzag"],
    "dice": ["fair", "deck", "lucky"],
    "scoring": ["highest", "lowest", "middling"],
}
SHORT = {
    "hearts": {"target": 1},
    "lasvegas": {"rounds": 2},
    "ludo": {"pieces_per_player": 1},
    "hex": {"size": 4},
    "pig": {"target": 20},
    "liars-dice": {"dice": 2},
}


class LowDice(Dice):
    def roll(self, faces=6):
        return super().roll(2)


@pytest.fixture(scope="module")
def ours(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("new"))
        written = write_file("scaffold", Engine([]), is_bot=False).resolve()
    paths = [written, *(EXAMPLES / f"{name}.py" for name in FILES)]
    games = [game for path in paths for game in runpy.run_path(str(path))["boardgame_games"]()]
    uneven = TurnOrder("uneven", lambda seats: [0, *range(seats)])
    more = plugin(games=games, dice=[DiceKind("low", LowDice)], turn_orders=[uneven])
    return Engine([*PACKAGES, more])


def start(engine, name, seed, **options):
    seats = min(engine.game(name).players[1], 4)
    return engine.start(name, seats, setup=SHORT.get(name), seed=seed, **options)


def course(match, part):
    """Play at random: to the end for a scoring, and only the opening for another part."""
    rng = Random(0)
    while not match.over and (part == "scoring" or match.played < 40):
        match.play(match.active[0], rng.choice(match.moves(match.active[0])))
    return match.record.steps, match.standings()


@pytest.mark.parametrize("part", PARTS)
@pytest.mark.parametrize("name", GAMES)
def test_a_part_changes_the_game_or_is_refused(ours, name, part):
    game = ours.game(name)
    others = [other for other in PARTS[part] if other != game.usual_parts[part]]
    if game.players[1] == 2 and part not in game.fixed:  # these come to the usual for two
        others = [other for other in others if other not in ("counterclockwise", "zigzag")]
    for other in others:
        if part in game.fixed:
            with pytest.raises(InputError, match="cannot be changed"):
                start(ours, name, 0, **{part: other})
        else:
            assert any(
                course(start(ours, name, seed), part)
                != course(start(ours, name, seed, **{part: other}), part)
                for seed in range(5)
            ), other


@pytest.mark.parametrize("order", ["clockwise", "counterclockwise", "snake", "zigzag", "uneven"])
def test_in_hearts_the_next_in_the_ring_who_has_not_played_is_next(ours, order):
    match = start(ours, "hearts", 1, turn_order=order)
    turns, trick = Turns(match.plan.ring), {}
    while not match.over:
        seat = match.active[0]
        move, view = match.think(seat, "greedy"), match.seen(seat)
        match.course.referee.imagined_state(seat, Dice(Random(0))).check_invariants()
        if move.startswith("play"):
            if not trick:
                turns.give(seat)
            while turns.current in trick:
                turns.advance()
            assert seat == turns.current
            assert view.players_of(len(view.tricks)) == list(trick)
            numbers = match.game.observe(view, 0)[6 + 4 * 52 :]
            for player, card in trick.items():
                assert numbers[59 * player + PACK.index(card)]
            trick[seat] = move.removeprefix("play ")
        match.play(seat, move)
        if len(trick) == 4:
            assert trick[match.seen(0).tricks[-1].taker] == winning_card([*trick.values()])
            trick = {}
    assert ("players" in match.view(0)) == (order not in ("clockwise", "uneven"))


@pytest.mark.parametrize("order", ["snake", "uneven"])
@pytest.mark.parametrize("first", range(4))
def test_everyone_has_a_whole_game_though_some_move_twice(ours, order, first):
    yacht, vegas, ludo = (
        play_out(start(ours, name, first, turn_order=order, first=first))
        for name in ("yacht", "lasvegas", "ludo")
    )
    assert [len(sheet) for sheet in yacht.seen(0).sheets] == [12] * 4
    assert [sum(bets[seat] for bets in vegas.seen(0).bets) for seat in range(4)] == [8] * 4
    assert [standing.score[0] for standing in ludo.standings()] == [1, 0, 0, 0]


def test_in_las_vegas_greedy_plays_for_the_lowest_score(ours):
    wins = 0
    for seed in range(20):
        match = ours.start("lasvegas", 2, setup={"rounds": 1}, scoring="lowest", seed=seed)
        while not match.over:
            seat = match.active[0]
            match.play(seat, match.think(seat, "random" if seat else "greedy"))
        wins += match.standings()[0].seat == 0
    assert wins >= 14


def test_in_yacht_no_more_is_expected_of_low_dice_than_they_can_give(ours):
    match = ours.start("yacht", 1, setup={"rolls": 1}, dice="low", seed=1)
    testing.play(match, "roll", "score ones", "roll")
    assert 0 < max(match.evaluate(0, playouts=40).values()) <= 91
    told = [one.worth for one in hint(match, 0, Language("en")).moves]
    assert 0 < max(map(float, told)) <= 91
    assert 0 < max(max(boardgame.review(match, effort=0.05, workers=1).chances)) <= 91
    assert ours.start("yacht", 1, dice="deck").plan.estimate


def test_workers_follow_the_parts(engine):
    def played(workers, **parts):
        options = {"setup": {"rounds": 1, "house_rules": parts}, "games": 8, "seed": 1}
        return engine.simulate("lasvegas", 3, workers=workers, **options).seats

    parts = {"turn_order": "snake", "dice": "deck", "scoring": "lowest"}
    assert played(2, **parts) == played(1, **parts) != played(1)


@pytest.mark.parametrize(
    ("part", "name"), [("turn_order", "zigzag"), ("dice", "lucky"), ("scoring", "middling")]
)
def test_a_record_names_the_part_that_is_not_installed(ours, part, name):
    record = ours.start("lasvegas", **{part: name}).record
    with pytest.raises(InputError, match=name):
        testing.play(Engine([boardgame_lasvegas]).load(record), "roll")
