"""What a player sees: everything."""

from attrs import define

from boardgame_ludo.board import Board
from boardgame_ludo.setup import Setup
from boardgame_ludo.track import BASE


@define(unsafe_hash=True)  # nobody changes a view, but a frozen one is slow for bots to make
class View:
    setup: Setup
    steps: tuple[tuple[int, ...], ...]  # by seat and piece; -1 is the base
    leavers: tuple[int, ...]
    turn: int | None  # None once the game is over
    roll: int  # the latest; 0 before the first
    roller: int
    moves: tuple[str, ...]  # what the roll allows; empty when the die is to be rolled
    streak: int  # extra-roll faces in a row
    moved: str = ""  # the move made with the latest roll, if any
    moved_from: int = BASE  # the step where that move began
    tries: int = 0  # to leave the base, in this turn
    finishers: tuple[int, ...] = ()  # the seats that have taken a place, in order

    def board(self) -> Board:
        return Board.of(self.setup, self.steps)
