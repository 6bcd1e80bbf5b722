"""The table: the trick laid out by seat round the viewer, a prompt, and the viewer's hand."""

from boardgame import Phrase
from boardgame.scene import Card, Column, Hand, Map, Sheet, Spot, Status, Text, Thing
from boardgame_classics.hearts.cards import (
    ALL_POINTS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    face,
    of_suit,
    points_in,
    suit_of,
)
from boardgame_classics.hearts.telling import DIRECTIONS, SUIT_NAMES, faces, taking
from boardgame_classics.hearts.tricks import SEATS, TRICKS
from boardgame_classics.hearts.view import View

WIDTH, HEIGHT = 16, 9
PLACES = [(8, 6.75), (3, 4.5), (8, 2.25), (13, 4.5)]  # the viewer's, and on round to the left
PLACE_SIZE = (4, 4)


def draw(view: View, seat: int | None) -> Thing:
    statuses = [status(view, player) for player in range(SEATS)]
    if len(view.tricks) == TRICKS:
        return Column([baize(view, seat), Text(outcome(view), style="strong"), scores(view)])
    prompt_line = Text(prompt(view, seat), style="strong")
    return Column([baize(view, seat), prompt_line, hand(view), *statuses])


def baize(view: View, viewer: int | None) -> Thing:
    """The trick in play. The last one stays until the next card is led."""
    leader, cards = view.leader, view.trick
    if view.tricks and not cards:
        leader, cards = view.tricks[-1].leader, list(view.tricks[-1].cards)
    played = {(leader + place) % SEATS: card for place, card in enumerate(cards)}
    spots = []
    for step, (x, y) in enumerate(PLACES):
        seat = ((viewer or 0) + step) % SEATS
        held = [playing_card(played[seat])] if seat in played else []
        name = Phrase("{seat:name}", seat=seat)
        spots.append(Spot(x, y, held, shape="square", size=PLACE_SIZE, label=name, seat=seat))
    return Map(WIDTH, HEIGHT, spots, tint="green")


def hand(view: View) -> Thing:
    """Black and red suits take turns, so that they are easy to tell apart."""
    suits = (CLUBS, DIAMONDS, SPADES, HEARTS)
    return Hand(playing_card(card, card) for suit in suits for card in of_suit(view.hand, suit))


def playing_card(card: str, pick: str | None = None) -> Thing:
    is_red = suit_of(card) in (DIAMONDS, HEARTS)
    return Card(face(card), tint="red" if is_red else "black", key=card, pick=pick)


def prompt(view: View, seat: int | None) -> Phrase:
    """What has just happened, or what the viewer must do."""
    if view.is_passing:
        direction = DIRECTIONS[view.pass_to]
        if seat is None or seat not in view.waiting_for:
            return Phrase("Everyone passes three cards {direction}", direction=direction)
        taker = (seat + view.pass_to) % SEATS
        return Phrase("Pick three cards to pass to {seat:name}", seat=taker)
    if seat is not None and view.received and len(view.hand) == TRICKS:
        giver = (seat - view.pass_to) % SEATS
        return Phrase("{seat:name} passed you {cards}", seat=giver, cards=faces(view.received))
    if view.trick:
        suit = SUIT_NAMES[suit_of(view.trick[0])]
        return Phrase("{seat:name} led {suit}", seat=view.leader, suit=suit)
    if view.tricks:
        return taking(view.tricks[-1].taker, points_in(list(view.tricks[-1].cards)))
    return Phrase("{seat:name} leads the two of clubs", seat=view.leader)


def outcome(view: View) -> Phrase:
    if ALL_POINTS in view.taken:
        return Phrase("{seat:name} shoots the moon!", seat=view.taken.index(ALL_POINTS))
    return taking(view.tricks[-1].taker, points_in(list(view.tricks[-1].cards)))


def scores(view: View) -> Thing:
    names = [Text(Phrase("{seat:name}", seat=seat), seat=seat) for seat in range(SEATS)]
    gains = [Text(f"+{points}") for points in view.last_scores]
    totals = [Text(str(total), style="strong") for total in view.totals]
    this_hand = Phrase("Hand {number}", number=view.hand_number)
    return Sheet([[this_hand, *gains], [Phrase("Total"), *totals]], header=["", *names])


def status(view: View, seat: int) -> Thing:
    total, taken = view.totals[seat], view.taken[seat]
    points = Phrase("{points} {points:point|points}", points=total)
    if taken:
        return Status(Phrase("{points} +{taken}", points=points, taken=taken), seat=seat)
    return Status(points, seat=seat)
