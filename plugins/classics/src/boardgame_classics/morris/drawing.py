"""The board with its coordinates, and two trays. A unit is the step between two rows."""

from itertools import pairwise

from boardgame import Phrase
from boardgame.scene import (
    Column,
    Link,
    Map,
    Panel,
    Piece,
    Prompt,
    Row,
    Spot,
    Stack,
    Status,
    Text,
    Thing,
)
from boardgame_classics.morris.board import EMPTY, MILLS, NAMES, NOWHERE, POINTS
from boardgame_classics.morris.telling import prompt
from boardgame_classics.morris.view import View

SEATS = (0, 1)
COLUMNS, ROWS = "abcdefg", "7654321"  # from the left, and from the top
SIDE = 7.3
LEFT, TOP = 0.85, 0.45  # where a7 is
ASIDE = 0.65  # from the outer lines to the coordinates
WARNING = 20  # the players are warned this many moves before a draw


def draw(view: View, seat: int | None) -> Thing:
    lines = [link for mill in MILLS for link in _line(view, mill)]
    points = [_point(view, point, seat) for point in POINTS]
    board = Map(SIDE, SIDE, [*lines, *points, *_coordinates()])
    return Column(
        [
            Row([board, _trays(view)]),
            *[Status(_status(view, owner), seat=owner) for owner in SEATS],
            Prompt(prompt(view, seat or 0)),
            Prompt(Phrase("A mill! Take a piece."), after="take"),
        ]
    )


def _place(point: int) -> tuple[float, float]:
    column, row = NAMES[point][0], NAMES[point][1]
    return LEFT + COLUMNS.index(column), TOP + ROWS.index(row)


def _coordinates() -> list[Spot]:
    letters = [(LEFT + at, TOP + 6 + ASIDE, letter) for at, letter in enumerate(COLUMNS)]
    numbers = [(LEFT - ASIDE, TOP + at, number) for at, number in enumerate(ROWS)]
    return [Spot(x, y, [Text(name, style="faint")], size=0.4) for x, y, name in letters + numbers]


def _line(view: View, mill: list[int]) -> list[Link]:
    """Draw a line of three points. It is white if it is a closed mill."""
    owners = {view.board[point] for point in mill}
    is_closed = len(owners) == 1 and EMPTY not in owners
    ends = pairwise(map(_place, mill))
    return [Link(start, end, tint="white" if is_closed else None) for start, end in ends]


def _point(view: View, point: int, seat: int | None) -> Spot:
    """Draw a point. An empty one shows the mover's piece as soon as it is picked."""
    owner, name = view.board[point], NAMES[point]
    if owner == EMPTY:
        ghost = Piece(seat=seat) if seat is not None and seat == view.turn else None
        return Spot(*_place(point), size=0.8, label=name, pick=name, ghost=ghost)
    came_from = None
    if view.last and view.last[1] == point:
        came_from = _place(point if view.last[0] == NOWHERE else view.last[0])
    piece = _piece(owner, view.numbers[point], came_from)
    return Spot(*_place(point), [piece], size=0.8, label=name, pick=name)


def _trays(view: View) -> Column:
    """Draw both players' pieces that are yet to be placed, and those that have been taken."""
    in_hand = [[_piece(owner, number) for number in range(view.hands[owner])] for owner in SEATS]
    taken = [_lost(view, owner) for owner in SEATS]
    return Column(
        Panel(title, [Stack(pieces, towards="right") for pieces in sides])
        for title, sides in ((Phrase("To place"), in_hand), (Phrase("Taken"), taken))
    )


def _lost(view: View, owner: int) -> list[Piece]:
    on_board = [view.numbers[point] for point in POINTS if view.board[point] == owner]
    taken = view.last[2] if view.last and view.board[view.last[1]] != owner else NOWHERE
    places = {} if taken == NOWHERE else {view.numbers[taken]: _place(taken)}
    placed = range(view.hands[owner], view.pieces)
    return [
        _piece(owner, number, places.get(number)) for number in placed if number not in on_board
    ]


def _piece(owner: int, number: int, came_from: tuple[float, float] | None = None) -> Piece:
    return Piece(seat=owner, key=f"{owner}-{number}", came_from=came_from)


def _status(view: View, owner: int) -> Phrase:
    if view.hands[owner]:
        return Phrase("{count} to place", count=view.hands[owner])
    if view.turn == owner and view.moves_left <= WARNING:
        return Phrase("a draw in {moves} {moves:move|moves}", moves=(view.moves_left + 1) // 2)
    if view.flies(owner):
        return Phrase("3 pieces, flying")
    return Phrase("{count} pieces", count=view.board.count(owner))
