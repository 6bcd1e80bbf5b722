"""The rules of Hearts. The numbers H1 to H14 are those of specs/hearts.md."""

from collections.abc import Mapping
from itertools import combinations

from attrs import asdict, define, field

from boardgame import Dice, Rules, Table, Turns
from boardgame_classics.hearts import telling
from boardgame_classics.hearts.cards import (
    ALL_POINTS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    PACK,
    QUEEN_OF_SPADES,
    SPADES,
    TWO_OF_CLUBS,
    in_order,
    points_in,
    points_of,
    suit_of,
)
from boardgame_classics.hearts.setup import Setup
from boardgame_classics.hearts.tricks import SEATS, TRICKS, Trick, playable, taker_of
from boardgame_classics.hearts.view import ReorderedView, View

PASSES = (1, 3, 2, 0)  # in seats to the left: left, right, across, and no pass


def hand_scores(taken: list[int]) -> list[int]:
    """H11: whoever takes every point shoots the moon, and the others score them instead."""
    if ALL_POINTS in taken:
        return [ALL_POINTS - points for points in taken]
    return taken.copy()


@define
class Hearts(Rules):
    setup: Setup
    totals: list[int]
    last_scores: list[int]
    hand_number: int = 0
    is_passing: bool = False
    hands: list[list[str]] = field(factory=list)  # each in the order of the pack
    passed: list[list[str]] = field(factory=list)  # by the seat that gave them
    leader: int = 0
    trick: list[str] = field(factory=list)  # from the leader's card
    tricks: list[Trick] = field(factory=list)
    players: list[int] = field(factory=list)  # who played each card of this hand, in order
    goes_left: bool = True  # whether every turn in this hand's tricks has
    hearts_broken: bool = False
    voids: list[str] = field(factory=list)  # by seat, the suits that it has shown it lacks
    taken: list[int] = field(factory=list)  # by seat, the points in this hand's tricks

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Hearts":
        game = cls(setup, [0] * SEATS, [0] * SEATS)
        game.open_hand(table)
        return game

    def moves(self, seat: int, turns: Turns) -> list[str]:
        hand = self.hands[seat]
        if self.is_passing:  # H3
            return ["pass " + "+".join(cards) for cards in combinations(hand, 3)]
        cards = playable(hand, self.trick, not self.tricks, self.hearts_broken)
        return ["play " + card for card in cards]

    # The deal and the pass

    def open_hand(self, table: Table) -> None:
        self.hand_number += 1
        self.tricks, self.hearts_broken = [], False
        self.players, self.goes_left = [], True
        self.passed = [[] for _ in range(SEATS)]
        self.voids, self.taken = [""] * SEATS, [0] * SEATS
        self.deal(table.dice)
        telling.tell_deal(table, self.hand_number, self.pass_to())
        if self.pass_to():
            self.is_passing = True
            table.turns.ask(range(SEATS))
        else:
            self.open_play(table)

    def deal(self, dice: Dice) -> None:
        """H1: thirteen cards each."""
        pack = list(PACK)
        dice.shuffle(pack)
        self.hands = [in_order(pack[seat * TRICKS : (seat + 1) * TRICKS]) for seat in range(SEATS)]

    def pass_to(self) -> int:
        """H2: how many seats to the left this hand's cards go."""
        return PASSES[(self.hand_number - 1) % len(PASSES)] if self.setup.passing else 0

    def resolve(self, answers: Mapping[int, str], table: Table) -> None:
        """H4: the cards change hands once everyone has chosen."""
        self.passed = [answers[seat].removeprefix("pass ").split("+") for seat in range(SEATS)]
        for seat in range(SEATS):
            kept = [card for card in self.hands[seat] if card not in self.passed[seat]]
            self.hands[seat] = in_order(kept + self.received(seat))
            table.narrate(telling.tell_pass, seat, self.pass_to(), self.passed)
        self.is_passing = False
        self.open_play(table)

    def received(self, seat: int) -> list[str]:
        return self.passed[(seat - self.pass_to()) % SEATS]

    # The tricks

    def open_play(self, table: Table) -> None:
        """H5: the two of clubs leads."""
        for seat in range(SEATS):
            if TWO_OF_CLUBS in self.hands[seat]:
                self.give_lead(seat, table)

    def give_lead(self, seat: int, table: Table) -> None:
        self.leader = seat
        table.turns.give(seat)

    def play(self, seat: int, move: str, table: Table) -> None:
        card = move.removeprefix("play ")
        if table.heard:
            telling.tell_card(table, seat, card, not self.trick)
        self.note_voids(seat, card)
        self.hands[seat].remove(card)
        self.trick.append(card)
        self.players.append(seat)
        if self.breaks_hearts(card) and not self.hearts_broken:
            self.hearts_broken = True
            table.say("Hearts are broken.")
        if len(self.trick) < SEATS:
            self.pass_turn(seat, table.turns)
        else:
            self.close_trick(table)

    def pass_turn(self, seat: int, turns: Turns) -> None:
        """H6: the next in the turn order who has not played to this trick."""
        have_played = self.players[-len(self.trick) :]
        while turns.current in have_played:
            turns.advance()
        if turns.current != (seat + 1) % SEATS:
            self.goes_left = False

    def breaks_hearts(self, card: str) -> bool:
        """H9: a heart breaks hearts. With `queen_breaks_hearts`, so does the queen of spades."""
        if card == QUEEN_OF_SPADES:
            return self.setup.queen_breaks_hearts
        return suit_of(card) == HEARTS

    def close_trick(self, table: Table) -> None:
        """H8: the winner takes the trick, and leads to the next."""
        taker, points = taker_of(self.trick, self.players[-SEATS:]), points_in(self.trick)
        self.tricks.append(Trick(self.leader, tuple(self.trick), taker))
        self.trick = []
        self.taken[taker] += points
        table.narrate(telling.tell_trick, taker, points)
        if len(self.tricks) < TRICKS:
            self.give_lead(taker, table)
        else:
            self.close_hand(table)

    # The score

    def close_hand(self, table: Table) -> None:
        self.last_scores = hand_scores(self.taken)
        if ALL_POINTS in self.taken:
            table.count("moons shot")
        for seat in range(SEATS):
            self.totals[seat] += self.last_scores[seat]
        table.narrate(telling.tell_scores, self.hand_number, self.taken, self.last_scores)
        if max(self.totals) >= self.setup.target:  # H12
            table.end(reason=telling.reaching(self.totals, self.setup.target))
        else:
            table.turns.new_round()
            self.open_hand(table)

    def score(self, seat: int) -> tuple[int]:
        return (self.totals[seat],)

    # What can be known

    def note_voids(self, seat: int, card: str) -> None:
        """Remember the suits that everyone now knows the player lacks."""
        if self.trick and suit_of(card) != suit_of(self.trick[0]):
            if suit_of(self.trick[0]) not in self.voids[seat]:
                self.voids[seat] += suit_of(self.trick[0])
        elif not self.trick and suit_of(card) == HEARTS and not self.hearts_broken:
            self.voids[seat] = CLUBS + DIAMONDS + SPADES

    def view(self, seat: int | None, turns: Turns) -> View:
        """H13: a player's own cards, and all that has been played."""
        is_over = turns.over or len(self.tricks) == TRICKS
        view = View(
            target=self.setup.target,
            hand_number=self.hand_number,
            pass_to=self.pass_to(),
            is_passing=self.is_passing,
            waiting_for=[] if is_over else list(turns.active),
            hand=[] if seat is None else self.hands[seat],
            passed=[] if seat is None else self.passed[seat],
            received=[] if seat is None else self.received(seat),
            leader=self.leader,
            trick=self.trick,
            tricks=self.tricks,
            hearts_broken=self.hearts_broken,
            voids=self.voids,
            taken=self.taken,
            last_scores=self.last_scores,
            totals=self.totals,
        )
        if self.goes_left:
            return view
        return ReorderedView(**asdict(view, recurse=False), players=self.players)

    def imagine(self, seat: int, dice: Dice) -> "Hearts":
        """Redeal the other hands, and forget the passes that the seat did not see."""
        others = [other for other in range(SEATS) if other != seat]
        hands = dice.deal(
            [card for other in others for card in self.hands[other]],
            [len(self.hands[other]) for other in others],
            lambda index, card: self.may_hold(others[index], card, seat),
        )
        game = self.copy()
        for other, hand in zip(others, hands, strict=True):
            game.hands[other] = in_order(hand)
            if (other + self.pass_to()) % SEATS != seat:
                game.passed[other] = []
        return game

    def may_hold(self, holder: int, card: str, seat: int) -> bool:
        """Return whether, for all that the seat knows, the holder could have this card."""
        if card in self.passed[seat]:
            return holder == (seat + self.pass_to()) % SEATS
        if card == TWO_OF_CLUBS and not self.is_passing:
            return holder == self.leader
        if suit_of(card) in self.voids[holder]:
            return False
        return points_of(card) > 0 or not self.gave_points_first(holder)

    def gave_points_first(self, seat: int) -> bool:
        """Whether the seat played points to the first trick, and so holds nothing else (H7)."""
        cards = self.tricks[0].cards if self.tricks else tuple(self.trick)
        return seat in self.players[:SEATS] and points_of(cards[self.players.index(seat)]) > 0

    def check_invariants(self) -> None:
        won = [card for trick in self.tricks for card in trick.cards]
        held = [card for hand in self.hands for card in hand]
        assert in_order(won + self.trick + held) == list(PACK)
        assert sum(self.taken) == points_in(won)
        assert sum(self.totals) % ALL_POINTS == 0
        for seat in range(SEATS):
            assert not any(suit_of(card) in self.voids[seat] for card in self.hands[seat])
