"""Small games that each show one side of the engine, and helpers for driving a match."""

import random
from types import SimpleNamespace

from attrs import define, field, frozen

import boardgame
from boardgame import Game, Rules, hookimpl


def plugin(name="toy", **hooks):
    """A plugin that offers the given parts, as `plugin(games=[...], dice=[...])`."""
    marked = {f"boardgame_{hook}": _offering(parts) for hook, parts in hooks.items()}
    return SimpleNamespace(__name__=name, **marked)


def _offering(parts):
    return hookimpl(lambda: parts)


def game_of(rules, **facts):
    return Game(**{"name": "toy", "title": "Toy", "players": (1, 5), "rules": rules} | facts)


def engine_of(rules, *plugins, **facts):
    return boardgame.Engine(plugins=[plugin(games=[game_of(rules, **facts)]), *plugins])


def play(match, *moves):
    for move in moves:
        match.play(match.active[0], move)
    return match


def play_out(match, seed=0, most=10_000):
    """Random moves from a generator of the test's own."""
    rng = random.Random(seed)
    while not match.over and most:
        seat, most = match.active[0], most - 1
        match.play(seat, rng.choice(match.moves(seat)))
    return match


def let_bots_play(match, most=10_000):
    while not match.over and most:
        seat, most = match.active[0], most - 1
        match.play(seat, match.think(seat))
    return match


def snapshot(match):
    """All that can be seen of a match, by anyone."""
    seats = [None, *range(len(match.names))]
    return (
        match.over,
        match.active,
        match.standings(),
        [(match.view(s), match.events(s), match.moves(s)) for s in seats],
    )


def told(match, seat=None):
    return [str(event) for event in match.events(seat)]


@frozen
class RaceSetup:
    target: int = 20


@define
class Race(Rules):
    """Roll and add, or add one for sure. The first to the target ends it."""

    target: int
    totals: list[int]

    @classmethod
    def start(cls, setup, table):
        return cls(getattr(setup, "target", 20), [0] * table.seats)

    def moves(self, seat, turns):
        return ["roll", "step"]

    def play(self, seat, move, table):
        gain = table.dice.roll(6) if move == "roll" else 1
        self.totals[seat] += gain
        table.say("{seat:name} gains {gain}.", seat=seat, gain=gain, totals=self.totals)
        if self.totals[seat] >= self.target:
            table.end()
        table.turns.advance()

    def score(self, seat):
        return (self.totals[seat],)

    def view(self, seat, turns):
        return {"totals": self.totals}

    def imagine(self, seat, dice):
        return self.copy()


@define
class Auction(Rules):
    """Everyone bids in secret, twice. Bids add to the score."""

    points: list[int]
    resolved: list = field(factory=list)

    @classmethod
    def start(cls, setup, table):
        table.turns.ask(range(table.seats))
        return cls([0] * table.seats)

    def moves(self, seat, turns):
        return ["bid 1", "bid 2", "bid 3"]

    def play(self, seat, move, table):
        raise AssertionError("an answer is not played")

    def resolve(self, answers, table):
        self.resolved.append(list(answers.items()))
        for seat, move in answers.items():
            self.points[seat] += int(move[-1])
        if len(self.resolved) == 2:
            table.end()
        else:
            table.turns.ask(range(table.seats))

    def score(self, seat):
        return (self.points[seat],)

    def view(self, seat, turns):
        return {"points": self.points, "resolved": self.resolved}

    def imagine(self, seat, dice):
        return self.copy()


@define
class Guess(Rules):
    """Each is dealt a secret card, and in turn guesses the next player's."""

    cards: list[int]
    right: list[int]

    @classmethod
    def start(cls, setup, table):
        cards = [1, 2, 3, 4, 5, 6]
        table.dice.shuffle(cards)
        for seat in range(table.seats):
            table.tell([seat], "You hold {card}.", card=cards[seat])
        return cls(cards, [0] * table.seats)

    def moves(self, seat, turns):
        return [f"guess {card}" for card in range(1, 7)]

    def play(self, seat, move, table):
        self.right[seat] = int(int(move[-1]) == self.cards[(seat + 1) % table.seats])
        if seat == table.seats - 1:
            table.end()
        table.turns.advance()

    def score(self, seat):
        return (self.right[seat],)

    def view(self, seat, turns):
        return {"card": None if seat is None else self.cards[seat]}

    def imagine(self, seat, dice):
        others = sorted(card for card in self.cards if card != self.cards[seat])
        dice.shuffle(others)
        others.insert(seat, self.cards[seat])
        return Guess(others, self.right.copy())


@define
class Puppet(Rules):
    """A move is a call on the table, such as "turns.sit_out(1)"; any is legal that is listed."""

    calls: tuple[str, ...] = ()
    seen: list = field(factory=list)

    @classmethod
    def start(cls, setup, table):
        return cls(setup.calls)

    def moves(self, seat, turns):
        return list(self.calls)

    def play(self, seat, move, table):
        exec(move, {"table": table, "turns": table.turns})

    def resolve(self, answers, table):
        self.seen.append(["resolve", sorted(answers)])

    def forfeit(self, seat, table):
        self.seen.append(["forfeit", seat, table.turns.current, list(table.turns.remaining)])

    def score(self, seat):
        return (seat // 2,)

    def view(self, seat, turns):
        return {"seen": self.seen, "current": turns.current, "starter": turns.starter}


@frozen
class PuppetSetup:
    calls: tuple[str, ...] = ()


def puppet(*calls, players=4, **facts):
    """A match of `Puppet` with those calls made. "pass" stays legal."""
    engine = engine_of(Puppet, setup=PuppetSetup, **facts)
    return play(engine.start("toy", players, setup={"calls": [*calls, "pass"]}), *calls)
