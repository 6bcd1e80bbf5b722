"""Our games' observations keep within their bounds in play, at the edges of the settings too."""

from random import Random

import pytest

import boardgame

LEAST_VEGAS = {"casinos": 2, "minimum": 1, "dice_per_player": 1, "rounds": 1, "notes": {1: 1}}
RICH_VEGAS = {"casinos": 2, "minimum": 1, "rounds": 3, "notes": {70_001: 50, 10**9: 0}}
SMALL_LUDO = {"pieces_per_player": 1, "arm_length": 4}
STREAKS = {**SMALL_LUDO, "roll_again_on": [1, 2, 3, 4, 5]}
CASES = [
    *[("lasvegas", seats, {"rounds": 2, "neutral_dice": 7}) for seats in (2, 3, 4, 5)],
    ("lasvegas", 2, LEAST_VEGAS),
    ("lasvegas", 2, RICH_VEGAS),
    ("lasvegas", 5, {"casinos": 20, "minimum": 10**6, "rounds": 1, "dice_per_player": 3}),
    ("lasvegas", 2, {"casinos": 2, "rounds": 1, "dice_per_player": 50, "neutral_dice": 50}),
    ("ludo", 2, STREAKS),
    ("ludo", 2, {**STREAKS, "void_third_six": True, "roll_again_on_capture": True}),
    ("ludo", 3, {**SMALL_LUDO, "tries_to_enter": 3, "enter_on": [6], "play_for_places": True}),
    ("ludo", 4, {**SMALL_LUDO, "pieces_per_player": 2, "teams": True}),
    ("backgammon", 2, {}),
    ("backgammon", 2, {"layout": {1: 15}}),
    ("morris", 2, {"pieces": 3, "moves_to_draw": 10}),
    ("morris", 2, {"pieces": 11, "moves_to_draw": 10, "flying": False}),
    ("hearts", 4, {"target": 1}),
    ("hearts", 4, {"target": 27, "passing": False}),
    ("truco", 2, {"target": 2}),
    ("truco", 4, {"clean_pack": True}),
    ("yacht", 1, {"rolls": 5}),
    ("yacht", 6, {"rolls": 1, "straight_points": 0, "yacht_points": 0}),
]


@pytest.mark.parametrize(("name", "seats", "setup"), CASES)
def test_every_number_keeps_within_its_bounds(name, seats, setup):
    match, rng = boardgame.start(name, seats, setup=setup, seed=1), Random(1)
    bounds = match.game.observation_bounds(match.setup, seats)
    while True:
        for seat in match.active[:1] or range(seats):
            numbers = match.game.observe(match.course.referee.view(seat), seat)
            pairs = enumerate(zip(numbers, bounds, strict=True))
            assert [index for index, (n, (low, high)) in pairs if not low <= n <= high] == []
        if match.over:
            break
        match.play(seat, rng.choice(match.moves(seat)))


def test_the_best_sheet_of_yacht_is_at_the_bound():
    match = boardgame.start("yacht", 1, setup={"straight_points": 100, "yacht_points": 200})
    numbers, full_house, four_kind, choice = 5 * 21, 28, 24, 30
    best = numbers + full_house + four_kind + 2 * 100 + choice + 200
    assert match.game.observation_bounds(match.setup, 1)[8] == (0, best / 100)
