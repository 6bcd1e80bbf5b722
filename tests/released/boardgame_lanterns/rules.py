"""The rules of Lanterns."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from attrs import define, evolve, frozen

from boardgame import Between, Dice, Rules, Table, Turns

LANTERNS, FULL_ROPE = 60, 6


@frozen
class Setup:
    hand: Annotated[int, Between(1, 6)]
    garlands: Annotated[int, Between(1, 7)]
    spares: Annotated[int, Between(0, 5)]


@frozen
class View:
    setup: Setup
    hand: list[int]
    held: list[int]  # how many lanterns each seat has
    deck: int
    ropes: list[list[int]]
    raised: list[list[int]]
    fallen: list[int]


def rope_for(lantern: int, ropes: Sequence[Sequence[int]]) -> int | None:
    """The rope that ends on the nearest lower number. An empty rope ends on 0."""
    ends = [rope[-1] if rope else 0 for rope in ropes]
    lower = [end for end in ends if end < lantern]
    return ends.index(max(lower)) if lower else None


@define
class Lanterns(Rules):
    setup: Setup
    deck: list[int]  # top first
    hands: list[list[int]]
    ropes: list[list[int]]
    raised: list[list[int]]
    fallen: list[int]

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Lanterns":
        deck = list(range(1, LANTERNS + 1))
        table.dice.shuffle(deck)
        game = cls(setup, deck, [[] for _ in range(table.seats)], [[], [], []], [], [])
        game.deal_and_ask(table)
        return game

    def deal_and_ask(self, table: Table) -> None:
        for seat in table.turns.remaining:
            needed = self.setup.hand - len(self.hands[seat])
            drawn, self.deck = self.deck[:needed], self.deck[needed:]
            self.hands[seat] = sorted(self.hands[seat] + drawn)
            if drawn:
                table.tell(seat, "{seat:name} draws {drawn}.", seat=seat, drawn=drawn)
        table.turns.ask(seat for seat, hand in enumerate(self.hands) if hand)

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return [f"hang {lantern}" for lantern in self.hands[seat]]

    def resolve(self, answers: Mapping[int, str], table: Table) -> None:
        """All show their lanterns at once, and the lowest is hung first."""
        chosen = {int(move.removeprefix("hang ")): seat for seat, move in answers.items()}
        for lantern, seat in sorted(chosen.items()):
            self.hang(seat, lantern, table)
            if len(self.raised) == self.setup.garlands:
                table.say("The whole street is lit!")
                return table.end(table.turns.remaining)
            if len(self.fallen) > self.setup.spares:
                table.say("No spare is left, and the street stays dark.")
                return table.end(())
        return self.deal_and_ask(table)

    def hang(self, seat: int, lantern: int, table: Table) -> None:
        self.hands[seat].remove(lantern)
        rope = rope_for(lantern, self.ropes)
        if rope is None:
            self.fallen.append(lantern)
            table.say("{seat:name}'s {n} fits no rope, and falls.", seat=seat, n=lantern)
            return
        self.ropes[rope].append(lantern)
        table.say("{seat:name} hangs {n} on rope {rope}.", seat=seat, n=lantern, rope=rope + 1)
        if len(self.ropes[rope]) == FULL_ROPE:
            table.say("The garland {lanterns} is raised.", lanterns=self.ropes[rope])
            self.raised.append(self.ropes[rope])
            self.ropes[rope] = []

    def forfeit(self, seat: int, table: Table) -> None:
        self.deck += self.hands[seat]
        self.hands[seat] = []

    def score(self, seat: int) -> tuple[int, ...]:
        return (len(self.raised),)

    def view(self, seat: int | None, turns: Turns) -> View:
        hand = [] if seat is None else self.hands[seat]
        held = [len(hand) for hand in self.hands]
        return View(self.setup, hand, held, len(self.deck), self.ropes, self.raised, self.fallen)

    def copy(self) -> "Lanterns":
        return evolve(
            self,
            deck=self.deck.copy(),
            hands=[hand.copy() for hand in self.hands],
            ropes=[rope.copy() for rope in self.ropes],
            raised=[garland.copy() for garland in self.raised],
            fallen=self.fallen.copy(),
        )

    def imagine(self, seat: int, dice: Dice) -> "Lanterns":
        """The deck and the other hands are gathered, shuffled and dealt back."""
        other = self.copy()
        piles = [other.deck, *(hand for owner, hand in enumerate(other.hands) if owner != seat)]
        unseen = sorted(lantern for pile in piles for lantern in pile)
        dice.shuffle(unseen)
        for pile in piles:
            pile[:] = [unseen.pop() for _ in pile]
        other.hands = [sorted(hand) for hand in other.hands]
        return other

    def check_invariants(self) -> None:
        piles = [self.deck, *self.hands, *self.ropes, *self.raised, self.fallen]
        lanterns = sorted(lantern for pile in piles for lantern in pile)
        assert lanterns == list(range(1, LANTERNS + 1)), "each lantern is in one place"
        assert all(rope == sorted(rope) for rope in self.ropes), "the numbers on a rope rise"
