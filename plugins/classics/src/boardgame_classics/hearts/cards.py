"""The pack. A card is its rank and then its suit, as "QS" or "TH"."""

RANKS = "23456789TJQKA"
CLUBS, DIAMONDS, HEARTS, SPADES = "C", "D", "H", "S"
SUITS = CLUBS + DIAMONDS + HEARTS + SPADES
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)

TWO_OF_CLUBS = "2C"
QUEEN_OF_SPADES = "QS"
ALL_POINTS = 26

_PLACE = {card: place for place, card in enumerate(PACK)}
_RANK = {card: RANKS.index(card[0]) + 2 for card in PACK}
_SIGNS = {CLUBS: "♣", DIAMONDS: "♦", HEARTS: "♥", SPADES: "♠"}


def suit_of(card: str) -> str:
    return card[1]


def rank_of(card: str) -> int:
    """Return the rank as a number, from 2 up to 14 for an ace."""
    return _RANK[card]


def of_suit(cards: list[str], suit: str) -> list[str]:
    return [card for card in cards if card[1] == suit]


def in_order(cards: list[str]) -> list[str]:
    """Sort cards into clubs, diamonds, hearts and spades, each from the two to the ace."""
    return sorted(cards, key=_PLACE.__getitem__)


def points_of(card: str) -> int:
    """H10: a heart is 1 point, and the queen of spades 13."""
    if card == QUEEN_OF_SPADES:
        return 13
    return 1 if suit_of(card) == HEARTS else 0


def points_in(cards: list[str]) -> int:
    points = 0
    for card in cards:
        points += points_of(card)
    return points


def face(card: str) -> str:
    """Return the card as it is printed, such as "10♥"."""
    return card[0].replace("T", "10") + _SIGNS[suit_of(card)]
