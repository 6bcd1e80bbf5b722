"""A small card game, the ways in which it can give its cards away, and honest look-alikes."""

from copy import deepcopy

from attrs import define, frozen

from boardgame import Game, Phrase, Rules
from boardgame.scene import Card, Column, Row


@frozen
class Face:
    rank: int
    suit: str


PAIRS = [(rank, suit) for rank in range(2, 8) for suit in "CDHS"]
PACKS = {
    "ints": list(range(24)),
    "strings": [f"{rank}{suit}" for rank, suit in PAIRS],
    "tuples": PAIRS,
    "attrs": [Face(*pair) for pair in PAIRS],
    "repeats": ["ore", "wood", "wool"] * 8,
}


class Honest(Rules):
    """Play a card, which is named, and draw one, which is not."""

    pack = PACKS["ints"]

    @classmethod
    def start(cls, setup, table):
        game = cls()
        game.points, game.played = [0] * table.seats, 0
        game.deal(table)
        return game

    def deal(self, table):
        self.deck = list(self.pack)
        table.dice.shuffle(self.deck)
        self.hold([[self.deck.pop() for _ in range(3)] for _ in self.points])
        for seat in range(table.seats):
            self.dealt(seat, table)

    def hold(self, hands):
        self.hands = hands

    def hand(self, seat):
        return self.hands[seat]

    def dealt(self, seat, table): ...

    def drew(self, seat, card, table): ...

    def moves(self, seat, turns):
        return [f"play {place}" for place in range(len(self.hand(seat)))]

    def play(self, seat, move, table):
        card = self.hand(seat).pop(int(move.split()[1]))
        table.say("{seat:name} plays {card}.", seat=seat, card=card)
        self.points[seat] += self.pack.index(card)
        self.played += 1
        self.refill(seat, table)
        table.end() if self.played == 8 else table.turns.advance()

    def refill(self, seat, table):
        self.hand(seat).append(card := self.deck.pop())
        self.drew(seat, card, table)

    def score(self, seat):
        return (self.points[seat],)

    def sees(self, seat, owner):
        return seat == owner

    def view(self, seat, turns):
        hands = [self.hand(n) if self.sees(seat, n) else None for n in range(len(self.points))]
        return {"hands": hands, "points": self.points}

    def imagine(self, seat, dice):
        other = deepcopy(self)
        unseen = [other.hand(n) for n in range(len(self.points)) if not self.sees(seat, n)]
        redeal([other.deck, *unseen], dice)
        return other


def redeal(piles, dice):
    cards = [card for pile in piles for card in pile]
    for pile, dealt in zip(piles, dice.deal(cards, map(len, piles)), strict=True):
        pile[:] = dealt


def game(*parts, pack="ints", **facts):
    """The game with these parts mixed in."""
    rules = type("Cards", (*parts, Honest), {"pack": PACKS[pack]})
    return Game(name="cards", title="Cards", players=(2, 3), rules=rules, **facts)


def draw_own(view, seat):
    return Row([] if seat is None else [Card(str(card)) for card in view["hands"][seat]])


def draw_all(view, seat):
    return Column(Row(Card(str(card)) for card in hand or ()) for hand in view["hands"])


# Ways to keep the cards


class InADict:
    def hold(self, hands):
        self.hands = dict(enumerate(hands))


@define
class Player:
    hand: list
    coins: int = 0


class InPlayers:
    def hold(self, hands):
        self.players = [Player(hand) for hand in hands]

    def hand(self, seat):
        return self.players[seat].hand


class AsArmies:
    def hold(self, hands):
        self.armies = hands

    def hand(self, seat):
        return self.armies[seat]


class Rolled:
    def deal(self, table):
        self.deck = []
        self.hold([table.dice.rolls(3) for _ in self.points])
        for seat in range(table.seats):
            self.dealt(seat, table)

    def refill(self, seat, table):
        self.hand(seat).append(face := table.dice.roll())
        self.drew(seat, face, table)


class PickedByARoll:
    def deal(self, table):
        self.deck = list(self.pack)
        self.hold([[self.pick(table) for _ in range(3)] for _ in self.points])

    def pick(self, table):
        return self.deck.pop(table.dice.roll(len(self.deck)) - 1)

    def refill(self, seat, table):
        self.hand(seat).append(card := self.pick(table))
        self.drew(seat, card, table)


# What the views, the events and the bots get


class AllInView:
    def sees(self, seat, owner):
        return True


class PlainCopy:
    def imagine(self, seat, dice):
        return deepcopy(self)


class NoImagine:
    imagine = None


class TellsTheDraw:
    def drew(self, seat, card, table):
        table.tell(seat, "You draw {card}.", card=card)
        table.say("{seat:name} draws a card.", seat=seat)


class SaysTheDeal:
    def dealt(self, seat, table):
        table.say("{seat:name} gets {cards}.", seat=seat, cards=self.hand(seat))


class SaysTheDraw:
    def drew(self, seat, card, table):
        table.say("{seat:name} draws {card}.", seat=seat, card=card)


class SaysItsName:
    def drew(self, seat, card, table):
        table.say(f"Player {seat} draws the {chr(ord('A') + self.pack.index(card))}.")


class SaysAPhrase:
    def drew(self, seat, card, table):
        table.say("{what}.", what=Phrase("You now hold {cards}", cards=self.hand(seat)))


class SaysAnUnusedFact:
    def drew(self, seat, card, table):
        table.say("{seat:name} draws a card.", seat=seat, card=card)


# Honest rules that name cards


class Market:
    """The card that is drawn has lain face up."""

    def deal(self, table):
        super().deal(table)
        self.market = [self.deck.pop(), self.deck.pop()]
        table.say("On offer: {cards}.", cards=self.market)

    def refill(self, seat, table):
        self.hand(seat).append(self.market.pop(0))
        table.say("{seat:name} takes {card}.", seat=seat, card=self.hand(seat)[-1])
        self.market.append(self.deck.pop())
        table.say("{card} is turned up.", card=self.market[-1])

    def view(self, seat, turns):
        return {**super().view(seat, turns), "market": self.market}


class Showdown:
    """After four cards all show their hands, and there is a new deal."""

    def refill(self, seat, table):
        super().refill(seat, table)
        if self.played % 4 == 0:
            table.say("The hands were {hands}.", hands=self.hands)
            if self.played == 4:
                self.deal(table)


class ShowdownThatWaits:
    """The hands that were shown stay until the next move."""

    def drew(self, seat, card, table):
        if self.played == 4:
            table.say("The hands were {hands}.", hands=self.hands)

    def moves(self, seat, turns):
        return ["deal"] if self.played == 4 else super().moves(seat, turns)

    def play(self, seat, move, table):
        if move == "deal":
            self.played += 1
            self.deal(table)
        else:
            super().play(seat, move, table)


class Burns:
    def drew(self, seat, card, table):
        if self.played % 2:
            table.say(
                "{card} is burnt, and a {die} rolled.", card=self.deck.pop(), die=table.dice.roll()
            )


class ShowsALuckyDraw:
    def drew(self, seat, card, table):
        if self.pack.index(card) % 3 == 0:
            table.say("{seat:name} shows {card}.", seat=seat, card=card)


class TurnsUpTrumps:
    def dealt(self, seat, table):
        if seat == 0:
            table.say("The dealer's last card is {card}.", card=self.hand(0)[-1])


class EarnsHiddenGold:
    """All hear the roll, but must remember the sum."""

    def deal(self, table):
        super().deal(table)
        self.gold = [0] * table.seats

    def drew(self, seat, card, table):
        self.gold[seat] += (face := table.dice.roll())
        table.say("{seat:name} finds {face} gold.", seat=seat, face=face)

    def view(self, seat, turns):
        return {**super().view(seat, turns), "gold": None if seat is None else self.gold[seat]}


class Steals:
    """With two playing, both know the card that changes hands."""

    def refill(self, seat, table):
        super().refill(seat, table)
        if table.seats == 2:
            card = self.hand(1 - seat).pop(table.dice.roll(3) - 1)
            self.hand(1 - seat).append(self.hand(seat).pop(0))
            self.hand(seat).append(card)
            table.say("{seat:name} steals {card}.", seat=seat, card=card)


# Cards that are chosen in secret


class Asks:
    """All play a card at once, which is named."""

    def deal(self, table):
        super().deal(table)
        table.turns.ask(table.turns.remaining)

    def resolve(self, answers, table):
        cards = {seat: self.hand(seat).pop(int(move[-1])) for seat, move in answers.items()}
        for seat, card in cards.items():
            self.put(seat, card, table)
        self.played += 1
        table.end() if self.played == 3 else table.turns.ask(table.turns.remaining)

    def put(self, seat, card, table):
        table.say("{seat:name} plays {card}.", seat=seat, card=card)
        self.refill(seat, table)


class SaysThePass(Asks):
    def put(self, seat, card, table):
        self.hand(table.turns.after(seat)).append(card)
        table.say("{seat:name} passes {card}.", seat=seat, card=card)


# Cards that all have heard of, and that the views leave out


class DiscardsAloud:
    """A drawn card is named and thrown away. Only its player may look through that pile."""

    def deal(self, table):
        super().deal(table)
        self.discards = [[] for _ in self.points]

    def refill(self, seat, table):
        self.discards[seat].append(card := self.deck.pop())
        table.say("{seat:name} draws {card}, and discards it.", seat=seat, card=card)
        self.hand(seat).append(self.pack[0])

    def view(self, seat, turns):
        mine = None if seat is None else self.discards[seat]
        return {**super().view(seat, turns), "discards": mine}

    def imagine(self, seat, dice):
        other = deepcopy(self)
        unseen = [p for n, p in enumerate(other.discards) if n != seat]
        redeal([other.deck, *unseen, *(h for n, h in enumerate(other.hands) if n != seat)], dice)
        return other


class BurnsTheLastCard:
    """The one card that is not dealt is named. With two playing, each can work out the other's."""

    def deal(self, table):
        cards = list(self.pack[: table.seats + 1])
        table.dice.shuffle(cards)
        self.hold([[cards.pop()] for _ in self.points])
        self.deck = cards
        table.say("{card} is burnt.", card=cards[0])

    def play(self, seat, move, table):
        self.played += 1
        table.end() if self.played == 4 else table.turns.advance()


class Memory:
    """A card is named, and turned back. `imagine` keeps those that all have seen."""

    def deal(self, table):
        self.deck, self.seen = list(self.pack[:4]) * 2, []
        table.dice.shuffle(self.deck)

    def moves(self, seat, turns):
        return [f"turn {place}" for place in range(8)]

    def play(self, seat, move, table):
        self.seen.append(place := int(move[-1]))
        table.say("Card {place} is {card}.", place=place, card=self.deck[place])
        table.end() if len(self.seen) == 10 else table.turns.advance()

    def view(self, seat, turns):
        return self.seen

    def imagine(self, seat, dice):
        other, unseen = deepcopy(self), [n for n in range(8) if n not in self.seen]
        [cards] = dice.deal([self.deck[place] for place in unseen], [len(unseen)])
        for place, card in zip(unseen, cards, strict=True):
            other.deck[place] = card
        return other


class HandsOverFaceUp:
    def refill(self, seat, table):
        super().refill(seat, table)
        self.hand(table.turns.after(seat)).append(card := self.hand(seat).pop(0))
        self.hand(seat).append(self.deck.pop() if self.played < 5 else card)
        table.say("{seat:name} hands over {card}.", seat=seat, card=card)
