"""What a player sees."""

from collections.abc import Sequence

from attrs import define


@define
class View:
    """Lists by casino count from 0. `bets` has one more entry than seats: the neutral dice."""

    round: int
    rounds: int
    starter: int
    turn: int | None  # None once the game is over
    leavers: list[int]
    notes: list[list[int]]  # by casino, highest first
    bets: list[list[int]]  # by casino, then by seat
    hands: list[int]
    neutral_hands: list[int]
    roll: Sequence[int]  # empty until the player on turn has rolled
    neutral_roll: Sequence[int]
    money: list[int | None]  # None where it lies face down
    notes_won: list[int]
