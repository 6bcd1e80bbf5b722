"""The game in words: what has happened, what a move would do, and why one is refused."""

from boardgame import Phrase, Table
from boardgame_classics.hearts.cards import (
    ALL_POINTS,
    PACK,
    face,
    of_suit,
    points_in,
    suit_of,
)
from boardgame_classics.hearts.tricks import SEATS, playable, winning_card
from boardgame_classics.hearts.view import View

DIRECTIONS = {1: Phrase("to the left"), 2: Phrase("across"), 3: Phrase("to the right")}
SUIT_NAMES = {
    "C": Phrase("clubs"),
    "D": Phrase("diamonds"),
    "H": Phrase("hearts"),
    "S": Phrase("spades"),
}


def faces(cards: list[str]) -> str:
    return " ".join([face(card) for card in cards])


def tell_deal(table: Table, number: int, pass_to: int) -> None:
    if pass_to:
        table.say("Hand {number}: pass {direction}.", number=number, direction=DIRECTIONS[pass_to])
    else:
        table.say("Hand {number}: no passing.", number=number)


def tell_pass(table: Table, seat: int, pass_to: int, passed: list[list[str]]) -> None:
    giver = (seat - pass_to) % SEATS
    table.tell(
        seat,
        "{seat:name} passes {given} to {taker:name}, and gets {received} from {giver:name}.",
        seat=seat,
        given=faces(passed[seat]),
        taker=(seat + pass_to) % SEATS,
        received=faces(passed[giver]),
        giver=giver,
    )


def tell_card(table: Table, seat: int, card: str, is_lead: bool) -> None:
    if is_lead:
        table.say("{seat:name} leads {card}.", seat=seat, card=face(card))
    else:
        table.say("{seat:name} plays {card}.", seat=seat, card=face(card))


def tell_trick(table: Table, seat: int, points: int) -> None:
    if points:
        table.say("{seat:name} takes the trick and {n} {n:point|points}.", seat=seat, n=points)
    else:
        table.say("{seat:name} takes the trick.", seat=seat)


def tell_scores(table: Table, number: int, taken: list[int], scores: list[int]) -> None:
    if ALL_POINTS in taken:
        table.say("{seat:name} shoots the moon!", seat=taken.index(ALL_POINTS))
    each = [Phrase("{seat:name} +{points}", seat=s, points=p) for s, p in enumerate(scores)]
    table.pause("Hand {number} is scored: {scores}.", number=number, scores=each)


def reaching(totals: list[int], target: int) -> Phrase:
    """Say why the game has ended."""
    seats = [seat for seat in range(SEATS) if totals[seat] >= target]
    return Phrase(
        "{seats:name} {seats:has|have} reached {n} {n:point|points}. The lowest score wins.",
        seats=seats,
        n=target,
    )


def describe(view: View, seat: int, move: str) -> Phrase:
    cards = move.split(" ")[1].split("+")
    if view.is_passing:
        taker = (seat + view.pass_to) % SEATS
        return Phrase("pass {cards} to {seat:name}", cards=faces(cards), seat=taker)
    card, trick = face(cards[0]), view.trick + cards
    if not view.trick:
        return Phrase("lead {card}", card=card)
    if suit_of(cards[0]) != suit_of(trick[0]):
        return Phrase("discard {card}", card=card)
    if winning_card(trick) != cards[0]:
        return Phrase("play {card}: stays under {best}", card=card, best=face(winning_card(trick)))
    if len(trick) < SEATS:
        return Phrase("play {card}: highest so far", card=card)
    points = points_in(trick)
    if not points:
        return Phrase("play {card}: takes the trick", card=card)
    return Phrase("play {card}: takes {points} {points:point|points}", card=card, points=points)


def refusal(view: View, seat: int, move: str) -> Phrase | None:
    verb, _, rest = move.partition(" ")
    cards = rest.upper().replace("+", " ").split()
    if verb not in ("pass", "play"):
        return None
    if view.is_passing and verb == "play":
        return Phrase("pass three cards first")
    if not view.is_passing and verb == "pass":
        return Phrase("no cards are passed now; play one")
    for card in cards:
        if card not in PACK:
            return Phrase("a card is one of 23456789TJQKA and then one of CDHS, as in TH")
        if card not in view.hand:
            return Phrase("you do not hold {card}", card=face(card))
    if view.is_passing and len(set(cards)) > 3:
        return Phrase("only three cards are passed; put one back first")
    if view.is_passing:
        return None if len(set(cards)) == len(cards) == 3 else Phrase("pass three different cards")
    return _broken_rule(view, cards[0]) if len(cards) == 1 else Phrase("play one card")


def _broken_rule(view: View, card: str) -> Phrase | None:
    if card in playable(view.hand, view.trick, not view.tricks, view.hearts_broken):
        return None
    if not view.trick and not view.tricks:
        return Phrase("the two of clubs leads the first trick")
    if not view.trick:
        return Phrase("hearts are not broken yet")
    if of_suit(view.hand, suit_of(view.trick[0])):
        return Phrase("you must follow {suit}", suit=SUIT_NAMES[suit_of(view.trick[0])])
    return Phrase("no points may fall on the first trick")
