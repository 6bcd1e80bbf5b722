"""What a player sees."""

from attrs import define

from boardgame_classics.backgammon.board import Carry


@define
class View:
    sides: list[list[int]]  # by seat: the checkers off, on that seat's points 1 to 24, on the bar
    checkers: list[list[int]]  # by seat: which checker is which, in the order of their places
    turn: int | None  # None once the game is over
    roller: int | None  # whose dice lie on the board
    dice: list[int]  # still to play
    played: list[int]  # or given up
    carried: list[Carry]  # in the last turn that moved a checker, with the blots that it hit
