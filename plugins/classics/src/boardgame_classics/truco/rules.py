"""The rules of Truco Paulista. The numbers T1 to T18 are those of specs/truco.md."""

from attrs import define, field

from boardgame import Pile, Script, Table
from boardgame_classics.truco import telling
from boardgame_classics.truco.cards import low_to_high, pack_of, rank_after
from boardgame_classics.truco.setup import Setup, side_of
from boardgame_classics.truco.tricks import TRICKS, Play, taker_of, winning_side

RAISES = {1: 3, 3: 6, 6: 9, 9: 12}  # from each stake to the next
CALLS = {3: "truco", 6: "six", 9: "nine", 12: "twelve"}


@define
class Truco(Script):
    setup: Setup
    seats: int
    points: list[int]  # by side
    hand_number: int = 0
    deck: Pile[str] = field(factory=Pile)
    hands: list[Pile[str]] = field(factory=list)
    face_up: Pile[str] = field(factory=Pile)  # the vira, and the cards played over it
    covered: Pile[str] = field(factory=Pile)
    manilha: str = ""  # their rank
    leader: int = 0
    tricks: list[list[Play]] = field(factory=list)
    takers: list[int | None] = field(factory=list)  # by trick, with `None` for a tie
    stake: int = 1  # what the hand is worth
    bid: int = 1  # what it will be worth if the last call is accepted
    caller: int | None = None  # who raised last
    runner: int | None = None  # who gave the hand up

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Truco":
        return cls(setup, table.seats, [0, 0])

    async def turn(self, seat: int, table: Table) -> None:
        """Play one hand, which this seat leads."""
        self.deal(seat, table)
        if self.is_at_eleven(0) != self.is_at_eleven(1):
            await self.hand_of_eleven(table)
        while not self.is_decided():
            await self.play_trick(table)
        self.score_hand(table)
        if max(self.points) >= self.setup.target:  # T17
            table.end(reason=telling.reaching(self.setup.target))
        else:
            table.turns.new_round(self.after(seat))  # T5

    def deal(self, leader: int, table: Table) -> None:
        """T3: each player gets three cards, and the next is turned up as the vira."""
        self.deck = Pile(pack_of(self.setup.clean_pack))
        self.deck.shuffle(table.dice)
        self.hands = [Pile(seen_by=None if self.is_blind() else s) for s in range(self.seats)]
        for hand in self.hands:
            self.deck.deal(hand, TRICKS)
        self.face_up, self.covered = Pile(seen_by="all"), Pile()
        self.deck.deal(self.face_up)
        self.manilha = rank_after(self.vira(), self.setup.clean_pack)

        self.hand_number += 1
        self.leader, self.tricks, self.takers = leader, [], []
        self.stake, self.bid, self.caller, self.runner = 1, 1, None, None
        table.narrate(telling.tell_deal, self.hand_number, self.vira(), self.manilha)
        if self.is_iron_hand():
            table.say("The iron hand: whoever wins it wins the game.")

    async def hand_of_eleven(self, table: Table) -> None:
        """T15: the side at eleven sees all its cards, and plays for 3 or runs for 1."""
        seat = self.first_at_eleven()
        partners = self.players_of(side_of(seat))
        for partner in partners:
            self.hands[partner].show(partners)
        self.bid = 3
        table.say("The hand of eleven: {seat:name} decides whether to play it.", seat=seat)
        await self.answer(seat, table)

    async def play_trick(self, table: Table) -> None:
        """T6: everyone plays a card, and whoever takes the trick leads to the next."""
        self.tricks.append([])
        for step in range(self.seats):
            await self.play_card((self.leader + step) % self.seats, table)
            if self.runner is not None:
                return
        taker = taker_of(self.tricks[-1], self.manilha)
        self.takers.append(taker)
        if taker is not None:  # T8: after a tie the same player leads again
            self.leader = taker
        table.narrate(telling.tell_trick, taker)

    async def play_card(self, seat: int, table: Table) -> None:
        """T11: a player may raise before playing."""
        move = await table.choose(seat, self.card_moves(seat) + self.raises(seat))
        if move in self.raises(seat):
            await self.raise_stake(seat, self.after(seat), table)
            if self.runner is None:
                await self.play_card(seat, table)
            return
        verb, word = move.split()
        hand = self.hands[seat]
        card = hand[int(word) - 1] if self.is_blind() else word
        hand.move(card, self.covered if verb == "cover" else self.face_up)
        self.tricks[-1].append(Play(seat, None if verb == "cover" else card))
        table.narrate(telling.tell_card, self.tricks[-1][-1], self.manilha)

    async def raise_stake(self, seat: int, rival: int, table: Table) -> None:
        """T12: the rival accepts, runs, or raises back, which accepts the call before."""
        self.stake, self.bid, self.caller = self.bid, RAISES[self.bid], seat
        table.say("{seat:name}: {shout}", seat=seat, shout=telling.SHOUTS[self.bid])
        table.count("raises")
        if await self.answer(rival, table) in self.raises(rival):
            await self.raise_stake(rival, seat, table)

    async def answer(self, seat: int, table: Table) -> str:
        move = await table.choose(seat, ["accept", "run", *self.raises(seat)])
        if move == "accept":
            self.stake = self.bid
            table.say("{seat:name} accepts: the hand is worth {n}.", seat=seat, n=self.stake)
        elif move == "run":
            self.runner = seat
            table.say("{seat:name} runs.", seat=seat)
            table.count("runs")
        return move

    def score_hand(self, table: Table) -> None:
        """T14: the winners score the stake. After three ties nobody does."""
        side = self.winners()
        if side is None:
            table.pause("All three tricks are tied, so nobody scores.")
        else:
            self.points[side] = min(self.points[side] + self.stake, self.setup.target)
            table.narrate(telling.tell_score, self.players_of(side), self.stake)

    def score(self, seat: int) -> tuple[int]:
        return (self.points[side_of(seat)],)

    # What a player may do

    def card_moves(self, seat: int) -> list[str]:
        """T16: a blind player picks a card by its place. Others name theirs."""
        hand = self.hands[seat]
        if self.is_blind():
            return [f"play {place + 1}" for place in range(len(hand))]
        verbs = ["play", "cover"] if self.may_cover() else ["play"]
        return [f"{verb} {card}" for verb in verbs for card in low_to_high(hand, self.manilha)]

    def may_cover(self) -> bool:
        """T7: a card may be covered from the second trick on."""
        return self.setup.covered_cards and len(self.takers) > 0 and not self.is_blind()

    def raises(self, seat: int) -> list[str]:
        """T13: a side cannot raise twice running, and nobody raises once a side is at eleven."""
        has_raised = self.caller is not None and side_of(self.caller) == side_of(seat)
        if has_raised or self.bid not in RAISES or self.is_at_eleven(0) or self.is_at_eleven(1):
            return []
        return [CALLS[RAISES[self.bid]]]

    # How things stand

    def vira(self) -> str:
        return self.face_up[-1]

    def winners(self) -> int | None:
        """Return the side that has won this hand, if one has."""
        return winning_side(self.takers) if self.runner is None else 1 - side_of(self.runner)

    def is_decided(self) -> bool:
        return self.winners() is not None or len(self.takers) == TRICKS

    def is_at_eleven(self, side: int) -> bool:
        return self.points[side] == self.setup.target - 1

    def is_iron_hand(self) -> bool:
        return self.is_at_eleven(0) and self.is_at_eleven(1)

    def is_blind(self) -> bool:
        return self.is_iron_hand() and self.setup.blind_iron_hand

    def first_at_eleven(self) -> int:
        return self.leader if self.is_at_eleven(side_of(self.leader)) else self.after(self.leader)

    def after(self, seat: int) -> int:
        return (seat + 1) % self.seats

    def players_of(self, side: int) -> list[int]:
        return list(range(side, self.seats, 2))

    def check_invariants(self) -> None:
        piles = [self.deck, self.face_up, self.covered, *self.hands]
        cards = [card for pile in piles for card in pile]
        assert sorted(cards) == sorted(pack_of(self.setup.clean_pack))
        assert self.bid in (self.stake, RAISES.get(self.stake))
