"""Backgammon, rule by rule. The numbers are those of specs/backgammon.md."""

import pytest

import boardgame_classics
from boardgame import Engine, IllegalMove, InputError, Language, testing
from boardgame.hosting import Host
from boardgame.scene import Die, Piece, Spot, Status
from boardgame_cli.screen.marks import Marks

ENGINE = Engine([boardgame_classics])
OFF, BAR = 0, 25
ENGLISH = Language("en")


def start(*rolls, **options):
    return testing.start("backgammon", ["Ana", "Bia"], rolls=rolls, engine=ENGINE, **options)


def rolled(dice, mine, theirs, **options):
    """Ana has rolled. Each side is by its own numbers, and the checkers not listed are off."""
    match = start(*dice, **options)
    game = testing.state(match)
    game.roller = 1
    for side, places in zip(game.sides, (mine, theirs), strict=True):
        side[:] = [places.get(place, 0) for place in range(26)]
        side[OFF] = 15 - sum(side)
    return testing.play(match, "roll")


def side(match, seat):
    return {place: count for place, count in enumerate(match.view(None)["sides"][seat]) if count}


def told(match, seat=None):
    return [str(event) for event in match.events(seat)]


def test_b1_both_start_with_167_pips_and_count_from_their_own_side():
    match = start()
    assert side(match, 0) == side(match, 1) == {24: 2, 13: 5, 8: 3, 6: 5}
    for seat in (0, 1):
        things = list(match.scene(seat).walk())
        assert [str(thing.text) for thing in things if isinstance(thing, Status)] == [
            "167 pips"
        ] * 2
        for pick, owner in (("24", seat), ("1", 1 - seat)):
            [point] = [thing for thing in things if thing.pick == pick]
            assert [one.seat for one in point.walk() if isinstance(one, Piece)] == [owner] * 2


@pytest.mark.parametrize(
    ("layout", "fault"), [({6: 14}, "15 checkers, not 14"), ({6: 14, 19: 1}, "the other's 19")]
)
def test_b1_a_layout_has_15_checkers_and_no_point_of_both_players(layout, fault):
    with pytest.raises(InputError, match=fault):
        start(setup={"layout": layout})


def test_b2_the_higher_opening_die_starts_with_both_and_a_tie_is_rolled_again():
    match = testing.play(start(4, 4, 2, 5), "roll")
    assert (match.active, match.view(1)["dice"]) == ((1,), [5, 2])
    assert told(match) == [
        "Both players roll 4, and roll again.",
        "Bia rolls 5 against 2, and starts with those dice.",
    ]


def test_b3_a_double_is_played_four_times():
    match = testing.play(rolled((3, 3), {13: 5}, {1: 2}), *["move 13 10"] * 4)
    assert (side(match, 0), match.moves(1)) == ({OFF: 10, 10: 4, 13: 1}, ["roll"])


def test_b4_one_checker_may_play_both_dice_in_either_order():
    for by_way_of in (7, 12):
        match = rolled((6, 1), {13: 2}, {1: 2})
        testing.play(match, f"move 13 {by_way_of}", f"move {by_way_of} 6")
        assert side(match, 0) == {OFF: 13, 6: 1, 13: 1}


def test_b5_two_checkers_hold_a_point():
    assert rolled((6, 1), {13: 2}, {18: 2}).moves(0) == ["move 13 12"]


def test_b6_a_blot_is_hit_and_goes_to_the_bar():
    match = rolled((6, 1), {13: 2}, {18: 1, 1: 2})
    assert str(match.describe(0, "move 13 7")) == "13 to 7: hits a blot"
    assert side(testing.play(match, "move 13 7"), 1) == {OFF: 12, 1: 2, BAR: 1}


def test_b7_the_bar_comes_first():
    match = rolled((5, 2), {BAR: 2, 13: 2}, {2: 2})
    assert match.moves(0) == ["move bar 20"]
    assert testing.play(match, "move bar 20").active == (1,)


def test_b8_nothing_is_borne_off_until_all_are_home():
    match = rolled((2, 1), {7: 1, 2: 2}, {1: 2})
    assert "move 2 off" not in match.moves(0)
    assert "move 2 off" in testing.play(match, "move 7 6").moves(0)


def test_b8_a_higher_die_bears_off_only_from_the_rearmost_point():
    assert rolled((6, 4), {5: 2, 3: 1}, {1: 2}).moves(0) == ["move 5 1", "move 5 off"]


def test_b8_of_two_dice_that_bear_off_the_lower_is_used():
    match = rolled((6, 4), {3: 3}, {1: 2})
    assert match.moves(0) == ["move 3 off"]
    assert testing.play(match, "move 3 off").view(0)["dice"] == [6]


def test_b9_both_dice_must_be_played_if_they_can_be():
    """The 6 can be played only from 23, so the 1 may not be spent on another checker."""
    assert rolled((6, 1), {24: 1, 4: 1}, {7: 2}).moves(0) == ["move 24 23"]


def test_b9_if_only_one_die_can_be_played_it_is_the_higher():
    assert rolled((6, 1), {24: 1}, {8: 2}).moves(0) == ["move 24 18"]


def test_b9_the_lower_die_is_played_if_the_higher_cannot_be():
    assert rolled((6, 1), {24: 1}, {7: 2, 8: 2}).moves(0) == ["move 24 23"]


def test_b9_the_last_checker_may_come_off_with_a_die_to_spare():
    assert rolled((6, 1), {3: 1}, {1: 2}).moves(0) == ["move 3 2", "move 3 off"]


def test_b10_a_turn_with_no_move_is_told_and_passes():
    match = rolled((6, 5), {BAR: 1}, {6: 2, 5: 2})
    assert (match.active, told(match)[-1]) == ((1,), "Ana cannot move.")
    paused = match.scene(1, match.events(1)[-1].pause)
    assert [(die.face, die.seat) for die in paused.walk() if isinstance(die, Die)] == [
        (6, 0),
        (5, 0),
    ]


def test_b10_a_die_that_cannot_be_played_is_told_with_no_pause_in_the_way_of_undo():
    match = testing.play(rolled((6, 1), {24: 1}, {8: 2}), "move 24 18")
    assert (match.active, told(match)[-1]) == ((1,), "Ana moves 24 to 18, and cannot play the 1.")
    assert not any(event.pause for event in match.events(0))


@pytest.mark.parametrize(
    ("loser", "gammons", "points"),
    [
        ({BAR: 14}, True, 1),
        ({6: 14, 18: 1}, True, 2),
        ({6: 14, 19: 1}, True, 3),
        ({6: 14, BAR: 1}, True, 3),
        ({6: 14, BAR: 1}, False, 1),
    ],
)
def test_b11_b12_the_first_off_wins_a_game_a_gammon_or_a_backgammon(loser, gammons, points):
    match = testing.play(rolled((2, 1), {1: 1}, loser, setup={"gammons": gammons}), "move 1 off")
    results = [(one.name, one.rank, one.score, one.won) for one in match.standings()]
    assert results == [("Ana", 1, (points,), 1), ("Bia", 2, (0,), 0)]
    reason = Host(match).position(0, ENGLISH).result.reason
    assert reason.startswith(["Ana bore off all", "A gammon!", "A backgammon!"][points - 1])
    assert told(match)[-1] == "Ana moves 1 off."


def test_b13_a_leaver_loses():
    match = testing.play(start(3, 1), "roll")
    match.forfeit(0)
    assert [(one.name, one.won) for one in match.standings()] == [("Bia", 1), ("Ana", 0)]


def test_b14_all_see_the_same_and_hear_a_turn_by_the_numbers_on_their_own_board():
    match = testing.play(start(1, 3), "roll", "move 8 5", "move 6 5")
    assert match.view(0) == match.view(1) == match.view(None)
    assert told(match, 1)[1:] == ["Bia moves 8 to 5, 6 to 5."]
    assert told(match, 0)[1:] == told(match)[1:] == ["Bia moves 17 to 20, 19 to 20."]
    assert all(event.public for event in match.events(0))


def test_b14_a_turn_is_told_in_one_line_with_its_hits_and_repeats():
    match = rolled((3, 3), {BAR: 1, 13: 3}, {15: 1, 1: 2})
    testing.play(match, "move bar 22", *["move 13 10"] * 3)
    assert told(match, 1)[-1] == "Ana moves bar to 3, 12 to 15 (hit), 12 to 15 (×2)."


def marked(match, seat):
    """The label of the place that each marked checker came from, and of the one that it is on."""
    spots = [spot for spot in match.scene(seat).walk() if isinstance(spot, Spot) and spot.label]

    def label_at(x, y):
        [spot] = [one for one in spots if one.x == x and abs(one.y - y) < one._extent()[1] / 2]
        return str(spot.label)

    pieces = [(one, spot) for spot in spots for one in spot.walk() if isinstance(one, Piece)]
    return sorted((label_at(*one.came_from), str(s.label)) for one, s in pieces if one.came_from)


def test_b14_the_whole_turn_stays_marked_until_the_next_checker_moves():
    match = rolled((6, 1, 2, 1), {13: 2, 6: 2}, {18: 1, 1: 2})
    testing.play(match, "move 13 7", "move 6 5", "roll")
    assert marked(match, 0) == [("13", "7"), ("6", "5"), ("7", "bar")]
    assert marked(match, 1) == [("12", "18"), ("18", "bar"), ("19", "20")]
    assert marked(testing.play(match, "move bar 23"), 1) == [("bar", "23")]


def test_the_terminal_marks_where_each_checker_came_from_and_went():
    scene = testing.play(start(1, 3), "roll", "move 8 5", "move 24 23").scene(0)
    names = {(one.x, one.y): one.pick for one in scene.walk() if isinstance(one, Spot)}
    signs = {names[x, y]: sign for sign, x, y in Marks().in_scene(scene)}
    assert signs == {"17": "◇", "20": "◆", "1": "◇", "2": "◆"}


def test_a_shortcut_is_worded_with_its_hit_last():
    position = Host(rolled((6, 1), {13: 2}, {13: 1, 1: 2})).position(0, ENGLISH)
    texts = {move.move: move.text for move in position.moves}
    assert texts["move 13 6"] == "13 to 12, then 12 to 6: hits a blot"
    assert position.prompt == "Play the 6 and the 1."


@pytest.mark.parametrize(
    ("mine", "theirs", "picks", "reason"),
    [
        ({13: 2}, {1: 2}, ["24"], "no checker there"),
        ({13: 2}, {1: 2}, ["off"], "home"),
        ({6: 2}, {1: 2}, ["off"], "checker to bear off"),
        ({13: 2, BAR: 1}, {9: 2}, ["13"], "must enter first"),
        ({13: 2, 1: 1}, {1: 2}, ["1"], "cannot move with these dice"),
        ({24: 1, 4: 1}, {7: 2}, ["4"], "must play both dice"),
        ({13: 2, 9: 2}, {18: 2}, ["13", "7"], "holds point 7"),
    ],
)
def test_a_press_on_what_cannot_be_played_is_answered(mine, theirs, picks, reason):
    assert reason in Host(rolled((6, 1), mine, theirs)).why_not(0, ENGLISH, picks=picks)


def test_a_press_before_the_roll_is_answered():
    assert Host(start()).why_not(0, ENGLISH, picks=["13"]) == "Roll first."


@pytest.mark.parametrize(
    ("mine", "theirs", "move", "reason"),
    [
        ({13: 2}, {1: 2}, "roll", "you have rolled"),
        ({13: 2}, {1: 2}, "move 13 19", "from 24 down to 1"),
        ({13: 2}, {1: 2}, "move 12 6", "no checker there"),
        ({13: 2}, {1: 2}, "move 13 6", "one die at a time"),
        ({13: 2}, {1: 2}, "move 13 9", "that takes 4, and you have 6, 1"),
        ({5: 2, 3: 1}, {1: 2}, "move 3 off", "only your rearmost"),
        ({BAR: 2}, {9: 2}, "move bar 18", "all your checkers on the bar"),
        ({13: 2}, {18: 2}, "move 13 7", "holds point 7"),
        ({13: 2, BAR: 1}, {9: 2}, "move 13 7", "must enter first"),
        ({13: 2, 6: 1}, {1: 2}, "move 6 off", "bring all your checkers home"),
        ({24: 1, 4: 1}, {7: 2}, "move 4 3", "must play both dice"),
        ({24: 1}, {8: 2}, "move 24 23", "must be the higher"),
    ],
)
def test_a_refusal_names_the_rule(mine, theirs, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        rolled((6, 1), mine, theirs).play(0, move)


def test_the_top_checker_travels_and_no_other_and_its_die_is_marked():
    def keys(match):
        spots = [thing for thing in match.scene(0).walk() if isinstance(thing, Spot) and thing.pick]
        return {s.pick: [one.key for one in s.walk() if isinstance(one, Piece)] for s in spots}

    match = testing.play(start(5, 1), "roll")
    before, after = keys(match), keys(testing.play(match, "move 13 8"))
    assert after == before | {"13": before["13"][:-1], "8": before["8"] + before["13"][-1:]}
    dice = [thing for thing in match.scene(0).walk() if isinstance(thing, Die)]
    assert [(die.face, die.seat) for die in dice] == [(5, None), (1, 0)]


@pytest.mark.parametrize(("dice", "point"), [((3, 1), 5), ((4, 2), 4), ((6, 1), 7), ((5, 3), 3)])
def test_greedy_makes_the_points_that_the_books_open_with(dice, point):
    match = testing.play(start(*dice), "roll")
    while match.active == (0,):
        match.play(0, match.think(0, "greedy"))
    assert side(match, 0)[point] == 2


def test_check_has_nothing_to_say():
    report = testing.check("backgammon", effort=0.1, engine=ENGINE)
    assert (report.warnings, report.notes) == ((), ())
