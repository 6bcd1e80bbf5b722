"""The rules of Yacht. The numbers Y1 to Y12 are those of specs/yacht.md."""

from itertools import combinations

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_classics.yacht.boxes import BOXES, DICE, FACES, points_for
from boardgame_classics.yacht.setup import Setup
from boardgame_classics.yacht.telling import ALL_FILLED, kept_by, tell_roll, tell_score
from boardgame_classics.yacht.view import View


def keeps(dice: list[int]) -> list[str]:
    """Y3: any one to four of the dice may be kept."""
    moves: list[str] = []
    faces = [str(face) for face in sorted(dice)]
    for count in range(1, DICE):
        for kept in combinations(faces, count):
            move = "keep " + "+".join(kept)
            if move not in moves:
                moves.append(move)
    return moves


@define
class Yacht(Rules):
    setup: Setup
    sheets: list[dict[str, int]]  # by seat, the points in each filled box
    rolls_left: int
    turn: int
    dice: list[int] = field(factory=list)  # those kept come first
    kept: int = 0  # how many of them
    keys: list[int] = field(factory=list)  # a number for each die, until it is rolled again
    last_box: tuple[int, str] | None = None

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Yacht":
        return cls(setup, [{} for _ in range(table.seats)], setup.rolls, table.turns.current)

    def moves(self, seat: int, turns: Turns) -> list[str]:
        if self.rolls_left == self.setup.rolls:  # Y2
            return ["roll"]
        scores = ["score " + box for box in self.open_boxes(seat)]
        if self.rolls_left == 0:
            return scores
        return ["roll", *keeps(self.dice), *scores]

    def open_boxes(self, seat: int) -> list[str]:
        return [box for box in BOXES if box not in self.sheets[seat]]

    def play(self, seat: int, move: str, table: Table) -> None:
        if move.startswith("score "):
            self.fill_box(seat, move.removeprefix("score "), table)
            self.pass_turn(table)
        else:
            self.roll(seat, kept_by(move), table)

    def roll(self, seat: int, kept: list[int], table: Table) -> None:
        """Y2, Y3: the dice that are not kept are rolled."""
        rolled = sorted(table.dice.rolls(DICE - len(kept)))
        self.keys = self.keys_after_keeping(kept)
        self.dice, self.kept = kept + rolled, len(kept)
        self.rolls_left -= 1
        table.narrate(tell_roll, seat, kept, rolled)

    def fill_box(self, seat: int, box: str, table: Table) -> None:
        """Y4: the dice score in one open box, even if that is nothing."""
        table.tentative()
        points = points_for(box, self.dice, self.setup)
        self.sheets[seat][box] = points
        self.last_box = (seat, box)
        table.narrate(tell_score, seat, box, points)

    def pass_turn(self, table: Table) -> None:
        """Y11: a player whose sheet is full is skipped, and the game ends when all are."""
        turns = table.turns
        unfinished = [seat for seat in turns.remaining if len(self.sheets[seat]) < len(BOXES)]
        turns.advance()
        while unfinished and turns.current not in unfinished:
            turns.advance()
        self.turn, self.rolls_left = turns.current, self.setup.rolls
        if not unfinished:
            table.end(reason=ALL_FILLED)

    def forfeit(self, seat: int, table: Table) -> None:
        """Y12: a leaver's roll is lost, and the others play on."""
        if seat == self.turn:
            self.pass_turn(table)

    def score(self, seat: int) -> tuple[int]:
        return (sum(self.sheets[seat].values()),)  # Y11

    # What can be known

    def keys_after_keeping(self, kept: list[int]) -> list[int]:
        """Kept dice keep their keys, so that screens can follow them. The others get new ones."""
        keys: list[int] = []
        for face in kept:
            alike = [key for key, die in zip(self.keys, self.dice, strict=True) if die == face]
            keys.append(min([key for key in alike if key not in keys]))
        newest = max(self.keys, default=0)
        return keys + list(range(newest + 1, newest + 1 + DICE - len(kept)))

    def view(self, seat: int | None, turns: Turns) -> View:
        turn = None if turns.over else self.turn
        dice, keys = self.dice, self.keys
        return View(
            self.setup, turn, self.rolls_left, dice, keys, self.sheets, self.last_box, self.kept
        )

    def imagine(self, seat: int, dice: Dice) -> "Yacht":
        """Nothing is hidden."""
        return self.copy()

    def check_invariants(self) -> None:
        assert 0 <= self.rolls_left <= self.setup.rolls
        assert len(self.dice) == len(set(self.keys)) in (0, DICE)
        assert all(face in FACES for face in self.dice)
        assert all(box in BOXES for sheet in self.sheets for box in sheet)
