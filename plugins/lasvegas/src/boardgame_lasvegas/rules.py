"""The rules of Las Vegas. The numbers V1 to V19 are those of specs/lasvegas.md."""

from collections.abc import Sequence

from attrs import define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_lasvegas.payout import line_up
from boardgame_lasvegas.setup import Setup
from boardgame_lasvegas.telling import tell_payout, tell_placing, tell_roll, tell_round
from boardgame_lasvegas.view import View

ROLL = ("roll",)
PLACE = [f"place {face}" for face in range(21)]
BIT = [1 << face for face in range(21)]
FACE = {move: face for face, move in enumerate(PLACE)}


def placings(shown: int) -> tuple[str, ...]:
    """V7: a move for each face that came up. `shown` has the bit of each."""
    return tuple(move for move, bit in zip(PLACE, BIT, strict=True) if shown & bit)


PLACINGS = [placings(shown) for shown in range(128)]  # ready made for up to six casinos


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
    roll: Sequence[int] = ()  # until it is placed
    neutral_roll: Sequence[int] = ()
    options: tuple[str, ...] = ROLL  # of the player on turn

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "LasVegas":
        pile = []
        for value, count in sorted(setup.notes.items()):
            pile += [value] * count
        table.dice.shuffle(pile)  # V1
        game = cls(setup, pile, [0] * table.seats, [0] * table.seats)
        game.open_round(table)
        return game

    # A round opens

    def open_round(self, table: Table) -> None:
        self.round += 1
        if table.heard:
            tell_round(table, self.round, self.setup.rounds)
        self.fill_casinos(table)
        self.hand_out_dice(table)

    def fill_casinos(self, table: Table) -> None:
        """V2: each casino takes notes off the pile until it holds the minimum."""
        self.notes, short, pile = [], [], self.pile
        for casino in range(1, self.setup.casinos + 1):
            notes, wanted = [], self.setup.minimum
            while wanted > 0 and pile:
                wanted -= pile[0]
                notes.append(pile.pop(0))
            if len(notes) > 1:
                notes.sort(reverse=True)
            self.notes.append(notes)
            if wanted > 0:
                short.append(casino)
        if short:  # V3
            table.say(
                "The pile has run out. Short of the minimum: {casinos:casino|casinos} {casinos}.",
                casinos=short,
            )

    def hand_out_dice(self, table: Table) -> None:
        """V4, V15: everyone takes their dice and an even share of the neutral ones."""
        players = table.turns.remaining
        share, spare = divmod(self.setup.neutral_dice, len(players))
        self.hands, self.neutral_hands = [0] * table.seats, [0] * table.seats
        for seat in players:
            self.hands[seat], self.neutral_hands[seat] = self.setup.dice_per_player, share
        no_bets = [0] * (table.seats + 1)
        self.bets = [no_bets.copy() for _ in self.notes]
        for _ in range(spare):
            face = table.dice.roll(self.setup.casinos)
            self.bets[face - 1][-1] += 1
            table.say("A spare neutral die goes on casino {casino}.", casino=face)

    # A turn

    def moves(self, seat: int, turns: Turns) -> tuple[str, ...]:
        return self.options

    def play(self, seat: int, move: str, table: Table) -> None:
        if move == "roll":  # V6, V16: every die in hand, own dice first
            faces = self.roll = table.dice.rolls(self.hands[seat], self.setup.casinos)
            if self.neutral_hands[seat]:
                self.neutral_roll = table.dice.rolls(self.neutral_hands[seat], self.setup.casinos)
                faces = faces + self.neutral_roll
            shown = 0
            for face in faces:
                shown |= BIT[face]
            self.options = PLACINGS[shown] if shown < 128 else placings(shown)
            if table.heard:
                tell_roll(table, seat, self.roll, self.neutral_roll)
            return

        face = FACE[move]  # V7, V16: all the dice that show it go on its casino
        if table.heard:
            tell_placing(table, seat, face, self.roll.count(face), self.neutral_roll.count(face))
        own = self.roll.count(face)
        self.bets[face - 1][seat] += own
        self.hands[seat] = left = self.hands[seat] - own
        if self.neutral_roll:
            neutral = self.neutral_roll.count(face)
            self.bets[face - 1][-1] += neutral
            self.neutral_hands[seat] -= neutral
            self.neutral_roll = ()
        self.roll, self.options = (), ROLL
        table.turns.advance()
        if not (left or self.neutral_hands[seat]):
            table.turns.sit_out(seat)  # V8
            self.close_round_if_done(table)

    # A round closes

    def close_round_if_done(self, table: Table) -> None:
        if any(self.hands) or any(self.neutral_hands):
            return
        self.pay_out(table.turns.remaining)
        if table.heard:
            tell_payout(table, self.round, self.notes, self.bets)
        if self.round == self.setup.rounds:  # V14
            table.end()
        else:  # V13
            table.turns.new_round()
            self.open_round(table)

    def pay_out(self, players: tuple[int, ...]) -> None:
        """V9 to V11. A note that neutral dice or a leaver's win goes under the pile (V17, V18)."""
        for notes, bets in zip(self.notes, self.bets, strict=True):
            winners = iter(line_up(*bets))
            for note in notes:
                seat = next(winners, -1)
                if seat in players:
                    self.money[seat] += note
                    self.notes_won[seat] += 1
                else:
                    self.pile.append(note)

    def forfeit(self, seat: int, table: Table) -> None:
        """V18: the dice in the leaver's hand are gone, and those placed stay."""
        self.hands[seat] = self.neutral_hands[seat] = 0
        if seat == table.turns.current:
            self.roll, self.neutral_roll, self.options = (), (), ROLL
        self.close_round_if_done(table)

    # What can be known

    def score(self, seat: int) -> tuple[int, int]:
        return self.money[seat], self.notes_won[seat]  # V14

    def view(self, seat: int | None, turns: Turns) -> View:
        money: list[int | None] = [None] * len(self.money)  # V12
        if turns.over:
            money[:] = self.money
        elif seat is not None:
            money[seat] = self.money[seat]
        players = turns.remaining
        return View(
            self.round,
            self.setup.rounds,
            turns.starter,
            None if turns.over else turns.current,
            [other for other in range(len(money)) if other not in players],
            self.notes,
            self.bets,
            self.hands,
            self.neutral_hands,
            self.roll,
            self.neutral_roll,
            money,
            self.notes_won,
        )

    def copy(self) -> "LasVegas":
        return LasVegas(
            self.setup,
            self.pile.copy(),
            self.money.copy(),
            self.notes_won.copy(),
            self.round,
            [notes.copy() for notes in self.notes],
            [bets.copy() for bets in self.bets],
            self.hands.copy(),
            self.neutral_hands.copy(),
            tuple(self.roll),
            tuple(self.neutral_roll),
            self.options,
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
