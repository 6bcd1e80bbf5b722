"""A `greedy` that sees the reply to its move, and an estimate of a position for `search`.

A position is judged in pieces.
"""

from math import exp

from boardgame import Decision
from boardgame_classics.morris.board import (
    EMPTY,
    MILLS,
    NEIGHBOURS,
    NOWHERE,
    POINTS,
    Board,
    legal_moves,
    make,
    read,
    ways,
)
from boardgame_classics.morris.rules import Morris, position
from boardgame_classics.morris.view import View

WIN = 100.0
FREEDOM = 0.06  # for each empty point next to a piece
PAIR = 0.08  # for two in a line whose third point is empty
MILL = 0.1
THREAT = 0.3  # for a mill that can close, but that the other has a move to stop
NEXT_MILL = 0.9  # for a mill that cannot be stopped
STALE = 0.15  # for each time that a position has come up before


def greedy(decision: Decision) -> str:
    """Play the move that leaves the best position, counting mills that could close next."""
    view: View = decision.view
    seat = decision.seat
    hands = view.hands.copy()
    hands[seat] = max(0, hands[seat] - 1)

    def outlook(move: str) -> float:
        board = view.board.copy()
        make(board, seat, read(move))
        ahead = lead(board, hands, seat, view.flying)
        repeats = view.positions.count(position(board, seat)) if len(view.positions) > 2 else 0
        return 0 if repeats == 2 else ahead - STALE * repeats

    moves = list(decision.moves)
    decision.rng.shuffle(moves)
    moves.sort(key=outlook, reverse=True)
    for move in moves:
        board = view.board.copy()
        make(board, seat, read(move))
        if not can_be_blocked(board, hands, seat, view.flying):
            return move
    return moves[0]


def can_be_blocked(board: Board, hands: list[int], seat: int, flying: bool) -> bool:
    """Return whether some reply leaves a player who has just moved with no move."""
    other = 1 - seat
    if hands[seat] > 0 or hands[other] + board.count(other) < 3:
        return False
    exits = {end for _, end in ways(board, seat, 0, flying)}
    for reply in legal_moves(board, other, hands[other], flying):
        if len(exits) < 2 or reply[2] != NOWHERE:
            after = board.copy()
            make(after, other, reply)
            if not ways(after, seat, 0, flying):
                return True
    return False


def lead(board: Board, hands: list[int], seat: int, flying: bool) -> float:
    """Return how many pieces ahead a player is who has just moved."""
    other = 1 - seat
    mine, theirs = hands[seat] + board.count(seat), hands[other] + board.count(other)
    i_jump = hands[seat] > 0 or (flying and mine == 3)
    they_jump = hands[other] > 0 or (flying and theirs == 3)
    my_steps, their_steps = mobility(board, seat), mobility(board, other)
    if theirs < 3 or (their_steps == 0 and not they_jump):
        return WIN
    my_shape, my_threats = study_lines(board, seat, i_jump)
    their_shape, their_threats = study_lines(board, other, they_jump)
    total = mine - theirs + FREEDOM * (my_steps - their_steps) + my_shape - their_shape
    if their_threats:
        return total - (WIN / 2 if mine == 3 else NEXT_MILL + THREAT * (len(their_threats) - 1))
    for point in my_threats:
        can_stop = len(my_threats) == 1 and (they_jump or is_beside(board, other, point, []))
        total += THREAT if can_stop else NEXT_MILL / len(my_threats)
    return total


def mobility(board: Board, seat: int) -> int:
    steps = 0
    for point in POINTS:
        if board[point] == seat:
            for neighbour in NEIGHBOURS[point]:
                steps += board[neighbour] == EMPTY
    return steps


def study_lines(board: Board, seat: int, jumps: bool) -> tuple[float, set[int]]:
    """Return the worth of the seat's mills and pairs, and the points that would close a mill."""
    worth = 0.0
    threats: set[int] = set()
    for mill in MILLS:
        a, b, c = mill
        own = (board[a] == seat) + (board[b] == seat) + (board[c] == seat)
        if own == 3:
            worth += MILL
        elif own == 2:
            gap = a if board[a] != seat else b if board[b] != seat else c
            if board[gap] == EMPTY:
                worth += PAIR
                if jumps or is_beside(board, seat, gap, mill):
                    threats.add(gap)
    return worth, threats


def is_beside(board: Board, seat: int, point: int, excluded: list[int]) -> bool:
    return any(board[near] == seat and near not in excluded for near in NEIGHBOURS[point])


def estimate(game: Morris, seat: int) -> float:
    """Estimate the chance to win from the lead of whoever moved last."""
    mover = game.mover
    chance = 1 / (1 + exp(-lead(game.board, game.hands, mover, game.setup.flying)))
    return chance if seat == mover else 1 - chance
