from itertools import pairwise

import pytest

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
