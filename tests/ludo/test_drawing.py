from itertools import pairwise

import pytest

from boardgame import Language
from boardgame.hosting import Host, Presenter
from boardgame.scene import Grid, Piece, Square, Tower
from tests.toys import play


def square_of(match, seat, kind=Piece):
    squares = [thing for thing in match.scene(None).walk() if isinstance(thing, Square)]
    return next(s for s in squares if any(isinstance(t, kind) and t.seat == seat for t in s.things))


@pytest.mark.parametrize("arm", range(4, 11))
def test_a_piece_walks_round_a_cross_to_its_centre(position, arm):
    match = position([0], [-1], rolls=[1] * 99, arm_length=arm, roll_again_on=[1])
    cells = [square_of(match, 0)]
    while not play(match, "move 1").over:
        cells.append(square_of(play(match, "roll"), 0))
    cells = [(cell.column - arm - 1, cell.row - arm - 1) for cell in [*cells, square_of(match, 0)]]
    (grid,) = [thing for thing in match.scene(None).walk() if isinstance(thing, Grid)]
    assert grid.columns == grid.rows == 2 * arm + 3
    assert len(set(cells)) == 9 * arm + 3
    assert all(min(abs(x), abs(y)) <= 1 for x, y in cells)
    assert all(max(abs(a - c), abs(b - d)) == 1 for (a, b), (c, d) in pairwise(cells))
    assert cells[-1] == (-1, 0)


@pytest.mark.parametrize("seat", [1, 2, 3])
def test_for_every_colour_a_star_is_drawn_where_the_rule_protects(position, seat):
    for step in range(1, 51):
        own = [[(step + 13 * seat) % 52 - 1]] + [[step if s == seat else -1] for s in (1, 2, 3)]
        if own[0][0] == 50:  # seat 0 never lands on the square before its start
            continue
        match = position(*own, rolls=[1], safe_squares=[3, 8], arm_length=6)
        square = square_of(match, seat)
        assert square.ends == ("move 1",)
        survives = play(match, "move 1").view(None)["steps"][seat] == [step]
        assert survives == (square.mark == "star")


def test_a_castle_is_a_tower_of_numbered_pieces(position):
    (tower,) = square_of(position([5, 9, 5], [0]), 0, Tower).things
    assert [piece.label for piece in tower.things] == ["1", "3"]


def ways(match):
    pieces = [thing for thing in match.scene(None).walk() if isinstance(thing, Piece)]
    assert len({piece.key for piece in pieces} - {None}) == len(pieces)
    return {(piece.seat, piece.label): piece.via for piece in pieces if piece.via}


@pytest.mark.parametrize(
    ("step", "roll", "via"),
    [
        (3, 4, ((5, 6), (6, 5), (6, 4))),  # round a corner
        (54, 4, ((5, 7), (6, 7), (5, 7))),  # to home, and back to where it began
        (55, 6, ((6, 7), (5, 7), (4, 7), (3, 7), (2, 7))),
        (53, 3, ((4, 7), (5, 7))),
        (-1, 6, None),
    ],
)
def test_a_piece_shows_its_way_until_the_next_roll(position, step, roll, via):
    match = play(position([step, 20], [0], rolls=[roll, 2]), "move 1")
    assert ways(match) == ({(0, "1"): via} if via else {})
    assert ways(play(match, "roll")) == {}


def test_a_castle_walks_as_one_and_a_piece_that_is_joined_stays(position):
    match = play(position([1, 9, 1], [29, 29], rolls=[2]), "castle 1")
    assert ways(match) == {(0, "1"): ((3, 6),), (0, "3"): ((3, 6),)}
    assert ways(play(position([1, 3], [0], rolls=[2]), "move 1")) == {(0, "1"): ((3, 6),)}


def test_where_each_piece_stands_in_words(position):
    match = position([10, 10, 53], [38, 56])
    assert Presenter(match, Language("en")).where(0)[:4] == [
        "Ana, piece 3: 3 squares from home, in the home stretch.",
        "Ana, pieces 1, 2: 46 squares from home, as a castle, 2 behind Bia.",
        "Bia, piece 2: home.",
        "Bia, piece 1: 18 squares from home.",
    ]


def test_every_piece_says_why_it_cannot_move(position):
    def answers(match, seat):
        pieces = [thing for thing in match.scene(seat).walk() if isinstance(thing, Piece)]
        return {p.seat: Host(match).why_not(seat, Language("en"), p.move) for p in pieces}

    match = position([3], [5])
    assert answers(match, 0) == {0: "Roll first.", 1: "That is not your piece."}
    assert set(answers(match, 1).values()) == {"It is not your turn."}
