"""What a player sees, which is everything."""

from attrs import define

from boardgame_classics.yacht.setup import Setup


@define
class View:
    setup: Setup
    turn: int | None  # None once the game is over
    rolls_left: int
    dice: list[int]  # those kept come first; before a turn's first roll, the last player's
    keys: list[int]  # a number for each die, which it keeps until it is rolled again
    sheets: list[dict[str, int]]  # by seat, the points in each filled box
    last_box: tuple[int, str] | None  # the seat that scored last, and where
    kept: int = 0  # how many of the dice were kept from the roll before

    @property
    def has_rolled(self) -> bool:
        return self.rolls_left < self.setup.rolls
