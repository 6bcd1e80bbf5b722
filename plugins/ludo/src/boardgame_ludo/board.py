"""Where the pieces stand, and what follows from that: castles, blocks and captures."""

from collections.abc import Sequence
from typing import Literal

from attrs import define

from boardgame_ludo.setup import Setup
from boardgame_ludo.track import BASE, Track, lay_track

Piece = tuple[int, int]  # its seat, and its number from 0
Feat = Literal["capture", "castle", "home"]

MOVE = [f"move {number}" for number in range(1, 10)]
CASTLE = [f"castle {number}" for number in range(1, 10)]
PIECE = {move: piece for moves in (MOVE, CASTLE) for piece, move in enumerate(moves)}
NOBODY = -1


@define
class Board:
    """Only `place` moves a piece, so that the squares always agree with the steps."""

    setup: Setup
    track: Track
    steps: list[list[int]]  # by seat and piece
    holders: list[int]  # by square: the side whose pieces stand there, where a capture can be
    crowds: list[int]  # by square: how many
    castles: list[int]  # the square of each

    @classmethod
    def of(cls, setup: Setup, steps: Sequence[Sequence[int]]) -> "Board":
        track = lay_track(setup, len(steps))
        bases = [[BASE] * len(own) for own in steps]
        board = Board(setup, track, bases, [NOBODY] * track.ring, [0] * track.ring, [])
        for seat, own in enumerate(steps):
            for piece, step in enumerate(own):
                if step != BASE:
                    board.place(seat, piece, step)
        return board

    # What can move

    def moves(self, seat: int, roll: int) -> list[str]:
        """L4: each piece that can go that far, unless a castle is in its way."""
        moves: list[str] = []
        targets, castles = self.track.targets[roll], self.castles
        for piece, step in enumerate(self.steps[seat]):
            if targets[step] is None:
                continue
            wall = self.first_wall(seat, step, roll) if castles else None
            if wall is None:
                moves.append(MOVE[piece])
            elif wall == step + roll and self.leads_castle(seat, piece):  # L12, L13
                moves.append(CASTLE[piece])
        return moves

    def first_wall(self, seat: int, step: int, roll: int) -> int | None:
        """L10, L11: the step of the nearest enemy castle that a piece would pass or land on."""
        reach = 0 if step == BASE else step + roll
        nearest, steps = None, self.track.steps[seat]
        for square in self.castles:
            wall = steps[square]
            if wall is not None and step < wall <= reach and self.meets_enemy(seat, wall):
                nearest = reach = wall
        return nearest

    def is_castle(self, seat: int, step: int) -> bool:
        """L9, L22: two or more of a player's pieces on a square of the ring."""
        square = self.track.squares[seat][step]
        return square is not None and square in self.castles and self.steps[seat].count(step) > 1

    def leads_castle(self, seat: int, piece: int) -> bool:
        """L12: a castle is named for its lowest piece."""
        step = self.steps[seat][piece]
        return self.is_castle(seat, step) and self.steps[seat].index(step) == piece

    def meets_enemy(self, seat: int, step: int) -> bool:
        """L25: a partner is no enemy."""
        square = self.track.squares[seat][step]
        if square is None or self.crowds[square] == 0:
            return False
        return self.holders[square] != self.track.sides[seat]

    def victims(self, seat: int, step: int) -> list[Piece]:
        """L8, L25: the pieces that the seat would capture by landing on a step."""
        square = self.track.squares[seat][step]
        victims: list[Piece] = []
        if square is not None and self.meets_enemy(seat, step):
            for other, side in enumerate(self.track.sides):
                theirs = self.track.steps[other][square]
                if side == self.holders[square] and theirs is not None:
                    for piece in self.pieces_at(other, theirs):
                        victims.append((other, piece))
        return victims

    def pieces_at(self, seat: int, step: int) -> list[int]:
        return [piece for piece, at in enumerate(self.steps[seat]) if at == step]

    def is_all_home(self, seat: int) -> bool:
        return min(self.steps[seat]) == self.track.home

    def has_piece_out(self, seat: int) -> bool:
        """L23: whether any piece is on its way, between the base and home."""
        return any(BASE < step < self.track.home for step in self.steps[seat])

    # Moving

    def move(self, seat: int, piece: int, roll: int) -> Feat | None:
        """L4: move a piece by the roll. Return its feat, if it achieved one."""
        target = self.track.targets[roll][self.steps[seat][piece]]
        assert target is not None
        feat: Feat | None = "home" if target == self.track.home else None
        if self.meets_enemy(seat, target):  # L8
            for other, victim in self.victims(seat, target):
                self.place(other, victim, BASE)
            feat = "capture"
        return "castle" if self.place(seat, piece, target) else feat

    def move_castle(self, seat: int, piece: int, roll: int) -> Feat:
        """L12: a castle moves as a whole, and only to capture."""
        for member in self.pieces_at(seat, self.steps[seat][piece]):
            self.move(seat, member, roll)
        return "capture"

    def take_off(self, seat: int) -> None:
        """L18: a leaver's pieces are in nobody's way."""
        for piece in range(len(self.steps[seat])):
            self.place(seat, piece, BASE)

    def place(self, seat: int, piece: int, step: int) -> bool:
        """Pick a piece up, put it down on a step, and say if that built a castle."""
        own, squares = self.steps[seat], self.track.squares[seat]
        before = own[piece]
        left, reached = squares[before], squares[step]
        own[piece] = step
        if left is not None:
            self.crowds[left] = crowd = self.crowds[left] - 1
            if crowd == 0:
                self.holders[left] = NOBODY
            elif self.setup.castles and own.count(before) == 1:
                self.castles.remove(left)
        if reached is not None:
            self.crowds[reached] = crowd = self.crowds[reached] + 1
            self.holders[reached] = self.track.sides[seat]
            if crowd > 1 and self.setup.castles and own.count(step) == 2:
                self.castles.append(reached)
                return True
        return False
