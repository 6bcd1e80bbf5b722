import pytest

import boardgame_classics
from boardgame import Engine, IllegalMove, Language, testing
from boardgame.hosting import Host
from boardgame.scene import Die, Sheet
from boardgame_classics.yacht.bots import solo_average
from boardgame_classics.yacht.boxes import BOXES

ENGINE = Engine([boardgame_classics])


def start(faces, players=1, setup=None, **options):
    rolls = [int(face) for face in faces.replace(" ", "")]
    return testing.start("yacht", players, rolls=rolls, setup=setup, engine=ENGINE, **options)


def scored(box, faces, **setup):
    match = testing.play(start(faces, setup=setup), "roll", f"score {box}")
    return match.view(0)["sheets"][0][box]


def fill(match, boxes):
    return testing.play(match, *[move for box in boxes for move in ("roll", f"score {box}")])


def things(match, kind):
    return [thing for thing in match.scene(0).walk() if isinstance(thing, kind)]


def test_y1_the_first_seat_starts_and_turns_go_round():
    match = start("12345" * 2, 3, first=2)
    assert match.active == (2,)
    assert fill(match, ["ones"]).active == (0,)
    assert match.view(None) == match.view(1)


def test_y2_a_turn_begins_with_a_roll_and_has_three():
    match = start("12345" * 3)
    assert match.moves(0) == ["roll"]
    testing.play(match, "roll", "roll", "roll")
    assert match.moves(0) == [f"score {box}" for box in BOXES]
    assert "roll" not in testing.play(start("12345", setup={"rolls": 1}), "roll").moves(0)


def test_y3_one_to_four_dice_are_kept_and_the_rest_rolled():
    match = testing.play(start("53333 61 2222"), "roll")
    keeps = [move.removeprefix("keep ") for move in match.moves(0) if "keep" in move]
    assert keeps == ["3", "5", "3+3", "3+5", "3+3+3", "3+3+5", "3+3+3+3", "3+3+3+5"]
    assert testing.play(match, "keep 3+3+5").view(0)["dice"] == [3, 3, 5, 1, 6]
    assert testing.play(match, "keep 6").view(0)["dice"] == [6, 2, 2, 2, 2]


def test_y4_a_box_is_filled_once_even_with_nothing():
    match = testing.play(start("12346 55555"), "roll", "score yacht", "roll")
    assert match.view(0)["sheets"] == [{"yacht": 0}]
    assert "score yacht" not in match.moves(0)


def test_y5_a_number_scores_the_dice_that_show_it():
    assert [scored(box, "13355") for box in BOXES[:6]] == [1, 0, 6, 0, 10, 0]


def test_y6_a_full_house_is_three_and_two_and_scores_their_sum():
    assert [scored("fullhouse", d) for d in ("35353", "33335", "33355", "33333")] == [19, 0, 19, 0]


def test_y7_four_of_a_kind_scores_those_four():
    assert [scored("fourkind", dice) for dice in ("44644", "44444", "44466")] == [16, 16, 0]


def test_y8_each_straight_has_its_own_five_numbers():
    assert [scored("little", dice) for dice in ("54321", "23456", "12344")] == [30, 0, 0]
    assert [scored("big", dice) for dice in ("54321", "23456", "13456")] == [0, 30, 0]
    assert scored("big", "23456", straight_points=40) == 40


def test_y9_choice_scores_any_dice():
    assert scored("choice", "12466") == 19


def test_y10_five_alike_are_a_yacht():
    assert [scored("yacht", dice) for dice in ("11111", "11112")] == [50, 0]
    assert scored("yacht", "11111", yacht_points=100) == 100


def test_y11_the_game_ends_when_every_sheet_is_full_and_the_highest_wins():
    match = fill(start("11111 66666" * 12, 2), [box for box in BOXES for _ in range(2)][:-1])
    assert not match.over
    assert fill(match, ["yacht"]).over
    assert [(s.seat, s.score) for s in match.standings()] == [(1, (134,)), (0, (64,))]


def test_y12_a_leavers_dice_are_lost_and_the_last_player_plays_on():
    match = testing.play(start("66666" * 13, 2), "roll")
    match.forfeit(0)
    assert (match.active, match.moves(1)) == ((1,), ["roll"])
    assert fill(match, BOXES).over


def test_y12_the_game_ends_if_only_a_leaver_had_a_box_to_fill():
    match = fill(start("66666" * 23, 2), [box for box in BOXES for _ in range(2)][:-1])
    match.forfeit(1)
    assert match.over


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], "score ones", "roll first"),
        (["roll"], "keep 4", "no die shows 4"),
        (["roll"], "keep 3+3+3", "only 2 dice show 3"),
        (["roll"], "keep 1+2+3+3+5", "to keep all five, score them"),
        (["roll"], "score sevens", "no such box"),
        (["roll"] * 3, "roll", "no roll is left"),
        (["roll", "score ones", "roll"], "score ones", "that box is filled"),
    ],
)
def test_a_refusal_names_the_rule(before, move, why):
    with pytest.raises(IllegalMove, match=why):
        testing.play(start("12335" * 3), *before, move)


def test_kept_dice_keep_their_keys_and_rolled_ones_get_new():
    match = testing.play(start("12335 44"), "roll")
    before = [die.key for die in things(match, Die)]
    after = [die.key for die in things(testing.play(match, "keep 3+3+5"), Die)]
    assert after[:3] == before[2:]
    assert not {*after[3:]} & {*before}


def test_open_cells_show_what_they_would_score_and_carry_the_move():
    [sheet] = things(testing.play(start("11111 33355"), "roll", "score ones", "roll"), Sheet)
    offers = {cell.move: cell.text for cell in sheet.walk() if cell.move}
    assert list(offers) == [f"score {box}" for box in BOXES]
    assert (offers["score fullhouse"], offers["score yacht"]) == ("19", "0")


def test_kept_dice_begin_picked_for_their_player_and_are_marked_for_the_others():
    match = testing.play(start("33125 146 25 66666", 2), "roll", "keep 3+3")
    kept = [True, True, False, False, False]
    assert [die.picked for die in things(match, Die)] == kept
    for seat in (1, None):
        assert [t.marked for t in match.scene(seat).walk() if isinstance(t, Die)] == kept
    testing.play(match, "score ones")
    assert not any(die.marked or die.picked for die in things(match, Die))


def test_every_die_and_cell_that_cannot_be_played_says_why():
    match = start("12345" * 5, 2)
    host = Host(match)

    def answers(kind):
        moves = {t.move for one in things(match, kind) for t in one.walk() if t.move}
        return {host.why_not(0, Language("en"), move) for move in moves - {*match.moves(0)}}

    assert answers(Die) == {"Roll first."}
    testing.play(fill(match, ["ones", "ones"]), "roll")
    assert answers(Sheet) == {"That box is filled.", "Score in your own column."}
    fifth = host.why_not(0, Language("en"), picks=list("54321"))
    assert fifth == "To keep all five, score them in a box."
    testing.play(match, "roll", "roll")
    assert answers(Die) == {"No roll is left; score in a box."}


def test_greedy_knows_the_odds():
    setup = ENGINE.setup("yacht")
    assert solo_average(setup, "yacht") == pytest.approx(50 * 0.046029, abs=0.001)
    assert solo_average(setup, "choice") == pytest.approx(70 / 3)
    assert solo_average(setup, "sixes") == pytest.approx(6 * 5 * (1 - (5 / 6) ** 3))
    assert testing.play(start("66661"), "roll").think(0, "greedy") == "keep 6+6+6+6"
    assert testing.play(start("23456"), "roll").think(0, "greedy") == "score big"


def test_yacht_keeps_every_promise():
    report = testing.check("yacht", 2, effort=0.05, engine=ENGINE)
    assert (report.warnings, report.notes) == ((), ())
