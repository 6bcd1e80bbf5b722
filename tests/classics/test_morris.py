"""Nine Men's Morris, rule by rule. The numbers are those of specs/morris.md."""

import re
from collections import Counter

import pytest

import boardgame_classics
from boardgame import Dice, Engine, IllegalMove, Language, Table, Turns, testing
from boardgame.hosting import Host
from boardgame.scene import Panel, Piece, Spot, Text
from boardgame_classics.morris.board import LINKS, NAMES

ENGINE = Engine([boardgame_classics])
ENGLISH = Language("en")
FOUR = "b2 f2 b6 f6"  # pieces that are in no mill, and out of the way


def start(**options):
    return testing.start("morris", ["Ana", "Bia"], engine=ENGINE, **options)


def position(mine, theirs, hands=(0, 0), **setup):
    """Ana is to move."""
    match = start(setup=setup)
    game = testing.state(match)
    game.hands[:] = hands
    for seat, points in enumerate((mine, theirs)):
        for name in points.split():
            game.board[NAMES.index(name)] = seat
    return testing.play(match)


def starting(match, words):
    return sorted(move.removeprefix(words) for move in match.moves(0) if move.startswith(words))


def wins(match):
    return {standing.name: standing.won for standing in match.standings()} if match.over else None


def reason(match):
    """Why the game ended, which the log does not say again."""
    position = Host(match).position(0, ENGLISH)
    assert position.result.reason not in [event.text for event in position.events]
    return position.result.reason


def drawn(match, kind):
    return [thing for thing in match.scene(0).walk() if isinstance(thing, kind)]


def test_m1_the_board_has_24_points_and_32_links():
    assert (len(NAMES), len(LINKS), start().view(None)["hands"]) == (24, 32, [9, 9])


def test_the_numbers_of_move_sequences_are_the_known_ones():
    """Sequences that lead to one position are counted together. The benchmarks go further."""
    games, ways, counts = {(): testing.state(start())}, {(): 1}, []
    for length in range(4):
        seat, later = length % 2, Counter()
        table = Table(2, Dice(), Turns([0, 1]))
        offers = {key: games[key].moves(seat, table.turns) for key in ways}
        counts.append(sum(ways[key] * len(moves) for key, moves in offers.items()))
        for key, moves in offers.items() if length < 3 else ():
            for move in moves:
                after = games[key].copy()
                after.play(seat, move, table)
                games[tuple(after.board)] = after
                later[tuple(after.board)] += ways[key]
        ways = later
    assert counts == [24, 552, 12_144, 255_024]


def test_m2_a_piece_in_hand_goes_on_any_empty_point():
    match = testing.play(start(), "place d2")
    assert match.moves(1) == [f"place {name}" for name in NAMES if name != "d2"]
    assert match.view(1)["hands"] == [8, 9]


def test_m3_a_piece_moves_to_the_next_empty_point_of_a_line():
    assert starting(position("d2 a7 g7 c5", FOUR), "move d2 ") == ["d1", "d3"]


@pytest.mark.parametrize(("flying", "ends"), [(True, 17), (False, 2)])
def test_m4_three_pieces_fly(flying, ends):
    assert len(starting(position("d2 a7 e3", FOUR, flying=flying), "move d2 ")) == ends


def test_m5_a_mill_must_take_a_piece():
    match = position("a1 g1 d2 c5", FOUR)
    assert starting(match, "move d2 d1") == [" take b2", " take b6", " take f2", " take f6"]
    testing.play(match, "move d2 d1 take f6")
    assert match.view(0)["board"].count(1) == 3
    assert str(match.events(None)[-1]) == "A mill! Ana takes f6."


def test_m5_a_piece_that_slides_along_its_line_closes_no_mill():
    assert starting(position("a1 d1 c5 e3", FOUR), "move d1 g1") == [""]


def test_m5_a_mill_can_be_opened_and_closed_again():
    match = testing.play(position("a1 d1 g1 c5", FOUR), "move d1 d2", "move b6 d6")
    assert "move d2 d1 take d6" in match.moves(0)


@pytest.mark.parametrize(
    ("theirs", "taken"), [("b2 b4 b6 f6", ["f6"]), ("b2 b4 b6", ["b2", "b4", "b6"])]
)
def test_m6_a_piece_in_a_mill_is_taken_only_if_all_are(theirs, taken):
    assert starting(position("a1 g1", theirs, (2, 2)), "place d1 take ") == taken


def test_m7_a_double_mill_takes_one_piece():
    match = testing.play(position("a4 a7 d1 g1", FOUR, (2, 2)), "place a1 take b2")
    assert (match.active, match.view(0)["board"].count(1)) == ((1,), 3)


@pytest.mark.parametrize(("hand", "result"), [(0, {"Ana": 1, "Bia": 0}), (1, None)])
def test_m8_two_pieces_lose_counting_those_in_hand(hand, result):
    match = position("a1 g1", "b2 f2 b6", (1, hand))
    assert wins(testing.play(match, "place d1 take b2")) == result
    assert hand or reason(match) == "Bia is down to two pieces."


def test_m9_a_blocked_player_loses():
    match = position("a7 b4 d2 e4", "a1 a4 d1 g1")
    assert wins(testing.play(match, "move e4 f4")) is None
    match = position("a7 b4 d2 f4", "a1 a4 d1 g1")
    assert wins(testing.play(match, "move f4 g4")) == {"Ana": 1, "Bia": 0}
    assert reason(match) == "Bia is blocked, and cannot move."


THERE_AND_BACK = ["move a1 d1", "move b6 d6", "move d1 a1", "move d6 b6"]


def test_m10_the_third_repetition_is_a_draw():
    match = testing.play(position("a1 g7 c5", FOUR + " e4", (1, 1)), "place e3", "place c3")
    assert wins(testing.play(match, *THERE_AND_BACK, *THERE_AND_BACK[:3])) is None
    assert wins(testing.play(match, THERE_AND_BACK[3])) == {"Ana": 0.5, "Bia": 0.5}
    assert str(match.verdict()) == "It is a draw."
    assert reason(match) == "The same position came up three times."


def test_m11_fifty_moves_each_without_a_mill_are_a_draw():
    match = position("a1 g7 c5 e3", FOUR)
    testing.state(match).quiet = 98
    assert wins(testing.play(match, "move a1 d1")) is None
    assert wins(testing.play(match, "move b6 d6")) == {"Ana": 0.5, "Bia": 0.5}
    assert reason(match) == "Each player made 50 moves without a mill."


def test_m11_a_mill_starts_the_count_again():
    match = position("a1 g1 d2 c5", FOUR)
    testing.state(match).quiet = 99
    assert testing.play(match, "move d2 d1 take f6").view(0)["moves_left"] == 100


def test_m12_a_leaver_loses_whatever_the_score():
    match = position("a1 g1 d2 c5 e3", FOUR)
    assert [standing.score for standing in match.standings()] == [(5,), (4,)]
    match.forfeit(0)
    assert wins(match) == {"Ana": 0, "Bia": 1}


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("place d3", "all placed"),
        ("move a2 a4", "no point a2"),
        ("move b2 b4", "you have no piece on b2"),
        ("move d2 b2", "b2 is not empty"),
        ("move a1 a7", "to the next point"),
        ("move a1 a4 take f6", "closes no mill"),
        ("move d2 d1", 'add "take"'),
        ("move d2 d1 take c5", "your opponent has no piece on c5"),
        ("move d2 d1 take b4", "b4 is in a mill"),
    ],
)
def test_a_refusal_names_the_rule(move, reason):
    with pytest.raises(IllegalMove, match=reason):
        position("a1 g1 d2 c5", "b2 b4 b6 f6").play(0, move)


@pytest.mark.parametrize(
    ("hands", "picks", "why"),
    [
        ((2, 2), ["b2"], "b2 is not empty."),
        ((2, 2), ["d1", "b4"], "b4 is in a mill; take a piece that is not."),
        ((0, 0), ["b2"], "You have no piece on b2."),
        ((0, 0), ["a7"], "The piece on a7 is blocked."),
        ((0, 0), ["d2", "g7"], "A piece moves along a line to the next point."),
    ],
)
def test_a_press_on_what_cannot_be_played_is_answered(hands, picks, why):
    match = position("a1 g1 d2 a7", "b2 b4 b6 a4 d7", hands)
    assert Host(match).why_not(0, ENGLISH, picks=picks) == why


def test_a_mill_shows_its_piece_and_asks_for_one_to_take():
    match = position("a1 g1", FOUR, (2, 2))
    asked = Host(match).position(0, ENGLISH)
    assert (asked.prompt, asked.prompts) == ("Place a piece.", {"take": "A mill! Take a piece."})
    assert "Place on d1 and take b2" in [move.text for move in asked.moves]
    assert [spot.ghost for spot in drawn(match, Spot) if spot.pick == "d1"] == [Piece(seat=0)]


def test_each_point_is_in_line_with_its_letter_and_its_number():
    spots = drawn(start(), Spot)
    edge = {one.text: spot for spot in spots for one in spot.things if isinstance(one, Text)}
    points = {spot.pick: (spot.x, spot.y) for spot in spots if spot.pick}
    assert points == {name: (edge[name[0]].x, edge[name[1]].y) for name in NAMES}


def test_the_trays_keep_their_meanings_and_the_last_move_is_marked():
    moves = ["place a1", "place b2", "place d1", "place b4", "place g1 take b2"]
    match = testing.play(start(), *moves)
    trays = {
        str(tray.text): Counter(one.seat for one in tray.walk() if isinstance(one, Piece))
        for tray in drawn(match, Panel)
    }
    assert trays == {"To place": {0: 6, 1: 7}, "Taken": {1: 1}}
    names = {(spot.x, spot.y): spot.pick for spot in drawn(match, Spot)}
    marked = [(one.seat, names[one.came_from]) for one in drawn(match, Piece) if one.came_from]
    assert marked == [(0, "g1"), (1, "b2")]


@pytest.mark.parametrize(
    ("mine", "theirs", "best"),
    [("c5", "a1 g1", "place d1"), ("a7 g7", "a1 g1 c3", "place d7 take [ag]1")],
)
def test_greedy_blocks_a_line_or_takes_a_piece_of_it(mine, theirs, best):
    assert re.fullmatch(best, position(mine, theirs, (6, 6)).think(0, "greedy"))


def test_check_has_nothing_to_say():
    report = testing.check("morris", effort=0.1, engine=ENGINE)
    assert (report.warnings, report.notes) == ((), ())
