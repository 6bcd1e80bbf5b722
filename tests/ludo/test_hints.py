import pytest

from boardgame import Language
from boardgame.hosting import hint


@pytest.mark.parametrize(
    ("steps", "count"), [([-1] * 4, 1), ([3, -1, -1, -1], 2), ([3, 3, 9, -1], 3)]
)
def test_a_hint_lists_pieces_on_one_step_once(position, steps, count):
    advice = hint(position(steps, [-1], rolls=[6]), 0, Language("en")).moves
    pieces = [one.move.removeprefix("move ") for one in advice]
    assert len(pieces) == len({steps[int(piece) - 1] for piece in pieces}) == count
