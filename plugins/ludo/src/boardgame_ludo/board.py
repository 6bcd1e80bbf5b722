"""Where the pieces stand, and what follows from that: castles, blocks and captures."""

from functools import lru_cache

from attrs import define

from boardgame_ludo.setup import Setup
from boardgame_ludo.track import BASE, Track, lay_track

Piece = tuple[int, int]  # its seat, and its number from 0
Moves = tuple[str, ...]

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
    castles: dict[int, int]  # by square: whose
    open_moves: list[tuple[Moves, ...]]  # by seat and roll, were there no castles

    @classmethod
    def empty(cls, setup: Setup, seats: int) -> "Board":
        """L3: all pieces in their bases."""
        track, pieces = lay_track(setup, seats), setup.pieces_per_player
        steps = [[BASE] * pieces for _ in range(seats)]
        moves = _open_moves(*[track.usable[BASE]] * pieces)
        return cls(setup, track, steps, [0] * track.ring, {}, [moves] * seats)

    @classmethod
    def of(cls, setup: Setup, steps: list[list[int]]) -> "Board":
        board = cls.empty(setup, len(steps))
        for seat, own in enumerate(steps):
            for piece, step in enumerate(own):
                board.put(seat, piece, step)
        return board

    def copy(self) -> "Board":
        return Board(
            self.setup,
            self.track,
            [own.copy() for own in self.steps],
            self.crowds.copy(),
            self.castles.copy(),
            self.open_moves.copy(),
        )

    def put(self, seat: int, piece: int, step: int) -> bool:
        """Lift a piece and set it down, and say whether it captured."""
        own, squares, crowds = self.steps[seat], self.track.squares[seat], self.crowds
        origin = own[piece]
        own[piece] = step
        usable = self.track.usable
        if usable[step] is not usable[origin]:
            self.open_moves[seat] = _open_moves(*map(usable.__getitem__, own))
        if (left := squares[origin]) is not None:
            crowds[left] -= 1
            if crowds[left] == 1:
                self.castles.pop(left, None)  # L11
        if (reached := squares[step]) is not None:
            crowds[reached] += 1
            if crowds[reached] > 1:
                return self._meet(seat, step, reached)
        return False

    def _meet(self, seat: int, step: int, square: int) -> bool:
        if self.steps[seat].count(step) > 1:
            if self.setup.castles:  # L9, L22
                self.castles[square] = seat
            return False
        for other, piece in self.victims(seat, step):  # L8
            self.put(other, piece, BASE)
        return True

    def victims(self, seat: int, step: int) -> list[Piece]:
        """The pieces that the seat would capture by landing on a step."""
        square = self.track.squares[seat][step]
        if square is not None:
            for other, steps in enumerate(self.track.steps):
                if steps[square] in self.steps[other] and other != seat:
                    return [(other, p) for p, at in enumerate(self.steps[other]) if at == steps[square]]
        return []

    def first_wall(self, seat: int, step: int, roll: int) -> int | None:
        """L10: the step of the nearest enemy castle that a piece would pass or land on."""
        crossing, steps = self.track.crossing[seat][roll], self.track.steps[seat]
        nearest = None
        for square, owner in self.castles.items():
            if step in crossing[square] and owner != seat:
                nearest = steps[square] if nearest is None else min(nearest, steps[square])
        return nearest

    def is_castle(self, seat: int, step: int) -> bool:
        return self.track.squares[seat][step] in self.castles


@lru_cache(maxsize=4096)
def _open_moves(*usable: frozenset[int]) -> tuple[Moves, ...]:
    """L4: by roll, every piece that can use it."""
    return tuple(
        tuple(MOVE[piece] for piece, rolls in enumerate(usable) if roll in rolls)
        for roll in range(7)
    )
