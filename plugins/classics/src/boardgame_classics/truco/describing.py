"""What a move would do, and why one is refused."""

from boardgame import Phrase
from boardgame_classics.truco.cards import PACK, called, face
from boardgame_classics.truco.rules import CALLS, RAISES, Truco
from boardgame_classics.truco.setup import side_of
from boardgame_classics.truco.tricks import Play, taker_of

CALLED = {3: Phrase("truco"), 6: Phrase("six"), 9: Phrase("nine"), 12: Phrase("twelve")}


def describe(view: Truco, seat: int, move: str) -> Phrase:
    verb, _, card = move.partition(" ")
    if verb == "accept":
        return Phrase("accept: play for {n}", n=view.bid)
    if verb == "run":
        return Phrase("run: give away {n} {n:point|points}", n=view.stake)
    if verb == "cover":
        return Phrase("cover {card}: face down, it beats nothing", card=face(card))
    if verb != "play":
        return Phrase(
            "call {call}: play for {n}", call=CALLED[RAISES[view.bid]], n=RAISES[view.bid]
        )
    if view.is_blind():
        return Phrase("turn up card {n}", n=card)
    return _describe_card(view, Play(seat, card), called(card, view.manilha))


def _describe_card(view: Truco, play: Play, card: str) -> Phrase:
    trick = [*view.tricks[-1], play]
    taker = taker_of(trick, view.manilha)
    if len(trick) == 1:
        return Phrase("lead {card}", card=card)
    if taker is None:
        return Phrase("play {card}: ties the trick", card=card)
    if taker != play.seat:
        return Phrase("play {card}: {seat:name} stays ahead", card=card, seat=taker)
    if len(trick) < view.seats:
        return Phrase("play {card}: highest so far", card=card)
    return Phrase("play {card}: wins the trick", card=card)


def refusal(view: Truco, seat: int, move: str) -> Phrase | None:
    verb, _, card = move.partition(" ")
    if move in CALLS.values():
        return _refuse_raise(view, seat)
    if move in ("accept", "run"):
        return Phrase("there is no call to answer")
    if verb not in ("play", "cover"):
        return None
    if view.bid > view.stake:
        return Phrase("accept or run first")
    if view.is_blind():
        return Phrase("this hand is blind: play a card by its place, such as 1")
    if verb == "cover" and not view.setup.covered_cards:
        return Phrase("covered cards are turned off")
    if verb == "cover" and not view.may_cover():
        return Phrase("no card is covered in the first trick")
    if (card := card.upper()) not in PACK:
        return Phrase("a card is one of 4567QJKA23 and then one of DSHC, as in 4C")
    return None if card in view.hands[seat] else Phrase("you do not hold {card}", card=face(card))


def _refuse_raise(view: Truco, seat: int) -> Phrase:
    if view.is_at_eleven(0) or view.is_at_eleven(1):
        return Phrase("nobody raises in a hand of eleven")
    if view.bid not in RAISES:
        return Phrase("twelve is the highest call")
    if view.caller is not None and side_of(view.caller) == side_of(seat):
        return Phrase("your side made the last raise")
    return Phrase("the next raise is to {n}", n=RAISES[view.bid])
