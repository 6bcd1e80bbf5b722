"""A small script over piles, the ways in which it can leak a secret, and honest look-alikes."""

from attrs import define

from boardgame import Game, Pile, Script
from boardgame.scene import Card, Column, Hand, Row

GUESSES = ["odd", "even"]


@define(slots=False)
class Guessing(Script):
    """Lay a card face down, have the others guess at it, and draw another."""

    deck: Pile
    hands: list
    laid: Pile
    points: list
    played: int = 0

    @classmethod
    def start(cls, setup, table):
        deck, hands = Pile(range(10, 34)), [Pile(seen_by=seat) for seat in range(table.seats)]
        deck.shuffle(table.dice)
        for hand in hands:
            deck.deal(hand, 3)
        game = cls(deck, hands, Pile(), [0] * table.seats)
        game.prepare(table)
        return game

    def prepare(self, table): ...

    async def turn(self, seat, table):
        hand = self.hands[seat]
        card = await table.choose(seat, {f"lay {card}": card for card in hand})
        hand.move(card, self.laid)
        self.has_laid(card, table)
        await self.guess(table.turns.after(seat), table)
        self.drew(self.deck.deal(hand)[0], hand, table)
        self.played += 1
        if self.played == 6:
            table.end()

    def has_laid(self, card, table): ...

    def drew(self, card, hand, table): ...

    async def guess(self, rival, table):
        guess = await table.choose(rival, GUESSES)
        self.points[rival] += guess == GUESSES[self.laid[0] % 2]

    def score(self, seat):
        return (self.points[seat],)


def game(*parts, **facts):
    rules = type("Guesses", (*parts, Guessing), {})
    return Game(name="guesses", title="Guesses", players=(2, 3), rules=rules, **facts)


# Secrets that are carried across an await


class KeepsTheTop:
    async def guess(self, rival, table):
        top = self.deck[0]  # here
        guess = await table.choose(rival, GUESSES)
        self.points[rival] += guess == GUESSES[top % 2]


class KeepsTheLie:
    async def guess(self, rival, table):
        lied = any(card % 2 for card in self.laid[:1])  # here
        if await table.choose_first([rival], lambda seat: ["doubt"]):
            self.points[rival] += lied


class KeepsARoll:
    async def guess(self, rival, table):
        face = table.dice.roll()  # here
        guess = await table.choose(rival, GUESSES)
        self.points[rival] += guess == GUESSES[face % 2]


class KeepsAnAnswer:
    async def guess(self, rival, table):
        hidden = await table.choose(table.turns.current, GUESSES)  # here
        guess = await table.choose(rival, GUESSES)
        self.points[rival] += guess == hidden


class KeepsAShuffle:
    async def guess(self, rival, table):
        cups = [0, 0, 1]  # here
        table.dice.shuffle(cups)
        cup = await table.choose(rival, {"left": 0, "middle": 1, "right": 2})
        self.points[rival] += cups[cup]


class KeepsAPileOfItsOwn:
    async def guess(self, rival, table):
        aside = Pile()  # here
        self.deck.deal(aside)
        await table.choose(rival, GUESSES)
        aside.deal(self.deck, bottom=True)


class KeepsTheOptions:
    async def guess(self, rival, table):
        offers = [[f"show {card}" for card in hand] for hand in self.hands]  # here
        await table.choose_all(table.turns.playing, lambda seat: offers[seat])


class HidesItInTheOptions:
    async def guess(self, rival, table):
        won = await table.choose(rival, {"top": self.deck[0], "next": self.deck[1]})  # here
        self.points[rival] += won


class ComparesAtOnce:
    async def guess(self, rival, table):
        if GUESSES[self.deck[0] % 2] == await table.choose(rival, GUESSES):  # here
            self.points[rival] += 1


class LoopsOverTheDeck:
    async def guess(self, rival, table):
        for card in self.deck[:2]:  # here
            self.played += 0 * card
            await table.choose(rival, GUESSES)  # here


class BranchesOnIt:
    async def guess(self, rival, table):
        if self.deck[0] % 2:
            await table.choose(rival, GUESSES)  # here
        else:
            await table.choose(rival, GUESSES)
            self.points[rival] += 1


# Honest locals


class IsDoneWithIt:
    async def guess(self, rival, table):
        top = self.deck[0]
        assert top
        await table.choose(rival, GUESSES)
        top = self.deck[0]
        self.points[rival] += top


class NamesPartsOfTheState:
    async def guess(self, rival, table):
        deck, hands = self.deck, [hand for hand in self.hands if hand]
        await table.choose_all(table.turns.playing, lambda s: [f"show {c}" for c in hands[s]])
        for hand in self.hands:
            await table.choose(rival, GUESSES)
            self.points[rival] += deck[0] + hands[0][0] + hand[0]


class AsksOnlyWhoKnows:
    async def guess(self, rival, table):
        best = max(self.hands[rival])
        await table.choose_some(rival, "show", self.hands[rival], 1, 2)
        self.points[rival] += best


class ShowsItFirst:
    async def guess(self, rival, table):
        self.hands[0].show()
        cards = list(self.hands[0])
        await table.choose(rival, GUESSES)
        self.points[rival] += sum(cards)


class SaysItFirst:
    async def guess(self, rival, table):
        claim, face = await table.choose(table.turns.current, GUESSES), table.dice.roll()
        table.say("The claim is {claim}.", claim=claim)
        guess = await table.choose(rival, GUESSES, prompt=f"A {face} was rolled")
        self.points[rival] += face * (guess == claim)


class Races:
    async def guess(self, rival, table):
        if first := await table.choose_first(table.turns.playing, lambda seat: GUESSES):
            self.points[first[0]] += 1


# Events


class SaysTheDraw:
    def drew(self, card, hand, table):
        table.say("{card} is drawn.", card=card)


class PausesOnTheDraw:
    def drew(self, card, hand, table):
        table.pause("{card} is drawn.", card=card)


class SaysWhatIsLaid:
    def has_laid(self, card, table):
        table.say("{card} is laid face down.", card=card)


class ShowsTheDraw:
    def drew(self, card, hand, table):
        hand.show()
        table.pause("{card} is drawn.", card=card)


# Lists and packs


class ShufflesAList:
    def prepare(self, table):
        tiles = list("abcdef")
        table.dice.shuffle(tiles)  # here
        self.tiles = tiles[1:]


class DealsListsLater:
    def drew(self, card, hand, table):
        self.tiles = table.dice.deal("abcdef", [2, 2])  # here


class ShufflesIntoAPile:
    def prepare(self, table):
        tiles = list("abcdef")
        table.dice.shuffle(tiles)
        self.tiles, self.kinds = Pile(tiles, pack="tiles"), sorted(tiles)


class HasTwoDecks:
    other_deck = range(50, 56)

    def prepare(self, table):
        self.tiles = Pile(self.other_deck)
        self.tiles.shuffle(table.dice)


class HasADeckOfLetters(HasTwoDecks):
    other_deck = "abcdef"


def draw_with(own, others):
    """Return a drawing of the seat's cards, in its hand and once more on the table."""

    def draw(view, seat):
        cards = [] if seat is None else view.hands[seat]
        rows = [
            [Card(str(card), pick=form.format(card)) for card in cards] for form in (own, others)
        ]
        return Column([Hand(rows[0]), Row(rows[1])])

    return draw
