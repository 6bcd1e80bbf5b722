"""The table: the vira, the trick round the viewer, the viewer's cards and their calls."""

from boardgame import Phrase
from boardgame.scene import (
    Button,
    Card,
    Column,
    Hand,
    Map,
    Piece,
    Prompt,
    Row,
    Spot,
    Status,
    Text,
    Thing,
    Tint,
)
from boardgame_classics.truco.cards import SUITS, face, low_to_high
from boardgame_classics.truco.rules import RAISES, Truco
from boardgame_classics.truco.setup import side_of
from boardgame_classics.truco.telling import SHOUTS, scoring
from boardgame_classics.truco.tricks import TRICKS

WIDTH, HEIGHT = 22, 12
PLACES: dict[int, list[tuple[float, float]]] = {  # the viewer's, and on round to the right
    2: [(11, 8.4), (11, 2.7)],
    4: [(13, 8.4), (18.6, 5.5), (13, 2.7), (7.6, 5.5)],
}
VIRA = (2.6, 2.7)
CARD_SIZE = (3.4, 4.4)


def draw(view: Truco, seat: int | None) -> Thing:
    things = [felt(view, seat), Row([Text(headline(view), style="strong"), manilhas(view)])]
    if seat is not None:
        things += partners_cards(view, seat)
        things.append(hand(view, seat))
        if seat == asked(view):
            things += [Prompt(prompt(view)), Row(buttons(view, seat))]
        else:
            things.append(Row([]))  # it keeps the buttons' room, so that the table holds still
    return Column([*things, *(status(view, player) for player in range(view.seats))])


def asked(view: Truco) -> int | None:
    """Return the seat that must play or answer."""
    if view.is_decided():
        return None
    if not view.tricks:
        return view.first_at_eleven()
    player = (view.leader + len(view.tricks[-1])) % view.seats
    return view.after(player) if view.bid > view.stake and view.caller == player else player


def felt(view: Truco, viewer: int | None) -> Thing:
    """Draw the trick. A finished one stays, with its winning card marked, until the next lead."""
    tricks = [trick for trick in view.tricks if trick]
    played = {play.seat: play.card for play in tricks[-1]} if tricks else {}
    taker = view.takers[-1] if tricks and len(tricks) == len(view.takers) else None
    spots = [place(*VIRA, [playing_card(view.vira())], Phrase("Vira"))]
    for step, (x, y) in enumerate(PLACES[view.seats]):
        seat = ((viewer or 0) + step) % view.seats
        cards = [playing_card(played[seat], marked=seat == taker)] if seat in played else []
        spots.append(place(x, y, cards, Phrase("{seat:name}", seat=seat), seat))
    return Map(WIDTH, HEIGHT, spots + markers(view), tint="green")


def place(x: float, y: float, cards: list[Thing], label: Phrase, seat: int | None = None) -> Thing:
    return Spot(x, y, cards, shape="square", size=CARD_SIZE, label=label, seat=seat, tint="green")


def markers(view: Truco) -> list[Thing]:
    """Draw a place for each trick, which gets a counter in its taker's colour."""
    counters = [
        Piece("=", tint="grey") if taker is None else Piece(str(number), seat=taker)
        for number, taker in enumerate(view.takers, 1)
    ]
    return [
        Spot(1.4 + 1.9 * n, 10.4, counters[n : n + 1], size=1.6, tint="green")
        for n in range(TRICKS)
    ]


def playing_card(
    card: str | None, move: str | None = None, small: bool = False, marked: bool = False
) -> Thing:
    if card is None:
        return Card(None, move=move, small=small, marked=marked)
    tint: Tint = "red" if card[1] in "DH" else "black"
    return Card(face(card), tint=tint, key=card, move=move, small=small, marked=marked)


def headline(view: Truco) -> Phrase:
    winners = view.winners()
    if winners is not None:
        return scoring(view.players_of(winners), view.stake)
    if view.is_decided():
        return Phrase("Nobody scores")
    if view.is_iron_hand():
        return Phrase("Iron hand")
    if view.bid == view.stake:
        return Phrase("Worth {n}", n=view.stake)
    if view.caller is None:
        return Phrase("Hand of eleven")
    return Phrase("{seat:name}: {shout}", seat=view.caller, shout=SHOUTS[view.bid])


def manilhas(view: Truco) -> Thing:
    faces = " > ".join(face(view.manilha + suit) for suit in reversed(SUITS))
    return Text(Phrase("Manilhas: {cards}", cards=faces), style="faint")


def partners_cards(view: Truco, seat: int) -> list[Thing]:
    """Draw what the viewer was shown of their partner's cards, in a hand of eleven."""
    partner = (seat + 2) % view.seats
    known = [playing_card(card, small=True) for card in view.hands[partner] if card]
    name = Text(Phrase("{seat:name}", seat=partner), seat=partner)
    return [Row([name, *known])] if known and partner != seat else []


def hand(view: Truco, seat: int) -> Thing:
    if None in view.hands[seat]:
        return Hand(playing_card(None, f"play {n + 1}") for n in range(len(view.hands[seat])))
    cards = low_to_high(view.hands[seat], view.manilha)
    return Hand(playing_card(card, f"play {card}") for card in cards)


def prompt(view: Truco) -> Phrase:
    if view.bid == view.stake:
        return Phrase("Pick a card blind" if view.is_blind() else "Play a card")
    if view.caller is None:
        return Phrase("Play for 3, or run and give 1?")
    return Phrase("{shout} Do you accept?", shout=SHOUTS[view.bid])


def buttons(view: Truco, seat: int) -> list[Thing]:
    calls: list[Thing] = [Button(SHOUTS[RAISES[view.bid]], move=m) for m in view.raises(seat)]
    if view.bid > view.stake:
        return [Button("Accept", move="accept"), Button("Run", move="run"), *calls]
    cards = low_to_high(view.hands[seat], view.manilha) if view.may_cover() else []
    covers = [Button(Phrase("Cover {card}", card=face(c)), move=f"cover {c}") for c in cards]
    return [*calls, *covers]


def status(view: Truco, seat: int) -> Thing:
    points = view.points[side_of(seat)]
    return Status(Phrase("{points} {points:point|points}", points=points), seat=seat)
