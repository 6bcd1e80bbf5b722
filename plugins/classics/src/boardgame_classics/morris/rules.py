"""The rules of Nine Men's Morris. The numbers M1 to M12 are those of specs/morris.md."""

from attrs import define, field

from boardgame import Dice, Phrase, Rules, Table, Turns
from boardgame_classics.morris.board import (
    EMPTY,
    NOWHERE,
    POINTS,
    Board,
    Move,
    legal_moves,
    make,
    read,
    spell,
    ways,
)
from boardgame_classics.morris.setup import Setup
from boardgame_classics.morris.telling import tell_move
from boardgame_classics.morris.view import View


@define
class Morris(Rules):
    setup: Setup
    board: Board
    numbers: list[int]  # by point: which of its owner's pieces came there last
    hands: list[int]  # by seat: the pieces still to place
    quiet: int = 0  # the moves since the last mill
    positions: list[int] = field(factory=list)  # those that could still come again
    mover: int = 0  # who moved last
    last: Move | None = None

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Morris":
        return cls(setup, [EMPTY] * len(POINTS), [0] * len(POINTS), [setup.pieces] * 2)

    def moves(self, seat: int, turns: Turns) -> list[str]:
        moves = legal_moves(self.board, seat, self.hands[seat], self.setup.flying)
        return [spell(move) for move in moves]

    def play(self, seat: int, move: str, table: Table) -> None:
        made = read(move)
        self.mover, self.last = seat, made
        self.move_piece(seat, made)
        self.remember_position(seat, made)
        table.narrate(tell_move, seat, made)
        self.end_or_pass(seat, table)

    def move_piece(self, seat: int, move: Move) -> None:
        start, end, _ = move
        make(self.board, seat, move)
        if start == NOWHERE:
            self.hands[seat] -= 1
            self.numbers[end] = self.hands[seat]
        else:
            self.numbers[end] = self.numbers[start]

    def remember_position(self, seat: int, move: Move) -> None:
        """Update the counts that decide a draw. Placing or taking ends all repetitions."""
        start, _, taken = move
        self.quiet = self.quiet + 1 if taken == NOWHERE else 0
        if start == NOWHERE or taken != NOWHERE:
            self.positions = []
        self.positions.append(position(self.board, seat))

    # The end

    def end_or_pass(self, seat: int, table: Table) -> None:
        other = 1 - seat
        if self.pieces(other) < 3:  # M8
            table.end([seat], reason=Phrase("{seat:name} is down to two pieces.", seat=other))
        elif self.is_blocked(other):  # M9
            reason = Phrase("{seat:name} is blocked, and cannot move.", seat=other)
            table.end([seat], reason=reason)
        elif self.is_third_repetition():  # M10
            table.end([0, 1], shared=True, reason=Phrase("The same position came up three times."))
        elif self.quiet >= 2 * self.setup.moves_to_draw:  # M11
            reason = Phrase("Each player made {moves} moves without a mill.", moves=self.quiet // 2)
            table.end([0, 1], shared=True, reason=reason)
        else:
            table.turns.advance()

    def pieces(self, seat: int) -> int:
        return self.hands[seat] + self.board.count(seat)

    def is_blocked(self, seat: int) -> bool:
        return not ways(self.board, seat, self.hands[seat], self.setup.flying)

    def is_third_repetition(self) -> bool:
        return self.positions.count(self.positions[-1]) >= 3

    # What can be known

    def score(self, seat: int) -> tuple[int]:
        """M12: the pieces taken."""
        return (self.setup.pieces - self.pieces(1 - seat),)

    def view(self, seat: int | None, turns: Turns) -> View:
        return View(
            self.board,
            self.numbers,
            self.hands,
            None if turns.over else turns.current,
            self.setup.pieces,
            self.setup.flying,
            2 * self.setup.moves_to_draw - self.quiet,
            self.positions,
            self.last,
        )

    def imagine(self, seat: int, dice: Dice) -> "Morris":
        return self.copy()

    def check_invariants(self) -> None:
        for seat in (0, 1):
            numbers = [self.numbers[point] for point in POINTS if self.board[point] == seat]
            assert len({*numbers, *range(self.hands[seat])}) == self.pieces(seat)
            assert 2 <= self.pieces(seat) <= self.setup.pieces


def position(board: Board, mover: int) -> int:
    """Encode the board and who has just moved as one number."""
    number = mover
    for owner in board:
        number = 3 * number + owner - EMPTY
    return number
