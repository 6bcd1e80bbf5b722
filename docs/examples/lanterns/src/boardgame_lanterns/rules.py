"""The rules of Lanterns."""

from typing import Annotated

from attrs import define, frozen

from boardgame import Between, Pile, Script, Table

LANTERNS, FULL_ROPE = 60, 6


@frozen
class Setup:
    hand: Annotated[int, Between(1, 6)]
    garlands: Annotated[int, Between(1, 7)]
    spares: Annotated[int, Between(0, 5)]


def rope_for(lantern: int, ropes: list[Pile[int]]) -> int | None:
    """The rope that ends on the nearest lower number. An empty rope ends on 0."""
    ends = [rope[-1] if rope else 0 for rope in ropes]
    lower = [end for end in ends if end < lantern]
    return ends.index(max(lower)) if lower else None


@define
class Lanterns(Script):
    setup: Setup
    deck: Pile[int]
    hands: list[Pile[int]]
    ropes: list[Pile[int]]
    raised: list[Pile[int]]
    fallen: Pile[int]

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Lanterns":
        deck = Pile(range(1, LANTERNS + 1))
        deck.shuffle(table.dice)
        hands = [Pile[int](seen_by=seat) for seat in range(table.seats)]
        ropes = [Pile[int](seen_by="all") for _ in range(3)]
        return cls(setup, deck, hands, ropes, [], Pile(seen_by="all"))

    async def turn(self, seat: int, table: Table) -> None:
        """All show their lanterns at once, and the lowest is hung first."""
        self.fill_hands(table)
        holders = [holder for holder, hand in enumerate(self.hands) if hand]
        chosen = await table.choose_all(holders, self.choices, prompt="Pick a lantern to hang")
        for holder in sorted(chosen, key=lambda holder: chosen[holder]):
            if holder in table.turns.remaining:  # one who has just left hangs nothing
                self.hang(holder, chosen[holder], table)
            if len(self.raised) == self.setup.garlands:
                table.say("The whole street is lit!")
                table.end(table.turns.remaining)
                return
            if len(self.fallen) > self.setup.spares:
                table.say("No spare is left, and the street stays dark.")
                table.end(())
                return

    def fill_hands(self, table: Table) -> None:
        for seat in table.turns.remaining:
            if drawn := self.deck.deal(self.hands[seat], self.setup.hand - len(self.hands[seat])):
                table.tell(seat, "{seat:name} draws {drawn}.", seat=seat, drawn=drawn)

    def choices(self, seat: int) -> dict[str, int]:
        return {f"hang {lantern}": lantern for lantern in sorted(self.hands[seat])}

    def hang(self, seat: int, lantern: int, table: Table) -> None:
        rope = rope_for(lantern, self.ropes)
        if rope is None:
            self.hands[seat].move(lantern, self.fallen, bottom=True)
            table.say("{seat:name}'s {n} fits no rope, and falls.", seat=seat, n=lantern)
            return
        self.hands[seat].move(lantern, self.ropes[rope], bottom=True)
        table.say("{seat:name} hangs {n} on rope {rope}.", seat=seat, n=lantern, rope=rope + 1)
        if len(self.ropes[rope]) == FULL_ROPE:
            table.say("The garland {lanterns} is raised.", lanterns=list(self.ropes[rope]))
            self.raised.append(self.ropes[rope])
            self.ropes[rope] = Pile(seen_by="all")

    def forfeit(self, seat: int, table: Table) -> None:
        for lantern in sorted(self.hands[seat]):
            self.hands[seat].move(lantern, self.deck, bottom=True)

    def score(self, seat: int) -> tuple[int, ...]:
        return (len(self.raised),)

    def check_invariants(self) -> None:
        piles = [self.deck, *self.hands, *self.ropes, *self.raised, self.fallen]
        lanterns = sorted(lantern for pile in piles for lantern in pile)
        assert lanterns == list(range(1, LANTERNS + 1)), "each lantern is in one place"
        assert all(list(rope) == sorted(rope) for rope in self.ropes), "the numbers on a rope rise"
