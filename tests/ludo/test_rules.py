"""With two players, Bia's step s is Ana's step s + 26; with more, it is s + 13."""

import pytest

from boardgame import IllegalMove
from tests.toys import play, told

BASE = -1


def steps(match):
    return match.view(None)["steps"]


def bia(step):
    """Where Bia stands, in a game of two, to be on Ana's step."""
    return (step - 26) % 52


def test_the_defaults_and_presets(engine):
    usual, classic = engine.setup("ludo"), engine.setup("ludo", preset="classic")
    assert (usual.pieces_per_player, usual.enter_on, usual.roll_again_on) == (4, (1, 6), (6,))
    assert (usual.castles, usual.finish, usual.safe_squares) == (True, "bounce", ())
    assert (classic.castles, classic.finish, classic.safe_squares) == (False, "exact", (0, 8))
    assert classic.void_third_six and classic.roll_again_on_capture and classic.roll_again_on_finish
    assert engine.setup("ludo", preset="quick").pieces_per_player == 2


@pytest.mark.parametrize("arm", [4, 6, 10])
@pytest.mark.parametrize(("seats", "arms_apart"), [(2, 2), (3, 1), (4, 1)])
def test_l1_two_players_sit_opposite_and_more_sit_side_by_side(position, arm, seats, arms_apart):
    others = [[0]] + [[BASE]] * (seats - 2)
    match = position([arms_apart * (2 * arm + 1) - 2], *others, rolls=[2], arm_length=arm)
    assert steps(play(match, "move 1"))[1] == [BASE]


@pytest.mark.parametrize("arm", [4, 6, 10])
def test_l2_home_is_at_nine_arms_and_two(position, arm):
    assert play(position([9 * arm - 1], [0], rolls=[3], arm_length=arm), "move 1").over


def test_l3_all_begin_in_their_bases_and_the_first_seat_rolls(engine):
    match = engine.start("ludo", 3, first=2)
    assert (steps(match), match.moves(2)) == ([[BASE] * 4] * 3, ["roll"])


def test_l4_every_piece_that_can_move_is_offered_and_one_must(position):
    match = position([5, 5, BASE, 56], [0], rolls=[3])
    assert match.moves(0) == ["move 1", "move 2"]
    assert (steps(play(match, "move 2"))[0], match.active) == ([5, 8, BASE, 56], (1,))


@pytest.mark.parametrize("roll", [1, 6])
def test_l5_a_piece_enters_on_its_start_square(position, roll):
    assert steps(play(position([BASE], [0], rolls=[roll]), "move 1"))[0] == [0]


def test_l6_a_roll_that_nothing_can_use_is_spent_and_the_reason_told(position):
    match = position([BASE], [0], rolls=[3])
    assert match.active == (1,)
    assert told(match)[-1] == "Ana cannot move: leaving the base takes a 1 or 6."


def test_l7_a_six_earns_another_roll_without_limit_even_if_it_is_spent(position):
    match = play(position([0], [0], rolls=[6] * 5), *["move 1", "roll"] * 4, "move 1")
    assert (steps(match)[0], match.moves(0)) == ([30], ["roll"])
    assert position([BASE], [0], rolls=[6], enter_on=[1]).moves(0) == ["roll"]


def test_l8_landing_captures_and_passing_does_not(position):
    match = position([10], [bia(12), bia(14)], rolls=[4])
    assert str(match.describe(0, "move 1")) == "piece 1 captures Bia's piece 2"
    assert steps(play(match, "move 1"))[1] == [bia(12), BASE]


def test_l8_leaving_the_base_captures_too(position):
    assert steps(play(position([BASE], [bia(0)], rolls=[1]), "move 1")) == [[0], [BASE]]


@pytest.mark.parametrize("roll", [3, 4, 5, 6])
def test_l9_l10_a_castle_can_be_neither_passed_nor_landed_on(position, roll):
    match = position([10, 30], [bia(14)] * 2, rolls=[roll])
    assert ("move 1" in match.moves(0)) == (roll < 4)
    if roll >= 4:
        with pytest.raises(IllegalMove, match="a castle is 4 ahead"):
            play(match, "move 1")


def test_l10_a_castle_on_the_start_square_shuts_the_base(position):
    match = position([BASE], [bia(0)] * 2, rolls=[1])
    assert told(match)[-1] == "Ana cannot move: a castle stands on the start square."


def test_l10_a_castle_past_the_turn_into_the_stretch_is_not_in_the_way(position):
    assert steps(play(position([48], [bia(51)] * 2, rolls=[5]), "move 1"))[0][0] == 53


@pytest.mark.parametrize("roll", [2, 3])
def test_l11_own_pieces_pass_and_join_their_castle(position, roll):
    assert "move 1" in position([8, 10, 10], [0], rolls=[roll]).moves(0)


def test_l11_a_castle_is_undone_one_piece_at_a_time(position):
    match = play(position([30, 30], [bia(28)], rolls=[5, 2]), "move 2", "roll", "move 1")
    assert steps(match)[0] == [BASE, 35]


def test_l12_a_castle_takes_a_castle_exactly_the_roll_ahead(position):
    match = position([BASE, 10, 10], [bia(14)] * 2, rolls=[4])
    assert match.moves(0) == ["castle 2"]
    assert steps(play(match, "castle 2")) == [[BASE, 14, 14], [BASE] * 3]


def test_l12_against_a_single_piece_a_castle_has_no_move_of_its_own(position):
    assert position([10, 10], [bia(14)], rolls=[4]).moves(0) == ["move 1", "move 2"]


def test_l13_size_does_not_matter_and_the_attack_is_a_choice(position):
    assert position([10, 10, 30], [bia(14)] * 3, rolls=[4]).moves(0) == ["castle 1", "move 3"]


def test_l13_a_castle_cannot_pass_another_to_attack(position):
    match = position([10, 10], [bia(12), bia(12), bia(14), bia(14)], rolls=[4])
    assert told(match)[-1].startswith("Ana cannot move: a castle is 2 ahead")


def test_l14_the_stretch_is_private_and_has_no_castles(position):
    match = position([50, 52, 52], [bia(0)], rolls=[2, 1])
    assert steps(play(match, "move 1")) == [[52] * 3, [bia(0), BASE, BASE]]
    assert "Tower" not in repr(match.scene(0))


@pytest.mark.parametrize("arm", [4, 6])
@pytest.mark.parametrize("finish", ["bounce", "exact"])
def test_l15_every_stretch_square_with_every_roll(position, arm, finish):
    home = 9 * arm + 2
    for step in range(8 * arm, home):
        for roll in range(1, 7):
            walk = [*range(step, home), *range(home, 8 * arm + 2, -1), *[8 * arm + 3] * 6]
            match = position([step, home], [0], rolls=[roll], arm_length=arm, finish=finish)
            if finish == "exact" and step + roll > home:
                assert f"home takes exactly {home - step}" in told(match)[-1]
            else:
                assert match.moves(0) == ["move 1"]
                assert steps(play(match, "move 1"))[0][0] == walk[roll]


def test_l16_l21_the_last_piece_home_ends_the_game_though_a_roll_is_owed(position):
    match = play(position([50, 56], [0], rolls=[6], roll_again_on_finish=True), "move 1")
    assert match.over
    assert match.standings()[0].name == "Ana"


def test_l17_the_score_is_pieces_home_then_distance(position):
    match = position([56, BASE], [50, 50], [0, 9], [10, BASE])
    assert [(s.rank, s.score) for s in match.standings()] == [
        (1, (1, 57)),
        (2, (0, 102)),
        (3, (0, 11)),
        (3, (0, 11)),
    ]


def test_l18_a_leaver_is_scored_but_ranks_last_and_its_roll_is_dropped(position):
    match = position([56, 20], [3], [5], rolls=[6])
    match.forfeit(0)
    assert (match.moves(1), steps(match)[0]) == (["roll"], [BASE, BASE])
    match.forfeit(2)
    assert [(s.name, s.score, s.won) for s in match.standings()] == [
        ("Bia", (0, 4), 1),
        ("Ana", (1, 78), 0),
        ("Caio", (0, 6), 0),
    ]


def test_l18_a_forfeit_frees_another_players_pending_roll(position):
    match = position([10, 30], [1, 1], [9], rolls=[5])
    assert match.moves(0) == ["move 2"]
    match.forfeit(1)
    assert match.moves(0) == ["move 1", "move 2"]


def test_l19_a_safe_square_is_shared_even_on_an_empty_arm(position):
    match = position([19], [bia(21)] * 2, rolls=[2], safe_squares=[8])
    assert steps(play(match, "move 1")) == [[21, BASE], [bia(21)] * 2]


def test_l19_a_stack_on_a_safe_square_cannot_attack_a_castle(position):
    assert position([8, 8], [bia(12)] * 2, rolls=[4], safe_squares=[8]).active == (1,)


def test_l20_the_third_six_is_void_and_the_count_starts_again(position):
    match = position([0], [BASE], rolls=[6, 6, 6, 2, 6, 6], void_third_six=True)
    play(match, "move 1", "roll", "move 1", "roll")
    assert (steps(match)[0], match.active) == ([12], (1,))
    assert steps(play(match, "roll", "roll", "move 1", "roll", "move 1"))[0] == [24]


def test_l20_another_face_starts_the_count_again(position):
    rules = {"void_third_six": True, "roll_again_on_capture": True}
    match = position([0], [bia(14)], rolls=[6, 6, 2, 6], **rules)
    assert steps(play(match, *["move 1", "roll"] * 3, "move 1"))[0] == [20]


@pytest.mark.parametrize(
    ("option", "own", "others", "move"),
    [
        ("roll_again_on_capture", [10], [bia(12)], "move 1"),
        ("roll_again_on_capture", [10, 10], [bia(12)] * 2, "castle 1"),
        ("roll_again_on_finish", [54, 3], [0], "move 1"),
    ],
)
def test_l21_a_feat_earns_a_roll_only_with_its_option(position, option, own, others, move):
    for is_on in (True, False):
        match = play(position(own, others, rolls=[2], **{option: is_on}), move)
        assert match.active == ((0,) if is_on else (1,))


def test_l21_one_move_earns_one_roll_at_most(position):
    match = position([10], [bia(16)], rolls=[6, 2], roll_again_on_capture=True)
    assert play(match, "move 1", "roll", "move 1").active == (1,)


def test_l22_without_castles_a_stack_blocks_nothing_and_falls_together(position):
    match = position([10], [bia(12), bia(12), bia(14), bia(14)], rolls=[4], castles=False)
    assert steps(play(match, "move 1"))[1] == [bia(12), bia(12), BASE, BASE]


@pytest.mark.parametrize(
    ("own", "others", "roll", "words"),
    [
        ([BASE], [0], 6, "piece 1 leaves the base"),
        ([3, 5], [0], 2, "piece 1 builds a castle"),
        ([54], [0], 3, "piece 1 bounces back, to 1 from home"),
        ([49], [0], 3, "piece 1 enters the home stretch"),
    ],
)
def test_a_move_says_what_it_would_do(position, own, others, roll, words):
    assert str(position(own, others, rolls=[roll]).describe(0, "move 1")) == words


@pytest.mark.parametrize(
    ("own", "others"),
    [([5, 30], [bia(34)]), ([5, 40], [bia(38)]), ([12, 8], [bia(6)])],
    ids=["captures", "flees", "builds a castle"],
)
def test_greedy(position, own, others):
    roll = 5 if own[1] == 40 else 4
    assert position(own, others, rolls=[roll]).think(0, "greedy") == "move 2"
