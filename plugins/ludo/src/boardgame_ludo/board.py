"""Where the pieces stand, and what follows from that: castles, blocks and captures."""

from attrs import define

from boardgame_ludo.setup import Setup
from boardgame_ludo.track import BASE, Track, lay_track

Piece = tuple[int, int]  # its seat, and its number from 0


@define
class Board:
    """`steps` is the position. `crowds` and `castles` follow from it, and are kept for speed."""

    setup: Setup
    track: Track
    steps: list[list[int]]  # by seat and piece
    crowds: list[int]  # by square: how many pieces
    castles: dict[int, int]  # by square: whose

    @classmethod
    def of(cls, setup: Setup, steps: list[list[int]]) -> "Board":
        track = lay_track(setup, len(steps))
        board = cls(setup, track, [[BASE] * len(own) for own in steps], [0] * track.ring, {})
        for seat, own in enumerate(steps):
            for piece, step in enumerate(own):
                board.put(seat, piece, step)
        return board

    def copy(self) -> "Board":
        steps = [own.copy() for own in self.steps]
        return Board(self.setup, self.track, steps, self.crowds.copy(), self.castles.copy())

    def put(self, seat: int, piece: int, step: int) -> None:
        """Lift a piece and set it down, making and undoing castles (L9, L11, L14, L19, L22)."""
        own, squares, crowds = self.steps[seat], self.track.squares[seat], self.crowds
        left, reached = squares[own[piece]], squares[step]
        own[piece] = step
        if left is not None:
            crowds[left] -= 1
            if crowds[left] == 1:
                self.castles.pop(left, None)
        if reached is not None:
            crowds[reached] += 1
            if crowds[reached] > 1 and self.setup.castles and reached not in self.track.safe:
                self.castles[reached] = seat

    def walls(self, seat: int) -> list[int]:
        """The steps at which enemy castles stand on the seat's way, nearest its start first."""
        track = self.track
        steps = [track.step_of(seat, sq) for sq, owner in self.castles.items() if owner != seat]
        return sorted([step for step in steps if step < track.stretch])

    def victims(self, seat: int, step: int) -> list[Piece]:
        """The pieces that the seat would capture by landing on a step (L8, L19, L22)."""
        square = self.track.squares[seat][step]
        if square is None or not self.crowds[square] or square in self.track.safe:
            return []
        return [
            (other, piece)
            for other, squares in enumerate(self.track.squares)
            if other != seat
            for piece, its_step in enumerate(self.steps[other])
            if squares[its_step] == square
        ]

    def is_castle(self, seat: int, step: int) -> bool:
        square = self.track.squares[seat][step]
        return square is not None and self.castles.get(square) == seat


def first_wall(walls: list[int], step: int, target: int) -> int | None:
    """L10: the first enemy castle that a piece would pass or land on."""
    for wall in walls:
        if step < wall <= target:
            return wall
    return None
