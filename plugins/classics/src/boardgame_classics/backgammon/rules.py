"""The rules of Backgammon. The numbers B1 to B14 are those of specs/backgammon.md."""

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_classics.backgammon import board, telling
from boardgame_classics.backgammon.board import BAR, CHECKERS, OFF, Carry, Side, opposite
from boardgame_classics.backgammon.setup import Setup
from boardgame_classics.backgammon.view import View


@define
class Backgammon(Rules):
    setup: Setup
    sides: list[Side]  # by seat
    checkers: list[list[int]]  # by seat: which checker is which, in the order of their places
    points: list[int]  # won, by seat
    roller: int | None = None  # who rolled last; nobody before the opening roll
    dice: list[int] = field(factory=list)  # still to play
    played: list[int] = field(factory=list)
    carried: list[Carry] = field(factory=list)  # in the last turn that moved a checker

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Backgammon":
        side = [setup.layout.get(place, 0) for place in range(BAR + 1)]  # B1
        checkers = list(range(CHECKERS))
        return cls(setup, [side, side.copy()], [checkers, checkers.copy()], [0, 0])

    def moves(self, seat: int, turns: Turns) -> list[str]:
        if not self.dice:
            return ["roll"]
        moves: list[str] = []
        for start, die in board.legal_steps(self.sides[seat], self.sides[1 - seat], self.dice):
            move = board.spell(start, board.landing(start, die))
            if move not in moves:  # either die may bear the same checker off
                moves.append(move)
        return moves

    def play(self, seat: int, move: str, table: Table) -> None:
        if move != "roll":
            start, end = board.read(move)
            self.move_checker(seat, start, end, table)
        elif self.roller is None:
            self.roll_to_open(table)
        else:
            self.roll(seat, table)

    # The dice

    def roll_to_open(self, table: Table) -> None:
        """B2: each player rolls one die until they differ. The higher starts, and plays both."""
        faces = table.dice.rolls(2)
        while faces[0] == faces[1]:
            table.say("Both players roll {face}, and roll again.", face=faces[0])
            faces = table.dice.rolls(2)
        starter = faces.index(max(faces))
        telling.tell_opening(table, starter, faces)
        table.turns.give(starter)
        self.take_dice(starter, faces, table)

    def roll(self, seat: int, table: Table) -> None:
        """B3: two dice. A double is played four times."""
        faces = table.dice.rolls(2)
        table.narrate(telling.tell_roll, seat, faces)
        self.take_dice(seat, faces * 2 if faces[0] == faces[1] else faces, table)

    def take_dice(self, seat: int, faces: list[int], table: Table) -> None:
        self.roller, self.dice, self.played = seat, sorted(faces, reverse=True), []
        self.pass_if_done(seat, table)

    def pass_if_done(self, seat: int, table: Table) -> None:
        """B10: the turn passes once no die is left that can be played."""
        for die in self.dice:
            if board.can_play(self.sides[seat], self.sides[1 - seat], die):
                return
        if self.played:
            table.narrate(telling.tell_turn, seat, self.carried, self.dice)
        else:
            table.pause("{seat:name} cannot move.", seat=seat)
        self.give_up_dice()
        table.turns.advance()

    def give_up_dice(self) -> None:
        self.played, self.dice = self.played + self.dice, []

    # The checkers

    def move_checker(self, seat: int, start: int, end: int, table: Table) -> None:
        """B4 to B8: one checker moves by one die, and sends a blot that it hits to the bar."""
        table.tentative()
        if not self.played:
            self.carried = []
        die = board.die_for(start, end, self.dice)
        self.dice.remove(die)
        self.played.append(die)
        if board.is_hit(self.sides[1 - seat], end):
            self.carry(1 - seat, opposite(end), BAR)
            table.count("blots hit")
        self.carry(seat, start, end)
        if self.sides[seat][OFF] == CHECKERS:
            self.win(seat, table)
        else:
            self.pass_if_done(seat, table)

    def carry(self, seat: int, start: int, end: int) -> None:
        """Take the top checker of one place, and put it on top of another."""
        side, checkers = self.sides[seat], self.checkers[seat]
        checker = checkers.pop(sum(side[: start + 1]) - 1)
        board.shift(side, start, end)
        checkers.insert(sum(side[: end + 1]) - 1, checker)
        self.carried.append((seat, checker, start, end))

    # The end

    def win(self, seat: int, table: Table) -> None:
        """B11, B12: the first to bear off every checker wins."""
        self.points[seat] = board.points_lost(self.sides[1 - seat]) if self.setup.gammons else 1
        self.give_up_dice()
        table.narrate(telling.tell_turn, seat, self.carried, self.dice)
        table.end([seat], reason=telling.why_won(seat, self.points[seat]))

    # What can be known

    def score(self, seat: int) -> tuple[int]:
        return (self.points[seat],)

    def view(self, seat: int | None, turns: Turns) -> View:
        turn = None if turns.over else turns.current
        return View(  # B14
            self.sides, self.checkers, turn, self.roller, self.dice, self.played, self.carried
        )

    def imagine(self, seat: int, dice: Dice) -> "Backgammon":
        return self.copy()

    def check_invariants(self) -> None:
        for side, checkers in zip(self.sides, self.checkers, strict=True):
            assert sum(side) == CHECKERS
            assert min(side) >= 0
            assert sorted(checkers) == list(range(CHECKERS))
        for point in range(1, BAR):
            assert self.sides[0][point] == 0 or self.sides[1][opposite(point)] == 0
