"""The board and its mills. The numbers M1 to M12 are those of specs/morris.md."""

from itertools import pairwise

EMPTY = -1
LINES = [  # M1
    "a7 d7 g7", "b6 d6 f6", "c5 d5 e5", "a4 b4 c4", "e4 f4 g4", "c3 d3 e3", "b2 d2 f2", "a1 d1 g1",
    "a1 a4 a7", "b2 b4 b6", "c3 c4 c5", "d1 d2 d3", "d5 d6 d7", "e3 e4 e5", "f2 f4 f6", "g1 g4 g7",
]  # fmt: skip

NAMES = sorted({name for line in LINES for name in line.split()})
POINT_NAMED = {name: point for point, name in enumerate(NAMES)}
POINTS = range(len(NAMES))
MILLS = [[POINT_NAMED[name] for name in line.split()] for line in LINES]
LINKS = [link for mill in MILLS for link in pairwise(mill)]
MILLS_AT = [[mill for mill in MILLS if point in mill] for point in POINTS]
NEIGHBOURS = [[b if a == point else a for a, b in LINKS if point in (a, b)] for point in POINTS]

Board = list[int]  # by point: whose piece stands there, or EMPTY
NOWHERE = -1  # the start of a piece that is placed, and the piece taken by a move that takes none
Move = tuple[int, int, int]  # the start, the end, and the point of the piece taken


def points_of(board: Board, owner: int) -> list[int]:
    return [point for point in POINTS if board[point] == owner]


def closes_mill(board: Board, seat: int, start: int, end: int) -> bool:
    """M5: whether a piece that comes from `start` makes three in a line on `end`."""
    for mill in MILLS_AT[end]:
        others = 0
        for point in mill:
            if point != start and point != end and board[point] == seat:
                others += 1
        if others == 2:
            return True
    return False


def is_in_mill(board: Board, point: int) -> bool:
    return closes_mill(board, board[point], NOWHERE, point)


def takeable(board: Board, owner: int) -> list[int]:
    """M6: a piece in a mill can be taken only if all of its owner's are."""
    pieces = points_of(board, owner)
    return [point for point in pieces if not is_in_mill(board, point)] or pieces


def ways(board: Board, seat: int, in_hand: int, flying: bool) -> list[tuple[int, int]]:
    """Return each start and end that a piece of the seat can move between."""
    empty = points_of(board, EMPTY)
    if in_hand > 0:  # M2
        return [(NOWHERE, end) for end in empty]
    pieces = points_of(board, seat)
    if flying and len(pieces) == 3:  # M4
        return [(start, end) for start in pieces for end in empty]
    return [(start, end) for start in pieces for end in NEIGHBOURS[start] if board[end] == EMPTY]


def legal_moves(board: Board, seat: int, in_hand: int, flying: bool) -> list[Move]:
    """M5, M7: a move that closes a mill, or two at once, takes one piece."""
    moves: list[Move] = []
    for start, end in ways(board, seat, in_hand, flying):
        if closes_mill(board, seat, start, end):
            for taken in takeable(board, 1 - seat):
                moves.append((start, end, taken))
        else:
            moves.append((start, end, NOWHERE))
    return moves


def make(board: Board, seat: int, move: Move) -> None:
    start, end, taken = move
    board[end] = seat
    if start != NOWHERE:
        board[start] = EMPTY
    if taken != NOWHERE:
        board[taken] = EMPTY


def spell(move: Move) -> str:
    start, end, taken = move
    way = f"place {NAMES[end]}" if start == NOWHERE else f"move {NAMES[start]} {NAMES[end]}"
    return way if taken == NOWHERE else f"{way} take {NAMES[taken]}"


def read(move: str) -> Move:
    way, _, taken = move.partition(" take ")
    words = way.split()
    start = POINT_NAMED[words[1]] if words[0] == "move" else NOWHERE
    return start, POINT_NAMED[words[-1]], POINT_NAMED[taken] if taken else NOWHERE
