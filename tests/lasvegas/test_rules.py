from collections import Counter

import pytest

from boardgame import IllegalMove, ScriptedDice
from tests.toys import play, told

PILE = [60, 30, 10, 50, 20, 40, 70, 80, 90]


@pytest.fixture
def deal(engine):
    """Two casinos with a minimum of 100: 60, 30 and 10 on one, and 50, 40 and 20 on the other."""

    def start(*hands, players=2, pile=PILE, first=0, **changes):
        setup = {"casinos": 2, "minimum": 100, "dice_per_player": 2, "notes": Counter(pile)}
        dice = ScriptedDice([int(face) for face in "".join(hands)], [pile])
        names = ["Ana", "Bia", "Caio", "Duda", "Eli"][:players]
        return engine.start("lasvegas", names, setup=setup | changes, dice=dice, first=first)

    return start


def place(match, *faces):
    return play(match, *[move for face in faces for move in ("roll", f"place {face}")])


def money(match):
    return [s.score[0] for s in sorted(match.standings(), key=lambda s: s.seat)]


def test_the_defaults_are_the_boxs(engine):
    setup = engine.setup("lasvegas")
    assert (setup.casinos, setup.minimum, setup.dice_per_player, setup.rounds) == (6, 50_000, 8, 4)
    assert list(setup.notes.items()) == list(
        zip(range(10_000, 90_001, 10_000), [6, 8, 8, 6, 6, 5, 5, 5, 5], strict=True)
    )
    assert (setup.neutral_dice, engine.setup("lasvegas", preset="neutral").neutral_dice) == (0, 8)


def test_v1_the_notes_are_shuffled_once_and_stay_hidden(deal):
    match = deal("11", "22")
    assert "70" not in repr((match.view(0), match.events(0), match.scene(0)))
    assert place(match, 1, 2).view(0)["round"] == 2  # the dice hold no second shuffle


def test_v2_each_casino_is_filled_to_the_minimum_in_order(deal):
    assert deal().view(0)["notes"] == [[60, 30, 10], [50, 40, 20]]


def test_v3_when_the_pile_runs_out_play_goes_on(deal):
    match = deal("33", "22", casinos=3, pile=[100, 20], rounds=1)
    assert match.view(0)["notes"] == [[100], [20], []]
    assert "The pile has run out. Short of the minimum: casinos 2, 3." in told(match)
    assert money(place(match, 3, 2)) == [0, 20]


def test_v4_v5_the_first_seat_has_the_start_card_and_play_goes_clockwise(deal):
    match = deal("12", players=3, first=2)
    assert (match.view(0)["starter"], match.view(0)["hands"]) == (2, [2, 2, 2])
    assert (match.active, place(match, 1).active) == ((2,), (0,))


def test_v6_a_roll_is_of_every_die_in_hand(deal):
    match = place(deal("112", "222", "2", dice_per_player=3), 1, 2)
    assert match.moves(0) == ["roll"]
    assert play(match, "roll").view(0)["roll"] == [2]


def test_v7_all_dice_of_one_face_that_came_up_are_placed(deal):
    match = play(deal("131", casinos=3, dice_per_player=3), "roll")
    assert match.moves(0) == ["place 1", "place 3"]
    with pytest.raises(IllegalMove, match="no die shows 2"):
        play(match, "place 2")
    assert play(match, "place 1").view(0)["bets"][0] == [2, 0, 0]


def test_v8_the_last_with_dice_takes_turn_after_turn(deal):
    match = place(deal("111", "123", "12", casinos=3, dice_per_player=3), 1, 3)
    assert (match.active, place(match, 1).active) == ((1,), (1,))


def test_v9_v10_tied_players_get_nothing_and_the_rest_take_a_note_each(deal):
    hands = ("111", "111", "112", "122", "2", "22")
    match = place(deal(*hands, players=4, dice_per_player=3, rounds=1), 1, 1, 1, 1, 2, 2)
    assert told(match)[-3] == (
        "Casino 1: Ana and Bia tie with 3 dice; Caio wins $60; Duda wins $30; "
        "$10 goes under the pile."
    )
    assert money(match) == [0, 0, 60 + 40, 30 + 50]


def test_v9_tied_players_get_nothing_at_any_rank(deal):
    match = place(deal("11", "12", "12", "2", "2", players=3, rounds=1), 1, 1, 1, 2, 2)
    assert money(match) == [60, 0, 0]


def test_v10_when_the_notes_run_out_the_rest_get_nothing(deal):
    assert money(place(deal("11", "12", "2", pile=[100, 200], rounds=1), 1, 1, 2)) == [100, 200]


def test_v11_notes_not_won_go_under_the_pile_by_casino_highest_first(deal):
    match = place(deal("11", "11", pile=[10, 30, 60, 20, 40, 50, 70], minimum=75), 1, 1)
    assert match.view(0)["notes"] == [[70, 60], [50, 30, 10]]


def test_v12_won_notes_lie_face_down_until_the_end(deal):
    match = place(deal("11", "22", "11", "11", rounds=2), 1, 2)
    assert [match.view(seat)["money"] for seat in (0, None)] == [[60, None], [None, None]]
    assert match.view(0)["notes_won"] == [1, 1]
    assert place(match, 1, 1).view(None)["money"] == [60, 50]


def test_v13_the_dice_come_back_and_the_start_card_passes(deal):
    match = place(deal("11", "22"), 1, 2)
    assert (match.active, match.view(0)["starter"], match.view(0)["hands"]) == ((1,), 1, [2, 2])


def test_v14_most_notes_breaks_a_tie_on_money(deal):
    setup = {"casinos": 3, "dice_per_player": 3, "minimum": 1, "rounds": 1}
    match = deal("123", "333", "23", "2", pile=[10, 20, 30], **setup)
    place(match, 1, 3, 3, 2)
    assert [(s.name, s.score, s.won) for s in match.standings()] == [
        ("Ana", (30, 2), 1),
        ("Bia", (30, 1), 0),
    ]
    assert str(match.verdict()) == (
        "Ana wins the tie-break: level with Bia on Money, decided by Notes."
    )


def test_v14_players_equal_on_both_share_the_place(deal):
    match = place(deal("11", "22", pile=[100, 100], rounds=1), 1, 2)
    assert [(s.rank, s.won) for s in match.standings()] == [(1, 0.5), (1, 0.5)]


def test_v15_neutral_dice_are_shared_and_the_rest_are_rolled(deal):
    view = deal("2", "2", players=3, neutral_dice=5).view(0)
    assert (view["neutral_hands"], view["bets"][1]) == ([1, 1, 1], [0, 0, 0, 2])


def test_v16_own_and_neutral_dice_are_rolled_and_placed_together(deal):
    match = place(deal("11" + "12", "22" + "22", "2", neutral_dice=4), 1, 2)
    assert match.view(0)["bets"] == [[2, 0, 1], [0, 2, 2]]
    assert play(match, "roll").moves(0) == ["place 2"]


def test_v17_neutral_dice_tie_and_win_as_a_player_whose_note_goes_under(deal):
    match = deal("1" + "11", "2" + "12", "1", neutral_dice=4, dice_per_player=1, pile=PILE[:6])
    assert money(place(match, 1, 2, 1)) == [30, 0]
    assert match.view(0)["notes"] == [[60, 50, 10], [40, 20]]


def test_v18_a_leavers_placed_dice_still_count_but_win_nothing(deal):
    match = place(deal("11", "12", "22", "2", players=3, rounds=1), 1, 1)
    match.forfeit(0)
    assert money(place(match, 2, 2)) == [0, 30 + 40, 50]


def test_v18_a_leavers_roll_is_dropped_and_anothers_is_kept(deal):
    match = play(deal("12", players=4), "roll")
    match.forfeit(2)
    assert match.moves(0) == ["place 1", "place 2"]
    match.forfeit(0)
    assert (match.moves(1), match.view(1)["hands"]) == (["roll"], [0, 2, 0, 2])


def test_v18_the_payout_follows_when_the_last_hand_leaves(deal):
    match = place(deal("11", "22", players=3), 1, 2)
    match.forfeit(2)
    assert (money(match), match.view(0)["round"]) == ([60, 50, 0], 2)


def test_v19_the_start_card_passes_from_a_leaver_and_skips_leavers(deal):
    match = deal("11", "22", players=4)
    match.forfeit(0)
    match.forfeit(1)
    assert place(match, 1, 2).view(2)["starter"] == 2


def test_v19_with_one_player_left_the_game_ends_with_no_payout(deal):
    match = place(deal("11", "22", "11"), 1, 2, 1)
    match.forfeit(0)
    assert [(s.name, s.score) for s in match.standings()] == [("Bia", (50, 1)), ("Ana", (60, 1))]
    assert match.view(None)["money"] == [60, 50]


def test_a_payout_is_a_moment_to_stop_at_with_the_bets_still_there(deal):
    match = place(deal("11", "22"), 1, 2)
    (pause,) = [event.pause for event in match.events(0) if event.pause]
    assert str(match.scene(0, pause).things[0].text) == "Round 1 of 4"


def test_greedy_keeps_out_of_a_tie_that_would_cost_it_a_note(deal):
    hands = ("1112", "3333", "1123", "2", "13")
    match = place(deal(*hands, players=3, casinos=3, dice_per_player=4), 1, 3, 1, 2)
    assert str(play(match, "roll").describe(2, "place 1")) == "1 die on casino 1: tied with Ana"
    assert match.think(2, "greedy") == "place 3"
