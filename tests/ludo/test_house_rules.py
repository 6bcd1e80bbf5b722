"""L23 to L25. With four players, each seat's step s is the one before's step s + 13."""

import pytest

from boardgame import InputError, testing
from boardgame_ludo.bots import estimate
from tests.toys import play

BASE, HOME = -1, 56


def ranks(match):
    return [one.rank for one in sorted(match.standings(), key=lambda one: one.seat)]


@pytest.mark.parametrize(("own", "rolls"), [([BASE, BASE], 3), ([BASE, HOME], 3), ([BASE, 55], 1)])
def test_l23_three_tries_only_with_no_piece_on_its_way(position, own, rolls):
    match = position(own, [BASE], rolls=[2, 3, 4], tries_to_enter=3, finish="exact")
    for _ in range(rolls - 1):
        assert match.active == (0,)
        play(match, "roll")
    assert match.active == (1,)


def test_l24_the_others_play_on_and_a_finisher_loses_the_extra_roll(position):
    match = position([50], [0], [55], rolls=[6, 2, 1], play_for_places=True)
    assert play(match, "move 1").active == (1,)
    play(match, "roll", "move 1", "roll", "move 1")
    assert (match.over, ranks(match)) == (True, [1, 3, 2])


def test_l25_partners_share_a_square_and_are_captured_together(position):
    match = position([28], [14], [4], [BASE], rolls=[2, 3], teams=True)
    assert play(match, "move 1").view(None)["steps"] == [[30], [14], [4], [BASE]]
    play(match, "roll", "move 1")
    assert match.view(None)["steps"] == [[BASE], [17], [BASE], [BASE]]


def test_l25_a_partners_castle_blocks_nothing(position):
    assert position([28, BASE], [BASE], [3, 3], [BASE], rolls=[4], teams=True).moves(0) == [
        "move 1"
    ]


def test_l25_a_team_wins_when_both_are_home(position):
    match = position([55], [BASE], [54], [BASE], rolls=[1, 2, 2], teams=True)
    assert not play(match, "move 1").over
    assert ranks(play(match, "roll", "roll", "move 1")) == [1, 3, 1, 3]


def test_l25_a_team_loses_when_either_leaves(position):
    match = position([40], [BASE], [40], [BASE], teams=True)
    match.forfeit(2)
    assert (match.over, ranks(match)) == (True, [3, 1, 4, 1])


def test_l25_needs_four_players_and_no_places(engine):
    with pytest.raises(InputError, match="takes 4 players, not 3"):
        engine.start("ludo", 3, preset="teams")
    with pytest.raises(InputError, match="turn off `teams` or `play_for_places`"):
        engine.setup("ludo", {"play_for_places": True}, preset="teams")


def test_greedy_takes_an_opponent_and_never_aims_at_its_partner(position):
    match = position([28, 14], [3], [4], [BASE], rolls=[2], teams=True)
    assert match.think(0, "greedy") == "move 2"


def test_search_counts_its_partners_progress_as_its_own(position):
    game = testing.state(position([5, 5], [20, 20], [50, 50], [20, 20], teams=True))
    assert estimate(game, 0) == estimate(game, 2) == pytest.approx(1 - estimate(game, 1))


def test_with_no_number_of_players_the_commands_take_one_that_suits_the_teams(command):
    assert "with Bip" in command("play", "ludo", "--preset", "teams").stdout
