"""The rules of Ludo. The numbers L1 to L22 are those of specs/ludo.md."""

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_ludo.board import Board, first_wall
from boardgame_ludo.setup import Setup
from boardgame_ludo.telling import tell_move, tell_no_move
from boardgame_ludo.track import BASE
from boardgame_ludo.view import View

ROLL = ("roll",)
MOVE = [f"move {number}" for number in range(1, 10)]
CASTLE = [f"castle {number}" for number in range(1, 10)]
PIECE = {move: piece for moves in (MOVE, CASTLE) for piece, move in enumerate(moves)}


@define
class Ludo(Rules):
    setup: Setup
    board: Board
    roll: int = 0  # the latest
    roller: int = 0
    options: list[str] = field(factory=list)  # what the roll allows, until it is played
    streak: int = 0  # rolls from roll_again_on in a row
    frozen_scores: dict[int, tuple[int, int]] = field(factory=dict)  # the leavers'

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Ludo":
        bases = [[BASE] * setup.pieces_per_player for _ in range(table.seats)]  # L3
        return cls(setup, Board.of(setup, bases))

    def moves(self, seat: int, turns: Turns) -> list[str] | tuple[str, ...]:
        return self.options or ROLL

    def play(self, seat: int, move: str, table: Table) -> None:
        if move == "roll":
            self.roll_die(seat, table)
        else:
            self.move_piece(seat, move, table)

    def roll_die(self, seat: int, table: Table) -> None:
        self.roll = roll = table.dice.roll(6)
        self.roller = seat
        self.streak = self.streak + 1 if roll in self.setup.roll_again_on else 0
        if table.heard:
            table.say("{seat:name} rolls {roll}.", seat=seat, roll=roll)
        if self.streak == 3 and self.setup.void_third_six:  # L20
            table.say("That is the third in a row, so the turn passes.")
            self.streak = 0
            table.turns.advance()
            return
        self.options = self.find_moves(seat)
        if not self.options:  # L6
            if table.heard:
                tell_no_move(table, self.board, seat, roll)
            if not self.streak:  # L7
                table.turns.advance()

    def find_moves(self, seat: int) -> list[str]:
        """L4: every piece that can go that far, unless a castle is in its way (L10)."""
        board = self.board
        own, targets = board.steps[seat], board.track.targets[self.roll]
        walls = board.walls(seat) if board.castles else None
        moves = []
        for piece, step in enumerate(own):
            target = targets[step]
            if target is None:
                continue
            if not walls or (wall := first_wall(walls, step, target)) is None:
                moves.append(MOVE[piece])
            elif wall == target and board.is_castle(seat, step) and own.index(step) == piece:
                moves.append(CASTLE[piece])  # L12, L13
        return moves

    def move_piece(self, seat: int, move: str, table: Table) -> None:
        board, piece = self.board, PIECE[move]
        own = board.steps[seat]
        step = own[piece]
        target = board.track.targets[self.roll][step]
        assert target is not None
        if table.heard:
            tell_move(table, board, seat, move, self.roll)
        victims = board.victims(seat, target)
        for other, its_piece in victims:  # L8
            board.put(other, its_piece, BASE)
        board.put(seat, piece, target)
        if move == CASTLE[piece]:  # L12: it moves as a whole
            while step in own:
                board.put(seat, own.index(step), target)
        self.options = []

        is_home = target == board.track.home
        if is_home and own.count(target) == len(own):  # L16
            table.end()
        elif not (
            self.streak  # L7
            or (victims and self.setup.roll_again_on_capture)  # L21
            or (is_home and self.setup.roll_again_on_finish)
        ):
            table.turns.advance()

    def forfeit(self, seat: int, table: Table) -> None:
        """L18: the score is frozen and the pieces leave the board, which may open a way."""
        self.frozen_scores[seat] = self.score(seat)
        for piece in range(self.setup.pieces_per_player):
            self.board.put(seat, piece, BASE)
        if seat == table.turns.current:
            self.options, self.streak = [], 0
        elif self.options:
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
            self.options,
            self.streak,
        )

    def copy(self) -> "Ludo":
        return Ludo(
            self.setup,
            self.board.copy(),
            self.roll,
            self.roller,
            self.options.copy(),
            self.streak,
            self.frozen_scores.copy(),
        )

    def imagine(self, seat: int, dice: Dice) -> "Ludo":
        return self.copy()  # nothing is hidden

    def check_invariants(self) -> None:
        assert self.board == Board.of(self.setup, self.board.steps)
        for seat, own in enumerate(self.board.steps):
            assert not any(self.board.victims(seat, step) for step in own), "enemies share a square"
