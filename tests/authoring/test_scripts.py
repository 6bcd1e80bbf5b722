"""What `boardgame.testing` gives an author for ordinary tests."""

import subprocess
import sys

import boardgame_lanterns
import boardgame_pig
import pytest

from boardgame import IllegalMove, InputError, testing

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


def test_an_installed_game_is_found_by_name():
    assert testing.start("ludo", 3).game.title == "Ludo"


def test_importing_needs_neither_hypothesis_nor_pytest():
    code = "import sys, boardgame.testing; assert not {'hypothesis', 'pytest'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
