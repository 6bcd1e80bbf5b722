"""The cross-shaped board, from the same track that the rules move on."""

from collections import defaultdict
from functools import lru_cache
from math import ceil, sqrt
from typing import Literal

from attrs import evolve

from boardgame import Phrase
from boardgame.scene import (
    Button,
    Column,
    Die,
    Grid,
    Piece,
    Prompt,
    Row,
    Square,
    Status,
    Thing,
    Tower,
)
from boardgame_ludo.board import CASTLE, MOVE, PIECE, Board
from boardgame_ludo.setup import Setup
from boardgame_ludo.telling import ANOTHERS_PIECE
from boardgame_ludo.track import BASE, Cell, turn
from boardgame_ludo.view import View

Mark = Literal["", "star", "goal", "up", "down", "left", "right"]
HEADINGS: tuple[Mark, ...] = ("right", "down", "left", "up")  # by arm


def draw(view: View, seat: int | None) -> Thing:
    return table(view)


@lru_cache(maxsize=16)  # all seats see it alike
def table(view: View) -> Thing:
    board, arm_length = view.board(), view.setup.arm_length
    pieces, ends = place_pieces(view, board), landings(view, board)
    bases, empty = empty_board(view.setup, len(view.steps))
    cells = empty | {
        cell: occupied(empty[cell], tuple(pieces[cell]), tuple(ends[cell]))
        for cell in {*pieces, *ends}
    }
    squares = [*bases, *cells.values()]
    side = 2 * arm_length + 3
    statuses = [status(view, board, player) for player in range(len(view.steps))]
    return Row([Grid(side, side, squares), Column([*statuses, *dice(view)])])


@lru_cache(maxsize=64)
def empty_board(setup: Setup, seats: int) -> tuple[list[Square], dict[Cell, Square]]:
    """Return the four bases, and the cells that lie over and between them."""
    board = Board.of(setup, [[BASE] * setup.pieces_per_player for _ in range(seats)])
    cells = {
        cell: Square(*cell, seat=owner, mark=mark)
        for cell, (owner, mark) in paint_cells(board).items()
    }
    return [base(setup.arm_length, arm, owner_of(board, arm)) for arm in range(4)], cells


@lru_cache(maxsize=4096)  # most squares stay as they were, and front ends skip those
def occupied(square: Square, things: tuple[Thing, ...], ends: tuple[str, ...]) -> Square:
    return evolve(square, things=things, ends=ends)


@lru_cache(maxsize=128)
def pieces_of(seat: int, count: int, on_turn: bool) -> list[Piece]:
    return [
        Piece(
            str(n + 1),
            seat=seat,
            move=MOVE[n] if on_turn else ANOTHERS_PIECE,
            key=f"{seat}.{n + 1}",
        )
        for n in range(count)
    ]


def owner_of(board: Board, arm: int) -> int | None:
    return board.track.arms.index(arm) if arm in board.track.arms else None


def base(a: int, arm: int, owner: int | None = None) -> Square:
    column, row = map(min, turn((0, 0), a, arm), turn((a - 1, a - 1), a, arm))
    return Square(column, row, width=a, height=a, seat=owner)


@lru_cache(maxsize=1024)
def base_cell(arm_length: int, count: int, arm: int, piece: int) -> Cell:
    """Return a waiting piece's cell. They stand in a block in the middle of their base."""
    corner = base(arm_length, arm)
    across = ceil(sqrt(count))
    row, column = divmod(piece, across)
    return (
        corner.column + (corner.width - across) // 2 + column,
        corner.row + (corner.height - ceil(count / across)) // 2 + row,
    )


def paint_cells(board: Board) -> dict[Cell, tuple[int | None, Mark]]:
    """Return the owner and the mark of every cell on which a piece can stand."""
    track, sizes = board.track, (board.setup.arm_length, board.setup.pieces_per_player)
    cells: dict[Cell, tuple[int | None, Mark]] = {}
    for arm, route in enumerate(track.routes):
        owner = owner_of(board, arm)
        for step, cell in enumerate(route[: track.ring // 4]):
            is_safe = arm * track.ring // 4 + step in track.safe
            mark = "star" if is_safe else HEADINGS[arm] if step == 0 else ""
            cells[cell] = (owner if is_safe or step == 0 else None, mark)
        cells |= dict.fromkeys(route[track.stretch : track.home], (owner, HEADINGS[arm]))
        cells[route[track.home]] = (owner, "goal")
        for piece in range(board.setup.pieces_per_player if owner is not None else 0):
            cells[base_cell(*sizes, arm, piece)] = (None, "")
    return cells


def place_pieces(view: View, board: Board) -> dict[Cell, list[Thing]]:
    cells: dict[Cell, list[Thing]] = defaultdict(list)
    sizes = board.setup.arm_length, board.setup.pieces_per_player
    for seat, own in enumerate(view.steps):
        if seat in view.leavers:
            continue
        arm, on_turn = board.track.arms[seat], seat == view.turn
        pieces = pieces_of(seat, len(own), on_turn)
        if view.moved and seat == view.roller:
            pieces = with_last_move(view, board, pieces)
        for piece, step in enumerate(own):
            cell = base_cell(*sizes, arm, piece) if step == BASE else board.track.routes[arm][step]
            if not board.is_castle(seat, step):
                cells[cell].append(pieces[piece])
            elif board.leads_castle(seat, piece):
                together = [other for other, at in zip(pieces, own, strict=True) if at == step]
                move = CASTLE[piece] if on_turn else None
                cells[cell].append(Tower(together, seat=seat, move=move))
    return cells


def with_last_move(view: View, board: Board, pieces: list[Piece]) -> list[Piece]:
    """Give the pieces that have just moved the cells that they passed through."""
    seat, leader, track = view.roller, PIECE[view.moved], board.track
    target = view.steps[seat][leader]
    movers = board.pieces_at(seat, target) if view.moved in CASTLE else [leader]
    route = track.routes[track.arms[seat]]
    via = [route[step] for step in steps_passed(view.moved_from, view.roll, target, track.home)]
    return [evolve(piece, via=via) if n in movers else piece for n, piece in enumerate(pieces)]


def steps_passed(start: int, roll: int, target: int, home: int) -> list[int]:
    """Return the steps between a move's two ends: straight on, or to home and back (L15)."""
    if start + roll <= home:
        return [*range(start + 1, target)]
    return [*range(start + 1, home), *range(home, target, -1)]


def landings(view: View, board: Board) -> dict[Cell, list[str]]:
    """Return the legal moves by the cell where each would end."""
    cells: dict[Cell, list[str]] = defaultdict(list)
    track, seat = board.track, view.roller
    for move in view.moves if view.turn is not None else ():
        target = track.targets[view.roll][view.steps[seat][PIECE[move]]]
        assert target is not None
        cells[track.routes[track.arms[seat]][target]].append(move)
    return cells


def dice(view: View) -> list[Thing]:
    things: list[Thing] = []
    if view.roll:
        things.append(Die(view.roll, seat=view.roller))
    if view.moves:
        things.append(Prompt(Phrase("Move a piece {roll} {roll:square|squares}", roll=view.roll)))
    elif view.turn is not None:
        things.append(Button(Phrase("Roll the die"), seat=view.turn, move="roll"))
    return things


def status(view: View, board: Board, seat: int) -> Thing:
    if seat in view.finishers:
        return Status(Phrase("place {place}", place=view.finishers.index(seat) + 1), seat=seat)
    if seat in view.leavers:
        return Status("", seat=seat)
    own = view.steps[seat]
    return pieces_home(seat, own.count(board.track.home), len(own))


@lru_cache(maxsize=256)
def pieces_home(seat: int, home: int, pieces: int) -> Thing:
    return Status(Phrase("{home}/{pieces} home", home=home, pieces=pieces), seat=seat)
