"""A sound game that uses little of the API, and one bug planted in it for each promise."""

import copy
import random
import time

from attrs import define, evolve, field, frozen

from boardgame import Game, Phrase, Rules
from boardgame.scene import Grid, Square, Text


class Sound:
    """Each seat adds a card to a pot, and draws. It inherits nothing, and its views are dicts."""

    def __init__(self, deck, seats):
        self.hands = [[deck.pop(), deck.pop()] for _ in range(seats)]
        self.deck, self.pot, self.taken = deck, 0, [0] * seats

    @classmethod
    def start(cls, setup, table):
        deck = list(range(1, 19))
        table.dice.shuffle(deck)
        return cls(deck, table.seats)

    def moves(self, seat, turns):
        return [f"add {card}" for card in self.hands[seat]] + ["take"] * bool(self.pot)

    def play(self, seat, move, table):
        if move == "take":
            self.taken[seat] += self.pot
            self.pot = 0
        else:
            card = int(move.split()[1])
            self.hands[seat].remove(card)
            self.hands[seat].append(self.deck.pop())
            self.pot += card
            table.say("{seat:name} adds {card}.", seat=seat, card=card)
        table.turns.advance() if self.deck else table.end()

    def score(self, seat):
        return (self.taken[seat],)

    def view(self, seat, turns):
        mine = {} if seat is None else {"hand": self.hands[seat], "mine": self.taken[seat]}
        return {"me": seat, "pot": self.pot, "taken": self.taken, "deck": len(self.deck), **mine}

    def imagine(self, seat, dice):
        other = copy.deepcopy(self)
        piles = [other.deck, *(hand for n, hand in enumerate(other.hands) if n != seat)]
        unseen = sorted(card for pile in piles for card in pile)
        dice.shuffle(unseen)
        for pile in piles:
            pile[:] = [unseen.pop() for _ in pile]
        return other


def game(rules=Sound, **facts):
    return Game(**{"name": "pot", "title": "Pot", "players": (2, 3), "rules": rules, **facts})


class Stuck(Sound):
    def moves(self, seat, turns):  # here
        return [] if any(self.taken) else super().moves(seat, turns)


class Crashes(Sound):
    def play(self, seat, move, table):
        if move == "take" and self.taken[seat]:
            raise KeyError("again")  # here
        super().play(seat, move, table)


class FailsToStart(Sound):
    @classmethod
    def start(cls, setup, table):
        1 / (3 - table.seats)  # here
        return super().start(setup, table)


class FailsOnForfeit(Sound):
    def forfeit(self, seat, table):
        self.taken[seat + 1] += self.pot  # here


class Endless(Sound):
    def play(self, seat, move, table):  # here
        table.turns.advance()


class Hangs(Sound):
    def play(self, seat, move, table):
        while move == "take": pass  # here  # noqa: E701  # fmt: skip
        super().play(seat, move, table)


class GlobalRandom(Sound):
    def play(self, seat, move, table):
        if move == "take":
            random.shuffle(self.deck)  # here
        super().play(seat, move, table)


class Clock(Sound):
    def play(self, seat, move, table):
        self.pot += int(time.time()) % 2  # here
        super().play(seat, move, table)


class OwnGenerator(Sound):
    @classmethod
    def start(cls, setup, table):  # here
        return cls(random.Random().sample(range(1, 19), 18), table.seats)


class SetOrder(Sound):
    def moves(self, seat, turns):  # here
        return list(set(super().moves(seat, turns)))


class ClassState(Sound):
    history = []  # noqa: RUF012

    @classmethod
    def start(cls, setup, table):  # here
        return super().start(setup, table)

    def play(self, seat, move, table):
        self.history.append(move)
        super().play(seat, move, table)

    def view(self, seat, turns):
        return {**super().view(seat, turns), "played": len(self.history)}

    imagine = None


class MovesSort(Sound):
    def moves(self, seat, turns):
        self.hands[seat].sort()  # here
        return super().moves(seat, turns)


class MovesPassTheTurn(Sound):
    def moves(self, seat, turns):
        turns.reverse()  # here
        return super().moves(seat, turns)


class ViewCounts(Sound):
    def view(self, seat, turns):
        self.looks = getattr(self, "looks", 0) + 1  # here
        return super().view(seat, turns)


class ScoreSettles(Sound):
    def score(self, seat):
        self.taken[seat] += self.pot  # here
        return super().score(seat)


class NoSpectator(Sound):
    def view(self, seat, turns):
        return {"hand": self.hands[seat]}  # here


class ScoreIsANumber(Sound):
    def score(self, seat):  # here
        return self.taken[seat]


class MoveIsANumber(Sound):
    def moves(self, seat, turns):  # here
        return self.hands[seat]


class ShallowCopy(Sound):
    def copy(self):  # here
        return copy.copy(self)


class ForgetfulCopy(Sound):
    def copy(self):  # here
        other = copy.deepcopy(self)
        other.pot = 0
        return other


@frozen
class Box:
    moves: list


class SharesAFrozenBox(Sound):
    def __init__(self, deck, seats):
        super().__init__(deck, seats)
        self.box = Box([])

    def play(self, seat, move, table):
        self.box.moves.append(move)
        super().play(seat, move, table)

    def copy(self):  # here
        return copy.deepcopy(self, {id(self.box): self.box})


class KeepsTheDice(Sound):
    @classmethod
    def start(cls, setup, table):  # here
        state = super().start(setup, table)
        state.dice = table.dice
        return state


class ImagineShares(Sound):
    def imagine(self, seat, dice):  # here
        other = super().imagine(seat, dice)
        other.taken = self.taken
        return other


class ImaginesOwnHand(Sound):
    def imagine(self, seat, dice):  # here
        return super().imagine(None, dice)


class ImaginesWithGlobalRandom(Sound):
    def imagine(self, seat, dice):  # here
        return super().imagine(seat, random)


class ViewHoldsASet(Sound):
    def view(self, seat, turns):  # here
        return {"taken": set(self.taken)}


class UnknownField(Sound):
    def play(self, seat, move, table):
        table.say("{seat:name} plays {card}.", seat=seat)  # here
        super().play(seat, move, table)


class NameOfNoSeat(Sound):
    def play(self, seat, move, table):
        table.tell(seat, "{seat:name} plays.", seat=move)  # here
        super().play(seat, move, table)


@frozen
class Doubled:
    """A record holds the converted value, which is converted again when it is loaded."""

    ante: int = field(default=1, converter=lambda ante: 2 * ante)


class Antes(Sound):
    @classmethod
    def start(cls, setup, table):  # here
        state = super().start(setup, table)
        state.pot = setup.ante
        return state


class LosesCards(Sound):
    def check_invariants(self):
        assert len(self.deck) + 2 * len(self.hands) > 15, "cards are lost"  # here


def off_the_board(view, seat):
    return Grid(19, 1, [Square(view["pot"], 0)])  # here


def scribbles(view, seat):  # here
    view["taken"].append(0)
    return Text("")


def needs_a_hand(view, seat):
    return Text(str(view["hand"]))  # here


def bad_phrase(view, seat):  # here
    return Text(Phrase("The pot is {pot}."))


def trusts_the_move(view, seat, move):
    return f"{int(move.split()[1])} is not in your hand"  # here


def no_words(view, seat, move):  # here
    return 7


def no_estimate(state, seat):  # here
    return None


def too_few_moves(setup, seats):  # here
    return [f"add {card}" for card in range(1, 19)]


def uneven(view, seat):  # here
    return [0] * view["deck"]


class Peeks(Sound):
    def imagine(self, seat, dice):
        other = copy.deepcopy(self)
        dice.shuffle(other.deck)
        return other


class PeeksAtTheNext(Sound):
    def imagine(self, seat, dice):
        other = copy.deepcopy(self)
        known = (seat, (seat + 1) % len(self.hands))
        piles = [other.deck, *(hand for n, hand in enumerate(other.hands) if n not in known)]
        unseen = sorted(card for pile in piles for card in pile)
        dice.shuffle(unseen)
        for pile in piles:
            pile[:] = [unseen.pop() for _ in pile]
        return other


class ForeseesTheDeck(Sound):
    def imagine(self, seat, dice):
        return copy.deepcopy(self)


@define
class Throws(Rules):
    """Rock, paper, scissors, where whoever throws alone is out. Every move answers an ask."""

    lasted: tuple

    @classmethod
    def start(cls, setup, table):
        table.turns.ask(table.turns.remaining)
        return cls((0,) * table.seats)

    def moves(self, seat, turns):
        return ("rock", "paper", "scissors")

    def resolve(self, answers, table):
        thrown = list(answers.values())
        for seat in [seat for seat in answers if thrown.count(answers[seat]) == 1][:1]:
            table.turns.eliminate(seat)
        left = table.turns.remaining
        self.lasted = tuple(n + (seat in left) for seat, n in enumerate(self.lasted))
        table.turns.ask(left) if len(left) > 1 else table.end()

    def score(self, seat):
        return (self.lasted[seat],)

    def view(self, seat, turns):
        return {"lasted": self.lasted, "waiting": turns.active}

    def imagine(self, seat, dice):
        return evolve(self)


class ThrowsWithoutPaper(Throws):
    def resolve(self, answers, table):
        [{"rock": 0, "scissors": 1}[move] for move in answers.values()]  # here
        super().resolve(answers, table)
