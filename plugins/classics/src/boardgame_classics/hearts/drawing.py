"""The table: the trick laid out by seat round the viewer, a prompt, and the viewer's hand."""

from boardgame import Phrase
from boardgame.scene import (
    Card,
    Column,
    Hand,
    Map,
    Prompt,
    Row,
    Sheet,
    Spot,
    Status,
    Text,
    Thing,
    Tint,
)
from boardgame_classics.hearts.cards import (
    ALL_POINTS,
    CLUBS,
    DIAMONDS,
    HEARTS,
    SPADES,
    face,
    of_suit,
    suit_of,
)
from boardgame_classics.hearts.telling import DIRECTIONS, SUIT_NAMES, faces
from boardgame_classics.hearts.tricks import SEATS, TRICKS
from boardgame_classics.hearts.view import View

WIDTH, HEIGHT = 18, 12
PLACES = [(9, 8.4), (3.4, 5.5), (9, 2.7), (14.6, 5.5)]  # the viewer's, and on round to the left
PLACE_SIZE = (3.4, 4.4)


def draw(view: View, seat: int | None) -> Thing:
    things = [trick_area(view, seat), recently(view, seat)]
    things.append(scores(view) if len(view.tricks) == TRICKS else hand(view))
    if seat is not None and seat in view.waiting_for:
        things.append(Prompt(prompt(view, seat)))
    return Column([*things, *(status(view, player) for player in range(SEATS))])


def trick_area(view: View, viewer: int | None) -> Thing:
    """Draw the trick. A finished one stays, with its winning card marked, until the next lead."""
    number, cards, taker = len(view.tricks), view.trick, None
    if view.tricks and not cards:
        last = view.tricks[-1]
        number, cards, taker = number - 1, list(last.cards), last.taker
    played = dict(zip(view.players_of(number), cards, strict=True))
    spots = []
    for step, (x, y) in enumerate(PLACES):
        seat = ((viewer or 0) + step) % SEATS
        held = [playing_card(played[seat], marked=seat == taker)] if seat in played else []
        name = Phrase("{seat:name}", seat=seat)
        spots.append(
            Spot(x, y, held, shape="square", size=PLACE_SIZE, label=name, seat=seat, tint="green")
        )
    return Map(WIDTH, HEIGHT, spots, tint="green")


def recently(view: View, seat: int | None) -> Thing:
    """Draw one line: the last trick, or before there is one, the pass."""
    if ALL_POINTS in view.taken and len(view.tricks) == TRICKS:
        moon = Phrase("{seat:name} shoots the moon!", seat=view.taken.index(ALL_POINTS))
        return Text(moon, style="strong")
    if view.tricks:
        last, players = view.tricks[-1], view.players_of(len(view.tricks) - 1)
        cards = [
            Card(face(card), tint=ink(card), small=True, seat=player, marked=player == last.taker)
            for player, card in zip(players, last.cards, strict=True)
        ]
        return Row([Text(Phrase("Last trick"), style="faint"), *cards])
    if seat is not None and view.received:
        giver = (seat - view.pass_to) % SEATS
        return Text(
            Phrase("{seat:name} passed you {cards}", seat=giver, cards=faces(view.received))
        )
    if not view.pass_to:
        return Text(Phrase("Nobody passes in this hand"))
    return Text(
        Phrase("Everyone passes three cards {direction}", direction=DIRECTIONS[view.pass_to])
    )


def hand(view: View) -> Thing:
    """Draw the hand in suits of alternating colours. New cards are marked until one is played."""
    cards = [
        card for suit in (CLUBS, DIAMONDS, SPADES, HEARTS) for card in of_suit(view.hand, suit)
    ]
    new = view.received if len(cards) == TRICKS else []
    return Hand(playing_card(card, pick=card, marked=card in new) for card in cards)


def playing_card(card: str, *, pick: str | None = None, marked: bool) -> Thing:
    return Card(face(card), tint=ink(card), key=card, pick=pick, marked=marked)


def ink(card: str) -> Tint:
    return "red" if suit_of(card) in (DIAMONDS, HEARTS) else "black"


def prompt(view: View, seat: int) -> Phrase:
    if view.is_passing:
        return Phrase("Pick three cards to pass to {seat:name}", seat=(seat + view.pass_to) % SEATS)
    if not view.trick:
        return Phrase("The trick is yours: lead a card" if view.tricks else "Lead the two of clubs")
    led = suit_of(view.trick[0])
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
