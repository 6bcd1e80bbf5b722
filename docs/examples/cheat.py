"""Cheat: choosing several cards, a race to speak up, and cards that one player still knows.

Play it with: boardgame play cheat --plugin cheat.py
"""

from typing import Annotated

from attrs import define, frozen

from boardgame import Between, Decision, Game, Phrase, Pile, PlayerKind, Script, Table, hookimpl
from boardgame.scene import Button, Card, Column, Hand, Panel, Row, Status, Text, Thing

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
SUITS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
PACK = [rank + suit for rank in RANKS for suit in SUITS]


@frozen
class Setup:
    laps: Annotated[int, Between(1, 50)] = 4  # from ace to king, before the fewest cards win


@define
class Cheat(Script):
    """Be the first to get rid of your cards.

    On your turn, **lay** one to four cards face down, and claim that they are of the rank that is
    due: aces first, then twos, and so on round. You may lie.

    Anyone may **doubt** you, and the cards are turned up. If you lied, you pick up the whole heap.
    If you did not, the doubter does.

    If nobody is out after four laps from ace to king, whoever holds the fewest cards wins.
    """

    hands: list[Pile[str]]
    heap: Pile[str]
    laid: Pile[str]  # the cards that are claimed now
    turns_left: int
    rank: str = "A"

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Cheat":
        deck = Pile(PACK)
        deck.shuffle(table.dice)
        hands = [Pile[str](seen_by=seat) for seat in range(table.seats)]
        for hand in hands:
            deck.deal(hand, len(PACK) // table.seats)
        return cls(hands, deck, Pile(), setup.laps * len(RANKS))  # what is left starts the heap

    async def turn(self, seat: int, table: Table) -> None:
        hand, due = self.hands[seat], Phrase("Lay your {rank}s, or lie", rank=self.rank)
        for card in await table.choose_some(seat, "lay", hand, 1, 4, prompt=due):
            hand.move(card, self.laid)
        table.say("{seat:name} claims {n} × {rank}.", seat=seat, n=len(self.laid), rank=self.rank)

        others = [other for other in table.turns.playing if other != seat]
        asked = Phrase("Do you believe {seat:name}?", seat=seat)
        doubt = await table.choose_first(
            others, lambda other: ["allow", "doubt"], passing="allow", prompt=asked
        )
        if doubt:
            self.show_down(seat, doubt[0], table)
        self.laid.deal(self.heap, len(self.laid))

        self.rank = RANKS[(RANKS.index(self.rank) + 1) % len(RANKS)]
        self.turns_left -= 1
        if not hand or not self.turns_left:
            table.end(reason="The turns have run out." if hand else "A hand is empty.")

    def show_down(self, seat: int, doubter: int, table: Table) -> None:
        self.laid.show()
        if all(card[:-1] == self.rank for card in self.laid):
            loser, words = (
                doubter,
                "{doubter:name} doubts, but it was true: {loser:name} takes {n}.",
            )
        else:
            loser, words = seat, "{doubter:name} doubts, and it was a lie: {loser:name} takes {n}."
        table.pause(words, doubter=doubter, loser=loser, n=len(self.heap) + len(self.laid))
        for pile in (self.heap, self.laid):
            pile.deal(self.hands[loser], len(pile))

    def score(self, seat: int) -> tuple[int]:
        return (len(self.hands[seat]),)


def draw(view: Cheat, seat: int | None) -> Thing:
    due = Text(Phrase("Due: {rank}", rank=view.rank), style="strong")
    left = Text(Phrase("{n} {n:turn|turns} left", n=view.turns_left), style="faint")
    heap = Panel("Heap", [Card(None, count=len(view.heap))])
    claim = Panel(Phrase("Claim: {rank}", rank=view.rank), [Hand(map(face, view.laid))])
    things: list[Thing] = [Row([due, left]), Row([heap, claim] if view.laid else [heap])]
    for owner, hand in enumerate(view.hands):
        things.append(Status(Phrase("{n} {n:card|cards}", n=len(hand)), seat=owner))
        if owner != seat and (known := [sign(card) for card in hand if card]):
            things.append(Text(Phrase("{seat:name} holds {known}", seat=owner, known=known)))
    if view.laid:
        things.append(Row([Button("Allow", move="allow"), Button("Doubt!", move="doubt")]))
    if seat is not None:
        cards = sorted(view.hands[seat], key=PACK.index)
        things.append(Hand(Card(sign(card), pick=f"lay {card}", key=card) for card in cards))
    return Column(things)


def sign(card: str) -> str:
    return card[:-1] + SUITS[card[-1]]


def face(card: str | None) -> Thing:
    return Card(card and sign(card), key=card)


def greedy(decision: Decision) -> str:
    """Tell the truth when that is possible, and doubt what cannot be true or would end the game."""
    view: Cheat = decision.view
    if "doubt" in decision.moves:
        known = [card for card in (*view.hands[decision.seat], *view.heap) if card]
        is_impossible = len(view.laid) + sum(card[:-1] == view.rank for card in known) > 4
        is_last = not all(view.hands)
        return "doubt" if is_impossible or is_last or decision.rng.random() < 0.05 else "allow"
    true = [move for move in decision.moves if move[:-1] == f"lay {view.rank}"]
    return true[0] if true else decision.moves[0]


@hookimpl
def boardgame_games() -> list[Game]:
    return [
        Game(
            name="cheat",
            title="Cheat",
            summary="Get rid of your cards, and lie if you must.",
            players=(2, 6),
            rules=Cheat,
            setup=Setup,
            scoring="lowest",
            fixed=("dice",),
            score_labels=("Cards",),
            draw=draw,
        )
    ]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("greedy", greedy, game="cheat")]
