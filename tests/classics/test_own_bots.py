"""Positions in which the classics' bots have one right answer."""

import pytest

import boardgame
from boardgame import Language, testing
from boardgame.hosting import commentary, hint
from boardgame_classics.hearts.tricks import Trick
from boardgame_classics.yacht.boxes import BOXES
from tests.classics import test_backgammon, test_hearts, test_morris, test_yacht

ENGLISH = Language("en")
BOTS = ["greedy", "search"]


def last_turn_of_yacht(rivals_choice, dice):
    """Both have nothing but Choice. The first has scored it, and the second has rolled once."""
    match = test_yacht.start("12346" * 22 + rivals_choice + dice + "1" * 10, 2)
    others = [box for box in BOXES if box != "choice"]
    test_yacht.fill(match, [box for box in others for _ in range(2)] + ["choice"])
    return testing.play(match, "roll")


@pytest.mark.parametrize("bot", BOTS)
def test_yacht_takes_a_sure_win_over_a_better_score(bot):
    assert last_turn_of_yacht("33444", "34455").think(1, bot) == "score choice"


def test_yacht_gambles_when_only_the_highest_score_wins():
    assert last_turn_of_yacht("56666", "55566").think(1, "greedy") == "keep 6+6"


def test_yachts_hint_and_review_go_by_the_win_against_opponents():
    match = last_turn_of_yacht("33444", "34455")
    found = hint(match, 1, ENGLISH)
    assert found.move == "score choice" and "100%" in found.text and "to win" in found.text
    review = boardgame.review(testing.play(match, "score choice"), effort=0.1, workers=1)
    assert commentary(match, review, ENGLISH).measure == "Chance to win"
    assert match.played not in [mistake.number for mistake in review.mistakes]


def hearts_against_a_moon(trick, hand):
    """Ana has taken every heart, and leads."""
    match = test_hearts.deal()
    game = testing.state(match)
    test_hearts.play(match, "2C")
    game.tricks, game.taken = [Trick(0, ("2H", "3H", "4H", "5H"), 0)], [13, 0, 0, 0]
    game.trick, game.hands[1] = [trick], hand.split()
    return testing.play(match)


@pytest.mark.parametrize(("trick", "hand"), [("AC", "3D QS"), ("AS", "3S QS")])
def test_hearts_keeps_the_queen_from_a_player_with_all_the_hearts(trick, hand):
    assert hearts_against_a_moon(trick, hand).think(1, "greedy") == f"play {hand[:2]}"


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize(
    ("dice", "mine", "theirs", "points"),
    [
        ((4, 2), {24: 1, 8: 2, 7: 2, 6: 10}, {2: 1, 1: 0}, 2),
        ((3, 1), {22: 1, 9: 1, 7: 3, 6: 10}, {1: 2}, 2),
        ((2, 2), {20: 2, 8: 5, 6: 8}, {1: 2}, 2),
        ((5, 1), {7: 1, 6: 8, 5: 6}, {1: 2}, 1),
    ],
)
def test_backgammon_loses_as_few_points_as_it_can(bot, dice, mine, theirs, points):
    match = test_backgammon.rolled((*dice, 6, 5), mine, theirs)
    while not match.over:
        match.play(match.active[0], match.think(match.active[0], bot))
    assert testing.state(match).points == [0, points]


@pytest.mark.parametrize("bot", BOTS)
def test_backgammon_bears_off_in_time_for_a_gammon(bot):
    match = test_backgammon.rolled((6, 1), {6: 1, 1: 1}, {6: 15})
    while match.active == (0,):
        match.play(0, match.think(0, bot))
    assert testing.state(match).points == [2, 0]


def test_morris_places_its_last_piece_where_it_cannot_be_blocked():
    match = test_morris.position("d3 e3 e4 e5 f2 g4", "a7 c3 c4 d2 f4 g1 g7", hands=(1, 1))
    match.play(0, match.think(0, "greedy"))
    for reply in match.moves(1):
        assert not testing.play(match.copy(), reply).over
