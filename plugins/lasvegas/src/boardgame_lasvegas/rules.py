"""The rules of Las Vegas. The numbers V1 to V19 are those of specs/lasvegas.md.

Variants rely on the methods and fields that docs/house-rules.md lists.
"""

from collections.abc import Sequence
from typing import Self

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_lasvegas.payout import NEUTRAL, line_up
from boardgame_lasvegas.placing import FACE, placings
from boardgame_lasvegas.setup import Setup
from boardgame_lasvegas.telling import (
    LAST_PAYOUT,
    tell_payout,
    tell_placing,
    tell_roll,
    tell_round,
    tell_shortage,
)
from boardgame_lasvegas.view import View

ROLL: tuple[str, ...] = ("roll",)


@define
class LasVegas(Rules):
    setup: Setup
    pile: list[int]  # top first
    money: list[int]
    notes_won: list[int]
    round: int = 0
    notes: list[list[int]] = field(factory=list)  # by casino, highest first
    bets: list[list[int]] = field(factory=list)  # by casino, then by seat; neutral dice last
    hands: list[int] = field(factory=list)
    neutral_hands: list[int] = field(factory=list)
    roll: list[int] = field(factory=list)  # until it is placed
    neutral_roll: list[int] = field(factory=list)

    @classmethod
    def start(cls, setup: Setup, table: Table) -> Self:
        """V1: the notes are shuffled once into a pile."""
        pile: list[int] = []
        for value, count in sorted(setup.notes.items()):
            pile += [value] * count
        table.dice.shuffle(pile)
        game = cls(setup, pile, [0] * table.seats, [0] * table.seats)
        game.open_round(table)
        return game

    # A round opens

    def open_round(self, table: Table) -> None:
        self.round += 1
        table.narrate(tell_round, self.round, self.setup.rounds)
        self.fill_casinos(table)
        self.hand_out_dice(table)
        self.roll_spare_dice(table)

    def fill_casinos(self, table: Table) -> None:
        """V2, V3: each casino in turn draws its notes, and makes do if the pile runs out."""
        self.notes = []
        self.bets = []
        for _ in range(self.setup.casinos):
            self.notes.append(self.draw_notes())
            self.bets.append([0] * (table.seats + 1))
        if not self.pile:
            tell_shortage(table, self.notes, self.setup.minimum)

    def draw_notes(self) -> list[int]:
        """V2: notes off the top of the pile, until they make the minimum."""
        notes: list[int] = []
        wanted = self.setup.minimum
        while wanted > 0 and self.pile:
            note = self.pile.pop(0)
            notes.append(note)
            wanted -= note
        notes.sort()
        notes.reverse()
        return notes

    def hand_out_dice(self, table: Table) -> None:
        """V4, V15: everyone takes their dice and an even share of the neutral ones."""
        players = table.turns.remaining
        self.hands = [0] * table.seats
        self.neutral_hands = [0] * table.seats
        for seat in players:
            self.hands[seat] = self.setup.dice_per_player
            self.neutral_hands[seat] = self.setup.neutral_dice // len(players)

    def roll_spare_dice(self, table: Table) -> None:
        """V15: each neutral die that is left over goes on the casino that it shows."""
        for _ in range(self.setup.neutral_dice % len(table.turns.remaining)):
            face = table.dice.roll(self.setup.casinos)
            self.bets[face - 1][NEUTRAL] += 1
            table.say("A spare neutral die goes on casino {casino}.", casino=face)

    # A turn

    def moves(self, seat: int, turns: Turns) -> Sequence[str]:
        """V6, V7: roll, and then place a face that came up."""
        if not (self.roll or self.neutral_roll):
            return ROLL
        return placings(self.roll, self.neutral_roll)

    def play(self, seat: int, move: str, table: Table) -> None:
        if move == "roll":
            self.roll_dice(seat, table)
        else:
            self.place_dice(seat, FACE[move], table)

    def roll_dice(self, seat: int, table: Table) -> None:
        """V6, V16: throw every die in hand, the player's own first."""
        self.roll = table.dice.rolls(self.hands[seat], self.setup.casinos)
        if self.neutral_hands[seat]:
            self.neutral_roll = table.dice.rolls(self.neutral_hands[seat], self.setup.casinos)
        if table.heard:
            tell_roll(table, seat, self.roll, self.neutral_roll)

    def place_dice(self, seat: int, face: int, table: Table) -> None:
        """V7, V16: every die that shows the face goes on its casino, and the turn ends."""
        own = self.roll.count(face)
        neutral = self.neutral_roll.count(face) if self.neutral_roll else 0
        if table.heard:
            tell_placing(table, seat, face, own, neutral)
        self.hands[seat] -= own
        self.bets[face - 1][seat] += own
        if neutral:
            self.neutral_hands[seat] -= neutral
            self.bets[face - 1][NEUTRAL] += neutral
        self.end_turn(seat, table)

    def end_turn(self, seat: int, table: Table) -> None:
        """V5, V8: the turn passes to the next seat, and an empty hand is skipped."""
        self.roll.clear()
        self.neutral_roll.clear()
        table.turns.advance()
        if not (self.hands[seat] or self.neutral_hands[seat]):
            table.turns.sit_out(seat)
            self.close_round_if_done(table)

    def forfeit(self, seat: int, table: Table) -> None:
        """V18: the dice in the leaver's hand are gone, and those placed stay."""
        self.hands[seat] = 0
        self.neutral_hands[seat] = 0
        if seat == table.turns.current:
            self.roll.clear()
            self.neutral_roll.clear()
        self.close_round_if_done(table)

    # A round closes

    def close_round_if_done(self, table: Table) -> None:
        """When no hand holds a die, the casinos pay in order."""
        if any(self.hands) or any(self.neutral_hands):
            return
        players = table.turns.remaining
        for casino, notes in enumerate(self.notes):
            self.pay_out(notes, self.bets[casino], players, table)
        table.narrate(tell_payout, self.round, self.notes, self.bets)
        if self.round == self.setup.rounds:  # V14
            table.end(reason=LAST_PAYOUT)
        else:  # V13
            table.turns.new_round()
            self.open_round(table)

    def pay_out(
        self, notes: list[int], bets: list[int], players: tuple[int, ...], table: Table
    ) -> None:
        """V10, V11: each in line takes the highest note left, and the rest go under the pile.

        So does a note won by the neutral dice (V17) or by a leaver's (V18).
        """
        line = line_up(*bets)
        if len(line) < len(bets) - bets.count(0):  # V9: some who bet are not in line
            table.count("ties at casinos")
        for place, note in enumerate(notes):
            if place < len(line) and line[place] in players:
                self.money[line[place]] += note
                self.notes_won[line[place]] += 1
            else:
                self.pile.append(note)

    # What can be known

    def score(self, seat: int) -> tuple[int, int]:
        """V14: money, and then the number of notes."""
        return self.money[seat], self.notes_won[seat]

    def money_seen_by(self, seat: int | None, turns: Turns) -> list[int | None]:
        """V12: winnings lie face down until the end."""
        return [
            money if turns.over or owner == seat else None for owner, money in enumerate(self.money)
        ]

    def view(self, seat: int | None, turns: Turns) -> View:
        players, seats = turns.remaining, len(self.hands)
        leavers = [s for s in range(seats) if s not in players] if len(players) < seats else []
        return View(
            self.round,
            self.setup.rounds,
            turns.starter,
            None if turns.over else turns.current,
            leavers,
            self.notes,
            self.bets,
            self.hands,
            self.neutral_hands,
            tuple(self.roll),
            tuple(self.neutral_roll),
            self.money_seen_by(seat, turns),
            self.notes_won,
        )

    def imagine(self, seat: int, dice: Dice) -> "LasVegas":
        """Only the pile's order is unknown: everyone saw the money being won."""
        other = self.copy()
        other.pile.sort()  # so that nothing of the true order is left
        dice.shuffle(other.pile)
        return other

    def check_invariants(self) -> None:
        for seat, hand in enumerate(self.hands):
            assert 0 <= hand <= self.setup.dice_per_player - sum(bets[seat] for bets in self.bets)
        assert len(self.pile) + sum(self.notes_won) <= sum(self.setup.notes.values())
