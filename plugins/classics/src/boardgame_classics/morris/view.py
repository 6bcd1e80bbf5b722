"""What a player sees."""

from attrs import define

from boardgame_classics.morris.board import Move


@define
class View:
    board: list[int]  # by point, a1 to g7: whose piece stands there, or -1
    numbers: list[int]  # by point: which of its owner's pieces that is
    hands: list[int]  # by seat: the pieces still to place
    turn: int | None  # None once the game is over
    pieces: int  # that each player started with
    flying: bool
    moves_left: int  # of both players together, until a draw for want of a mill
    positions: list[int]  # those that could come again, each as one number
    last: Move | None  # the last move

    def flies(self, seat: int) -> bool:
        return self.flying and self.hands[seat] == 0 and self.board.count(seat) == 3
