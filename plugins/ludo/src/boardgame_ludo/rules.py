"""The rules of Ludo. The numbers L1 to L22 are those of specs/ludo.md."""

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_ludo.board import CASTLE, PIECE, Board, Moves
from boardgame_ludo.setup import Setup
from boardgame_ludo.telling import tell_move, tell_no_move
from boardgame_ludo.track import BASE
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
        return cls(setup, Board.empty(setup, table.seats))

    def moves(self, seat: int, turns: Turns) -> Moves:
        return self.options

    def play(self, seat: int, move: str, table: Table) -> None:
        if move == "roll":
            self.roll_die(seat, table)
        else:
            self.move_piece(seat, move, table)

    def roll_die(self, seat: int, table: Table) -> None:
        self.roll = roll = table.dice.roll(6)
        self.roller = seat
        if table.heard:
            table.say("{seat:name} rolls {roll}.", seat=seat, roll=roll)
        self.streak = self.streak + 1 if roll in self.setup.roll_again_on else 0
        if self.streak == 3 and self.setup.void_third_six:  # L20
            table.say("That is the third in a row, so the turn passes.")
            self.streak = 0
            table.turns.advance()
        elif moves := self.find_moves(seat):
            self.options = moves
        else:  # L6
            if table.heard:
                tell_no_move(table, self.board, seat, roll)
            if not self.streak:  # L7
                table.turns.advance()

    def find_moves(self, seat: int) -> Moves:
        """L4: every piece that can go that far. Only a castle in the way needs a closer look."""
        board = self.board
        if board.castles:
            crossing = board.track.crossing[seat][self.roll]
            for square in board.castles:
                if not crossing[square].isdisjoint(board.steps[seat]):
                    return self.find_moves_among_castles(seat)
        return board.open_moves[seat][self.roll]

    def find_moves_among_castles(self, seat: int) -> Moves:
        board, own = self.board, self.board.steps[seat]
        moves = []
        for move in board.open_moves[seat][self.roll]:
            piece = PIECE[move]
            step = own[piece]
            wall = board.first_wall(seat, step, self.roll)
            if wall is None:  # L10
                moves.append(move)
            elif wall == step + self.roll and board.is_castle(seat, step):  # L12, L13
                if own.index(step) == piece:
                    moves.append(CASTLE[piece])
        return tuple(moves)

    def move_piece(self, seat: int, move: str, table: Table) -> None:
        board, piece = self.board, PIECE[move]
        if table.heard:
            tell_move(table, board, seat, move, self.roll)
        own = board.steps[seat]
        step = own[piece]
        target = board.track.targets[self.roll][step]
        assert target is not None
        again = board.put(seat, piece, target) and self.setup.roll_again_on_capture  # L8, L21
        if move == CASTLE[piece]:  # L12: it moves as a whole
            while step in own:
                board.put(seat, own.index(step), target)
        self.options = ROLL
        if target == board.track.home:
            if own.count(target) == len(own):  # L16
                table.end()
                return
            again = self.setup.roll_again_on_finish  # L21
        if not (self.streak or again):  # L7
            table.turns.advance()

    def forfeit(self, seat: int, table: Table) -> None:
        """L18: the score is frozen and the pieces leave the board, which may open a way."""
        self.frozen_scores[seat] = self.score(seat)
        for piece in range(self.setup.pieces_per_player):
            self.board.put(seat, piece, BASE)
        if seat == table.turns.current:
            self.options, self.streak = ROLL, 0
        elif self.options != ROLL:
            self.options = self.find_moves(table.turns.current)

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
            self.board.steps,
            [other for other in range(len(self.board.steps)) if other not in players],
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
