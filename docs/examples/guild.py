"""Guild, a deck-builder: effects within effects, an attack and a reaction, and a pack each.

Play it with: boardgame play guild --plugin guild.py
"""

from attrs import define, frozen

from boardgame import Game, Phrase, Pile, Script, Table, hookimpl
from boardgame.scene import Button, Card, Column, Hand, Row, Status, Text, Thing, Tint


@frozen
class Kind:
    cost: int
    icon: str
    text: str
    coins: int = 0
    cards: int = 0
    actions: int = 0
    points: int = 0


MONEY = {
    "copper": Kind(0, "●", "1 coin", coins=1),
    "silver": Kind(3, "●", "2 coins", coins=2),
    "gold": Kind(6, "●", "3 coins", coins=3),
}
LAND = {
    "hut": Kind(2, "⌂", "1 point", points=1),
    "farm": Kind(5, "⌂", "3 points", points=3),
    "castle": Kind(8, "♜", "6 points", points=6),
}
ACTIONS = {
    "sieve": Kind(2, "≋", "Discard any cards, for a coin each"),
    "wall": Kind(2, "▦", "+2 cards. Show it to stop a raid", cards=2),
    "scout": Kind(3, "◎", "+2 cards, +1 action. Discard a card", cards=2, actions=1),
    "forge": Kind(3, "♨", "Scrap up to two cards"),
    "tavern": Kind(3, "♪", "+2 actions, +1 coin", actions=2, coins=1),
    "scribe": Kind(4, "✎", "+2 cards, +1 coin", cards=2, coins=1),
    "raider": Kind(4, "⚑", "+2 coins. The others each discard money", coins=2),
    "echo": Kind(4, "↻", "Play another action twice"),
    "barter": Kind(5, "⇄", "Scrap a card for one that costs up to 3 more"),
    "caravan": Kind(6, "➤", "+1 card, +1 action, +2 coins", cards=1, actions=1, coins=2),
}
KINDS = MONEY | LAND | ACTIONS


@define
class Player:
    deck: Pile[str]
    hand: Pile[str]
    played: Pile[str]
    discards: Pile[str]
    points: int = 3

    def draw(self, count: int, table: Table) -> None:
        if missing := count - len(self.deck.deal(self.hand, count)):
            self.discards.deal(self.deck, len(self.discards))
            self.deck.shuffle(table.dice)
            self.deck.deal(self.hand, missing)

    def plays(self) -> dict[str, str]:
        return {f"play {card}": card for card in self.hand if card in ACTIONS}

    def money(self) -> int:
        return sum(MONEY[card].coins for card in self.hand if card in MONEY)


@define
class Guild(Script):
    """On your turn, **play** an action card, which may give you more actions. Then **buy** one card
    with the money in your hand, discard your hand and draw five. When your deck runs out, your
    discards are shuffled into a new one.

    The game ends when the castles or three piles are gone, or after 30 rounds. The most points win.
    """

    supply: dict[str, Pile[str]]
    players: list[Player]
    turns_left: int
    actions: int = 0
    coins: int = 0

    @classmethod
    def start(cls, setup: object, table: Table) -> "Guild":
        players = []
        for seat in range(table.seats):
            deck, hand = Pile[str](pack=seat), Pile[str](seen_by=seat, pack=seat)
            discards = Pile(["copper"] * 7 + ["hut"] * 3, seen_by="all")
            players.append(Player(deck, hand, Pile(seen_by="all"), discards))
            players[seat].draw(5, table)
        supply = {card: Pile([card] * (20 if card in MONEY else 8), "all") for card in KINDS}
        return cls(supply, players, 30 * table.seats)

    async def turn(self, seat: int, table: Table) -> None:
        me, self.actions, self.coins = self.players[seat], 1, 0
        while True:
            plays = me.plays() if self.actions else {}
            moves = ["end", *plays, *self.offers("buy", self.coins + me.money())]
            move = await table.choose(seat, moves, prompt="Play an action, or buy a card")
            verb, _, card = move.partition(" ")
            if verb != "play":
                break
            self.actions -= 1
            await self.act(seat, card, table)
        if verb == "buy":
            self.gain(seat, card, table)
        for pile in (me.hand, me.played):
            pile.deal(me.discards, len(pile))
        me.draw(5, table)
        self.turns_left -= 1
        gone = [card for card, pile in self.supply.items() if not pile]
        if "castle" in gone or len(gone) >= 3 or not self.turns_left:
            table.end(reason="The supply has run out." if self.turns_left else "Time is up.")

    async def act(self, seat: int, card: str, table: Table, times: int = 1) -> None:
        me, kind = self.players[seat], ACTIONS[card]
        me.hand.move(card, me.played)
        for _ in range(times):
            table.say("{seat:name} plays a {card}.", seat=seat, card=card)
            self.actions, self.coins = self.actions + kind.actions, self.coins + kind.coins
            me.draw(kind.cards, table)
            await self.effect(seat, me, card, table)

    async def effect(self, seat: int, me: Player, played: str, table: Table) -> None:
        prompt = ACTIONS[played].text
        if played in ("sieve", "scout"):
            limits = (0, None) if played == "sieve" else (1, 1)
            for card in await table.choose_some(seat, "discard", me.hand, *limits, prompt=prompt):
                me.hand.move(card, me.discards)
                self.coins += played == "sieve"
        elif played in ("forge", "barter"):
            limits = (0, 2) if played == "forge" else (1, 1)
            for card in await table.choose_some(seat, "scrap", me.hand, *limits, prompt=prompt):
                me.hand.move(card, Pile(seen_by="all"))
                me.points -= KINDS[card].points
                if played == "barter" and (offers := self.offers("buy", KINDS[card].cost + 3)):
                    self.gain(seat, await table.choose(seat, offers, prompt=prompt), table)
        elif played == "echo":
            if card := await table.choose(seat, {"end": ""} | me.plays(), prompt=prompt):
                await self.act(seat, card, table, times=2)
        elif played == "raider":
            others = [other for other in table.turns.playing if other != seat]
            answers = await table.choose_all(others, self.defences, prompt="A raid!")
            for other, card in answers.items():
                if card in MONEY:
                    self.players[other].hand.move(card, self.players[other].discards)
                table.say("{seat:name} answers with {card}.", seat=other, card=card)

    def defences(self, seat: int) -> dict[str, str]:
        hand = self.players[seat].hand
        wall = {"show wall": "wall"} if "wall" in hand else {}
        return wall | {f"discard {c}": c for c in hand if c in MONEY} or {"end": "empty pockets"}

    def offers(self, verb: str, most: int) -> dict[str, str]:
        return {f"{verb} {c}": c for c in KINDS if self.supply[c] and KINDS[c].cost <= most}

    def gain(self, seat: int, card: str, table: Table) -> None:
        self.supply[card].deal(self.players[seat].discards)
        self.players[seat].points += KINDS[card].points
        table.say("{seat:name} gains a {card}.", seat=seat, card=card)

    def score(self, seat: int) -> tuple[int]:
        return (self.players[seat].points,)


def draw(view: Guild, seat: int | None) -> Thing:
    supply = Row(face(card, len(pile)) for card, pile in view.supply.items())
    scores = [Status(Phrase("{n} ★", n=p.points), seat=s) for s, p in enumerate(view.players)]
    if seat is None:
        return Column([supply, *scores])
    me = view.players[seat]
    purse = Phrase("Actions {a} · Coins {c}", a=view.actions, c=view.coins + me.money())
    hand = Hand(map(face, sorted(me.hand)))
    bar = Row([Text(purse, style="strong"), Button("End", move="end")])
    return Column([*scores, supply, bar, hand])


def face(card: str, count: int | None = None) -> Thing:
    kind, pick = KINDS[card], card if count is None else f"buy {card}"
    tint: Tint = "yellow" if card in MONEY else "green" if card in LAND else "blue"
    title = card.title() if count is None else f"{card.title()} ${kind.cost}"
    return Card(kind.text, title=title, icon=kind.icon, tint=tint, count=count, pick=pick)


@hookimpl
def boardgame_games() -> list[Game]:
    summary = "Buy a better deck, and then buy castles."
    return [
        Game(
            name="guild",
            title="Guild",
            summary=summary,
            players=(2, 4),
            rules=Guild,
            fixed=("dice",),
            draw=draw,
        )
    ]
