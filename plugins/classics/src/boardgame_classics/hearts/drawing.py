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

WIDTH, HEIGHT = 18, 12
PLACES = [(9, 8.4), (3.4, 5.5), (9, 2.7), (14.6, 5.5)]  # the viewer's, and on round to the left
PLACE_SIZE = (3.4, 4.4)


def draw(view: View, seat: int | None) -> Thing:
    statuses = [status(view, player) for player in range(SEATS)]
    below = scores(view) if len(view.tricks) == TRICKS else hand(view)
    return Column(
        [trick_area(view, seat), Text(prompt(view, seat), style="strong"), below, *statuses]
    )


def trick_area(view: View, viewer: int | None) -> Thing:
    """Draw the trick. A finished one stays, with its taker marked, until the next lead."""
    number, cards, taker = len(view.tricks), view.trick, None
    if view.tricks and not cards:
        last = view.tricks[-1]
        number, cards, taker = number - 1, list(last.cards), last.taker
    played = dict(zip(view.players_of(number), cards, strict=True))
    spots = []
    for step, (x, y) in enumerate(PLACES):
        seat = ((viewer or 0) + step) % SEATS
        held = [playing_card(played[seat])] if seat in played else []
        name = Phrase("{seat:name} ★" if seat == taker else "{seat:name}", seat=seat)
        spots.append(
            Spot(x, y, held, shape="square", size=PLACE_SIZE, label=name, seat=seat, tint="green")
        )
    return Map(WIDTH, HEIGHT, spots, tint="green")


def hand(view: View) -> Thing:
    """Draw the hand with black and red suits alternating, so that they are easy to tell apart."""
    suits = (CLUBS, DIAMONDS, SPADES, HEARTS)
    return Hand(playing_card(card, card) for suit in suits for card in of_suit(view.hand, suit))


def playing_card(card: str, pick: str | None = None) -> Thing:
    is_red = suit_of(card) in (DIAMONDS, HEARTS)
    return Card(face(card), tint="red" if is_red else "black", key=card, pick=pick)


def prompt(view: View, seat: int | None) -> Phrase:
    """Say what the viewer must do, or else what has just happened."""
    if view.is_passing:
        return passing_prompt(view, seat)
    if ALL_POINTS in view.taken:
        return Phrase("{seat:name} shoots the moon!", seat=view.taken.index(ALL_POINTS))
    if seat is not None and view.received and len(view.hand) == TRICKS:
        giver = (seat - view.pass_to) % SEATS
        return Phrase("{seat:name} passed you {cards}", seat=giver, cards=faces(view.received))
    if view.trick:
        return following_prompt(view, seat)
    if not view.tricks:
        return Phrase("{seat:name} leads the two of clubs", seat=view.leader)
    if seat in view.waiting_for:
        return Phrase("The trick is yours: lead a card")
    return taking(view.tricks[-1].taker, points_in(list(view.tricks[-1].cards)))


def passing_prompt(view: View, seat: int | None) -> Phrase:
    if seat is None or seat not in view.waiting_for:
        return Phrase("Everyone passes three cards {direction}", direction=DIRECTIONS[view.pass_to])
    return Phrase("Pick three cards to pass to {seat:name}", seat=(seat + view.pass_to) % SEATS)


def following_prompt(view: View, seat: int | None) -> Phrase:
    led = suit_of(view.trick[0])
    if seat not in view.waiting_for:
        return Phrase("{seat:name} led {suit}", seat=view.leader, suit=SUIT_NAMES[led])
    if of_suit(view.hand, led):
        return Phrase("Follow {suit}", suit=SUIT_NAMES[led])
    return Phrase("You have no {suit}: discard", suit=SUIT_NAMES[led])


def scores(view: View) -> Thing:
    names = [Text(Phrase("{seat:name}", seat=seat), seat=seat) for seat in range(SEATS)]
    gains = [Text(f"+{points}") for points in view.last_scores]
    totals = [Text(str(total), style="strong") for total in view.totals]
    this_hand = Phrase("Hand {number}", number=view.hand_number)
    return Sheet([[this_hand, *gains], [Phrase("Total"), *totals]], header=["", *names])


def status(view: View, seat: int) -> Thing:
    """Show a seat's total, and this hand's points until they are added to it."""
    total, taken = view.totals[seat], view.taken[seat]
    points = Phrase("{points} {points:point|points}", points=total)
    if taken and len(view.tricks) < TRICKS:
        return Status(Phrase("{points} +{taken}", points=points, taken=taken), seat=seat)
    return Status(points, seat=seat)
