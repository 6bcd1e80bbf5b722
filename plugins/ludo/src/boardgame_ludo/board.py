"""Where the pieces stand, and what follows from that: castles, blocks and captures."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from attrs import define, field

from boardgame_ludo.setup import Setup
from boardgame_ludo.track import BASE, ROLLS, SEND_BACK, Track, lay_track

Piece = tuple[int, int]  # its seat, and its number from 0
Moves = tuple[str, ...]
Feat = Literal["capture", "home"]

MOVE = [f"move {number}" for number in range(1, 10)]
CASTLE = [f"castle {number}" for number in range(1, 10)]
PIECE = {move: piece for moves in (MOVE, CASTLE) for piece, move in enumerate(moves)}


@define
class Board:
    """`steps` is the position. The fields after it follow from it, and are kept for speed."""

    setup: Setup
    track: Track
    steps: list[list[int]]  # by seat and piece
    crowds: list[int]  # by square: how many pieces
    holders: list[int] = field(eq=False)  # by square: whose, if there are any
    castles: dict[int, int]  # by square: whose
    usable: list[int]  # by seat: its pieces' `Track.usable` bits, seven for each piece
    open_moves: list[tuple[Moves, ...]]  # by seat and roll, were there no castles

    @classmethod
    def of(cls, setup: Setup, steps: Sequence[Sequence[int]]) -> "Board":
        track = lay_track(setup, len(steps))
        crowds, holders, castles, usable = [0] * track.ring, [0] * track.ring, {}, [0] * len(steps)
        for seat, own in enumerate(steps):
            for piece, step in enumerate(own):
                usable[seat] |= track.usable[step] << 7 * piece
                if (square := track.squares[seat][step]) is not None:
                    crowds[square] += 1
                    holders[square] = seat
                    if crowds[square] > 1 and setup.castles:
                        castles[square] = seat
        open_moves = list(map(_open_moves, usable))
        return cls(
            setup, track, list(map(list, steps)), crowds, holders, castles, usable, open_moves
        )

    def copy(self) -> "Board":
        return Board(
            self.setup,
            self.track,
            [own.copy() for own in self.steps],
            self.crowds.copy(),
            self.holders.copy(),
            self.castles.copy(),
            self.usable.copy(),
            self.open_moves.copy(),
        )

    # What can move

    def moves(self, seat: int, roll: int) -> Moves:
        """L4: every piece that can go that far. Only a castle in the way needs a closer look."""
        for square in self.castles:
            if (wall := self.track.steps[seat][square]) is not None:
                for step in self.steps[seat]:
                    if step < wall and wall <= step + roll and self.castles[square] != seat:
                        return self._moves_among_castles(seat, roll)
        return self.open_moves[seat][roll]

    def _moves_among_castles(self, seat: int, roll: int) -> Moves:
        own, moves = self.steps[seat], []
        for move in self.open_moves[seat][roll]:
            piece = PIECE[move]
            step = own[piece]
            wall = self.first_wall(seat, step, roll)
            if wall is None:  # L10
                moves.append(move)
            elif wall == step + roll and self.is_castle(seat, step) and own.index(step) == piece:
                moves.append(CASTLE[piece])  # L12, L13
        return tuple(moves)

    def first_wall(self, seat: int, step: int, roll: int) -> int | None:
        """L10: the step of the nearest enemy castle that a piece would pass or land on."""
        reach, nearest = 0 if step == BASE else step + roll, None
        for square, owner in self.castles.items():
            wall = self.track.steps[seat][square]
            if wall is not None and step < wall <= reach and owner != seat:
                reach = nearest = wall
        return nearest

    def is_castle(self, seat: int, step: int) -> bool:
        return self.track.squares[seat][step] in self.castles

    def victims(self, seat: int, step: int) -> list[Piece]:
        """L8: the pieces that the seat would capture by landing on a step."""
        square = self.track.squares[seat][step]
        if square is None:
            return []
        return [
            (other, piece)
            for other, own in enumerate(self.steps)
            for piece, at in enumerate(own)
            if other != seat and at == self.track.steps[other][square]
        ]

    # Moving

    def move(self, seat: int, piece: int, roll: int) -> Feat | None:
        """Lift a piece and set it down, and say if it did more than that."""
        own, crowds = self.steps[seat], self.crowds
        step, left, reached, change = self.track.hops[seat][roll][own[piece]]
        own[piece] = step
        if left is not None:
            if crowds[left] == 2:
                self.castles.pop(left, None)  # L11
            crowds[left] -= 1
        if change:
            self.usable[seat] ^= change << 7 * piece
            self.open_moves[seat] = _open_moves(self.usable[seat])
        if reached is None:
            return "home" if step == self.track.home else None
        if crowds[reached]:
            return self._meet(seat, reached)
        crowds[reached], self.holders[reached] = 1, seat
        return None

    def move_castle(self, seat: int, piece: int, roll: int) -> Feat:
        """L12: it moves as a whole, and only to capture."""
        own = self.steps[seat]
        for other in [other for other, step in enumerate(own) if step == own[piece]]:
            self.move(seat, other, roll)
        return "capture"

    def _meet(self, seat: int, square: int) -> Feat | None:
        self.crowds[square] += 1
        holder = self.holders[square]
        if holder == seat:
            if self.setup.castles:  # L9, L22
                self.castles[square] = seat
            return None
        theirs, there = self.steps[holder], self.track.steps[holder][square]
        while there is not None and self.crowds[square] > 1:  # L8
            self.move(holder, theirs.index(there), SEND_BACK)
        self.holders[square] = seat
        return "capture"


@lru_cache(maxsize=4096)
def _open_moves(usable: int) -> tuple[Moves, ...]:
    return tuple(
        tuple(move for piece, move in enumerate(MOVE) if usable >> 7 * piece + roll & 1)
        for roll in ROLLS
    )
