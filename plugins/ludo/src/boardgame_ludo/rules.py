"""The rules of Ludo. The numbers L1 to L22 are those of specs/ludo.md."""

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_ludo.board import MOVE, PIECE, Board, Feat, Moves
from boardgame_ludo.setup import Setup
from boardgame_ludo.telling import tell_move, tell_no_move
from boardgame_ludo.track import BASE, SEND_BACK
from boardgame_ludo.view import View

ROLL = ("roll",)


@define
class Ludo(Rules):
    setup: Setup
    board: Board
    roll: int = 0  # the latest
    roller: int = 0
    options: Moves = ROLL  # of the player on turn
    streak: int = 0  # rolls from roll_again_on in a row
    frozen_scores: dict[int, tuple[int, int]] = field(factory=dict)  # the leavers'

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Ludo":
        bases = [[BASE] * setup.pieces_per_player] * table.seats  # L3
        return cls(setup, Board.of(setup, bases))

    def moves(self, seat: int, turns: Turns) -> Moves:
        return self.options

    def play(self, seat: int, move: str, table: Table) -> None:
        """A turn is a roll, then a move if the roll allows one. Both are here, for speed."""
        board = self.board
        if move == "roll":
            self.roll = roll = table.dice.roll(6)
            self.roller = seat
            if table.heard:
                table.say("{seat:name} rolls {roll}.", seat=seat, roll=roll)
            if roll not in self.setup.roll_again_on:
                self.streak = 0
            elif self.is_void_roll(table):
                table.turns.advance()
                return
            moves = board.moves(seat, roll) if board.castles else board.open_moves[seat][roll]
            if moves:  # L4
                self.options = moves
                return
            if table.heard:  # L6
                tell_no_move(table, board, seat, roll)
        else:
            if table.heard:
                tell_move(table, board, seat, move, self.roll)
            self.options = ROLL
            piece = PIECE[move]
            if move == MOVE[piece]:
                feat = board.move(seat, piece, self.roll)
            else:
                feat = board.move_castle(seat, piece, self.roll)
            if feat and self.follow_up(seat, feat, table):
                return
        if not self.streak:  # L7
            table.turns.advance()

    def is_void_roll(self, table: Table) -> bool:
        """L20: count one more roll from roll_again_on; the third in a row may be lost."""
        self.streak += 1
        if self.streak < 3 or not self.setup.void_third_six:
            return False
        table.say("That is the third in a row, so the turn passes.")
        self.streak = 0
        return True

    def follow_up(self, seat: int, feat: Feat, table: Table) -> bool:
        """L16, L21: whether a capture or a piece brought home keeps the turn from passing."""
        if feat == "capture":
            return self.setup.roll_again_on_capture
        if min(self.board.steps[seat]) == self.board.track.home:
            table.end()
            return True
        return self.setup.roll_again_on_finish

    def forfeit(self, seat: int, table: Table) -> None:
        """L18: the score is frozen and the pieces leave the board, which may open a way."""
        self.frozen_scores[seat] = self.score(seat)
        for piece in range(self.setup.pieces_per_player):
            self.board.move(seat, piece, SEND_BACK)
        if seat == table.turns.current:
            self.options, self.streak = ROLL, 0
        elif self.options != ROLL:
            self.options = self.board.moves(table.turns.current, self.roll)

    def score(self, seat: int) -> tuple[int, int]:
        """L17: pieces home, then distance. A piece in the base adds 0, any other its step + 1."""
        own = self.board.steps[seat]
        return self.frozen_scores.get(seat) or (
            own.count(self.board.track.home),
            sum(own) + len(own),
        )

    def view(self, seat: int | None, turns: Turns) -> View:
        players = turns.remaining
        return View(
            self.setup,
            tuple(map(tuple, self.board.steps)),
            tuple([other for other in range(len(self.board.steps)) if other not in players]),
            None if turns.over else turns.current,
            self.roll,
            self.roller,
            () if self.options == ROLL else self.options,
            self.streak,
        )

    def copy(self) -> "Ludo":
        return Ludo(
            self.setup,
            self.board.copy(),
            self.roll,
            self.roller,
            self.options,
            self.streak,
            self.frozen_scores.copy(),
        )

    def imagine(self, seat: int, dice: Dice) -> "Ludo":
        return self.copy()  # nothing is hidden

    def check_invariants(self) -> None:
        assert self.board == Board.of(self.setup, self.board.steps)
        for seat, own in enumerate(self.board.steps):
            assert not any(self.board.victims(seat, step) for step in own), "enemies share a square"
