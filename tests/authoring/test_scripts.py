"""What `boardgame.testing` gives an author for ordinary tests."""

import subprocess
import sys
from pathlib import Path

import boardgame_lanterns
import boardgame_pig
import pytest

from boardgame import Engine, IllegalMove, InputError, Pile, testing
from tests.authoring import pile_games

[PIG], [LANTERNS] = boardgame_pig.boardgame_games(), boardgame_lanterns.boardgame_games()


def test_fixed_dice_and_listed_moves_reach_a_state():
    match = testing.play(testing.start(PIG, rolls=[3, 4, 1]), "roll", "roll", "hold", "roll")
    assert testing.state(match).banked == [7, 0]
    assert match.active == (0,)


def test_a_position_can_be_set_up_by_hand():
    match = testing.start(PIG)
    testing.state(match).at_risk = 100
    assert testing.play(match, "hold").over


def test_rolls_that_run_out_say_so():
    with pytest.raises(InputError, match="run out"):
        testing.play(testing.start(PIG, rolls=[3]), "roll", "roll")


def test_chance_that_is_not_fixed_follows_the_seed():
    decks = [testing.state(testing.start(LANTERNS, rolls=[], seed=n)).deck for n in (1, 1, 2)]
    assert decks[0] == decks[1] != decks[2]


def test_a_move_after_the_end_is_refused():
    match = testing.start(PIG, rolls=[6], setup={"target": 5})
    with pytest.raises(IllegalMove, match="over"):
        testing.play(match, "roll", "hold", "roll")


def test_a_script_takes_fixed_shuffles_and_shows_its_piles_as_lists():
    match = testing.start(pile_games.game(), shuffles=[range(10, 34)])
    state = testing.plain_state(testing.play(match, "lay 11"))
    assert (state["hands"], state["laid"]) == ([[10, 12], [13, 14, 15]], [11])
    assert [line.name for line in testing.waiting_lines(match)] == ["turn", "guess"]


def test_a_scripts_state_can_be_edited_before_its_turn_and_within_it():
    match = testing.start(pile_games.game())
    testing.state(match).hands[0] = Pile([40], seen_by=0)
    testing.play(match, "lay 40")
    testing.state(match).points[1] = 7
    assert testing.state(testing.play(match, "odd")).points == [0, 8]


def test_an_edit_is_offered_by_a_turn_that_first_resets_its_counters():
    engine = Engine(files=[Path(__file__).parents[2] / "docs/examples/guild.py"])
    match = testing.start("guild", engine=engine)
    testing.state(match).players[0].hand = Pile(["tavern"], seen_by=0, pack=0)
    assert testing.state(testing.play(match, "play tavern")).actions == 2


def test_showing_a_pile_is_an_edit():
    match = testing.start(pile_games.game())
    testing.state(match).deck.show()
    with pytest.raises(InputError, match="changed through"):
        match.undo()


def test_an_installed_game_is_found_by_name():
    assert testing.start("ludo", 3).game.title == "Ludo"


def test_importing_needs_neither_hypothesis_nor_pytest():
    code = "import sys, boardgame.testing; assert not {'hypothesis', 'pytest'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
