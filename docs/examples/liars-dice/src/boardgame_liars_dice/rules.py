"""The rules of Liar's Dice."""

from typing import Annotated

from attrs import define, frozen

from boardgame import Between, Cup, Rules, Table, Turns

FACES = range(1, 7)


@frozen
class Setup:
    dice: Annotated[int, Between(1, 6)] = 5


@frozen
class Bid:
    seat: int
    count: int
    face: int


@define
class LiarsDice(Rules):
    """Everyone rolls five dice under a cup, and looks at their own alone.

    On your turn, **bid** how many dice on the whole table show a face: `bid 3 5` claims at least
    three fives. A bid must top the last, with more dice, or with as many of a higher face.

    Or call the last bidder a **liar**, and all cups are lifted. If the bid was true you lose a
    die, and if not the bidder does. All roll again, and the loser bids first.

    With no dice you are out. The last one with dice wins.
    """

    cups: list[Cup]
    rounds_survived: list[int]
    bid: Bid | None = None
    lifted: bool = False

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "LiarsDice":
        cups = [Cup(setup.dice, seen_by=seat) for seat in range(table.seats)]
        for cup in cups:
            cup.roll(table.dice)
        return cls(cups, [0] * table.seats)

    def moves(self, seat: int, turns: Turns) -> list[str]:
        last = (self.bid.count, self.bid.face) if self.bid else (0, 0)
        counts = range(1, sum(map(len, self.cups)) + 1)
        bids = [f"bid {count} {face}" for count in counts for face in FACES if (count, face) > last]
        return ["liar", *bids] if self.bid else bids

    def play(self, seat: int, move: str, table: Table) -> None:
        if self.bid and move == "liar":
            self.lift_cups(seat, self.bid, table)
        else:
            count, face = map(int, move.split()[1:])
            self.bid = Bid(seat, count, face)
            table.say("{seat:name} bids {count} × {face}.", seat=seat, count=count, face=face)
            table.turns.advance()

    def lift_cups(self, caller: int, bid: Bid, table: Table) -> None:
        found = sum(cup.count(bid.face) for cup in self.cups)
        loser = caller if found >= bid.count else bid.seat
        self.lifted = True
        for cup in self.cups:
            cup.show()
        table.say("{caller:name} calls {bidder:name} a liar.", caller=caller, bidder=bid.seat)
        table.pause(
            "The cups hold {found} × {face}: {loser:name} loses a die.",
            found=found,
            face=bid.face,
            loser=loser,
        )
        self.cups[loser] = Cup(len(self.cups[loser]) - 1, seen_by=loser)
        if not self.cups[loser]:
            table.say("{seat:name} is out.", seat=loser)
            table.turns.eliminate(loser)
        for seat in table.turns.remaining:
            self.rounds_survived[seat] += 1
        if len(table.turns.remaining) == 1:
            table.end(reason="Nobody else has a die left.")
        else:
            self.roll_again(loser, table)

    def roll_again(self, starter: int, table: Table) -> None:
        for cup in self.cups:
            cup.roll(table.dice)
        self.bid, self.lifted = None, False
        table.turns.new_round(starter)  # if that seat is out, the engine moves on to the next

    def forfeit(self, seat: int, table: Table) -> None:
        """The bids counted on the leaver's dice, so the round starts again."""
        self.cups[seat] = Cup(0)
        self.roll_again(table.turns.current, table)

    def score(self, seat: int) -> tuple[int, ...]:
        return len(self.cups[seat]), self.rounds_survived[seat]

    def check_invariants(self) -> None:
        assert any(self.cups), "somebody has dice"
