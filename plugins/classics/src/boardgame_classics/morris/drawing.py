"""The board, with a tray for each player beside it. A unit is the step between two rows."""

from itertools import pairwise

from boardgame import Phrase
from boardgame.scene import Column, Link, Map, Piece, Spot, Stack, Status, Thing
from boardgame_classics.morris.board import EMPTY, MILLS, NAMES, POINTS
from boardgame_classics.morris.view import View

WIDTH, HEIGHT = 8, 7
TRAY = 0.5  # its width
WARNING = 20  # the players are warned this many moves before a draw


def draw(view: View, seat: int | None) -> Thing:
    lines = [link for mill in MILLS for link in _line(view, mill)]
    points = [_point(view, point) for point in POINTS]
    board = Map(WIDTH, HEIGHT, [*lines, *points, _tray(view, 0), _tray(view, 1)])
    return Column([board, *[Status(_status(view, owner), seat=owner) for owner in (0, 1)]])


def _place(point: int) -> tuple[float, float]:
    column, row = NAMES[point][0], NAMES[point][1]
    return WIDTH / 2 + ord(column) - ord("d"), HEIGHT / 2 + 4 - int(row)


def _line(view: View, mill: list[int]) -> list[Link]:
    """Draw a line of three points. It is white if it is a closed mill."""
    owners = {view.board[point] for point in mill}
    is_closed = len(owners) == 1 and EMPTY not in owners
    ends = pairwise(map(_place, mill))
    return [Link(start, end, tint="white" if is_closed else None) for start, end in ends]


def _point(view: View, point: int) -> Spot:
    owner, name = view.board[point], NAMES[point]
    pieces = [] if owner == EMPTY else [_piece(owner, view.numbers[point])]
    return Spot(*_place(point), pieces, size=0.8, label=name, pick=name)


def _tray(view: View, owner: int) -> Spot:
    """Draw the pieces that a player has yet to place, and after that those they have taken."""
    if view.hands[owner]:
        pieces = [_piece(owner, number) for number in range(view.hands[owner])]
    else:
        pieces = [_piece(1 - owner, number) for number in _lost(view, 1 - owner)]
    return Spot(
        WIDTH - TRAY / 2 if owner else TRAY / 2,
        HEIGHT / 2,
        [Stack(pieces)] if pieces else [],
        shape="square",
        size=(TRAY, TRAY * view.pieces),
        tint="brown",
    )


def _lost(view: View, owner: int) -> list[int]:
    on_board = [view.numbers[point] for point in POINTS if view.board[point] == owner]
    return [number for number in range(view.hands[owner], view.pieces) if number not in on_board]


def _piece(owner: int, number: int) -> Piece:
    return Piece(seat=owner, key=f"{owner}-{number}")


def _status(view: View, owner: int) -> Phrase:
    if view.hands[owner]:
        return Phrase("{count} to place", count=view.hands[owner])
    if view.turn == owner and view.moves_left <= WARNING:
        return Phrase("a draw in {moves} {moves:move|moves}", moves=(view.moves_left + 1) // 2)
    if view.flies(owner):
        return Phrase("3 pieces, flying")
    return Phrase("{count} pieces", count=view.board.count(owner))
