"""Where the pieces stand, and what follows from that: castles, blocks and captures."""

from collections.abc import Sequence
from typing import Literal

from attrs import define

from boardgame_ludo.setup import Setup
from boardgame_ludo.track import BASE, Track, lay_track

Piece = tuple[int, int]  # its seat, and its number from 0
Moves = tuple[str, ...]
Feat = Literal["capture", "home"]

MOVE = [f"move {number}" for number in range(1, 10)]
CASTLE = [f"castle {number}" for number in range(1, 10)]
PIECE = {move: piece for moves in (MOVE, CASTLE) for piece, move in enumerate(moves)}


@define
class Board:
    setup: Setup
    track: Track
    steps: list[list[int]]  # by seat and piece

    @classmethod
    def of(cls, setup: Setup, steps: Sequence[Sequence[int]]) -> "Board":
        return Board(setup, lay_track(setup, len(steps)), [list(own) for own in steps])

    def copy(self) -> "Board":
        return Board(self.setup, self.track, [own.copy() for own in self.steps])

    # What can move

    def moves(self, seat: int, roll: int) -> Moves:
        """L4: each piece that can go that far, unless a castle is in its way."""
        moves: list[str] = []
        targets, walls = self.track.targets[roll], self.walls(seat)
        for piece, step in enumerate(self.steps[seat]):
            if targets[step] is None:
                continue
            wall = first_in_the_way(walls, step, roll) if walls else None
            if wall is None:
                moves.append(MOVE[piece])
            elif wall == step + roll and self.leads_castle(seat, piece):  # L12, L13
                moves.append(CASTLE[piece])
        return tuple(moves)

    def walls(self, seat: int) -> list[int]:
        """L9, L11, L22: the steps of the seat's way on which an opponent has a castle."""
        walls: list[int] = []
        if self.setup.castles:
            for opponent in self.track.opponents[seat]:
                theirs = self.steps[opponent.seat]
                for step in theirs:
                    wall = opponent.to_ours[step]
                    if wall is not None and theirs.count(step) > 1:
                        walls.append(wall)
        return walls

    def first_wall(self, seat: int, step: int, roll: int) -> int | None:
        return first_in_the_way(self.walls(seat), step, roll)

    def is_castle(self, seat: int, step: int) -> bool:
        """L9, L22: two or more of a player's pieces on a square of the ring."""
        return (
            self.track.squares[seat][step] is not None
            and self.steps[seat].count(step) > 1
            and self.setup.castles
        )

    def leads_castle(self, seat: int, piece: int) -> bool:
        """L12: a castle is named for its lowest piece."""
        step = self.steps[seat][piece]
        return self.is_castle(seat, step) and self.steps[seat].index(step) == piece

    def victims(self, seat: int, step: int) -> list[Piece]:
        """L8: the pieces that the seat would capture by landing on a step."""
        victims = []
        for opponent in self.track.opponents[seat]:
            there = opponent.to_theirs[step]
            if there is not None and there in self.steps[opponent.seat]:
                for piece in self.pieces_at(opponent.seat, there):
                    victims.append((opponent.seat, piece))
        return victims

    def pieces_at(self, seat: int, step: int) -> list[int]:
        return [piece for piece, at in enumerate(self.steps[seat]) if at == step]

    def is_all_home(self, seat: int) -> bool:
        return min(self.steps[seat]) == self.track.home

    # Moving

    def move(self, seat: int, piece: int, roll: int) -> Feat | None:
        """L4: take a piece as far as the roll, and say if it did more than that."""
        own = self.steps[seat]
        target = self.track.targets[roll][own[piece]]
        assert target is not None
        own[piece] = target
        feat: Feat | None = "home" if target == self.track.home else None
        for other, victim in self.victims(seat, target):  # L8
            self.steps[other][victim] = BASE
            feat = "capture"
        return feat

    def move_castle(self, seat: int, piece: int, roll: int) -> Feat:
        """L12: a castle moves as a whole, and only to capture."""
        for member in self.pieces_at(seat, self.steps[seat][piece]):
            self.move(seat, member, roll)
        return "capture"

    def take_off(self, seat: int) -> None:
        """L18: a leaver's pieces are in nobody's way."""
        self.steps[seat] = [BASE] * self.setup.pieces_per_player


def first_in_the_way(walls: list[int], step: int, roll: int) -> int | None:
    """L10: the nearest of the walls that a piece would pass or land on."""
    first, reach = None, 0 if step == BASE else step + roll
    for wall in walls:
        if step < wall <= reach:
            first = reach = wall
    return first
