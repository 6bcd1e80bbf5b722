"""A toy whose moves take several picks: keep some dice, or hop a piece."""

from itertools import combinations

from attrs import define

from boardgame.scene import Column, Die, Grid, Piece, Row, Square
from tests.toys import Race, game_of, plugin

FACES = "3356"


@define
class Picking(Race):
    def moves(self, seat, turns):
        kept = {"+".join(some) for count in (1, 2, 3) for some in combinations(FACES, count)}
        return ["hop a1 b1", "hop a1 a2", "hop a1 a2 b2", *sorted(f"keep {some}" for some in kept)]


def draw(view, seat):
    squares = [
        Square(x, y, [Piece(seat=0)] * (x == y == 0), pick=f"{'ab'[x]}{y + 1}")
        for y in (0, 1)
        for x in (0, 1)
    ]
    return Column([Grid(2, 2, squares), Row(Die(int(face), pick=face) for face in FACES)])


def picking(**facts):
    return plugin(games=[game_of(Picking, name="picking", draw=draw, **facts)])
