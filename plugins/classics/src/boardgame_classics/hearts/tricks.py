"""A trick: which cards may be played to it, and who takes it."""

from attrs import frozen

from boardgame_classics.hearts.cards import (
    HEARTS,
    TWO_OF_CLUBS,
    of_suit,
    points_of,
    rank_of,
    suit_of,
)

SEATS = 4
TRICKS = 13


@frozen
class Trick:
    """A finished trick. Its cards are in the order played, from the leader's."""

    leader: int
    cards: tuple[str, ...]
    taker: int


def playable(hand: list[str], trick: list[str], is_first: bool, hearts_broken: bool) -> list[str]:
    """The cards of a hand that may be played to the trick."""
    if not trick:
        return [TWO_OF_CLUBS] if is_first else leads(hand, hearts_broken)  # H5
    return of_suit(hand, suit_of(trick[0])) or discards(hand, is_first)  # H6


def discards(hand: list[str], is_first: bool) -> list[str]:
    """H7: no points fall on the first trick, unless the hand holds nothing else."""
    if is_first:
        return [card for card in hand if not points_of(card)] or hand
    return hand


def leads(hand: list[str], hearts_broken: bool) -> list[str]:
    """H9: a heart is not led until hearts are broken, unless the hand holds nothing else."""
    if hearts_broken:
        return hand
    return [card for card in hand if suit_of(card) != HEARTS] or hand


def winning_card(trick: list[str]) -> str:
    """H8: the highest card of the suit that was led."""
    best = trick[0]
    for card in trick:
        if suit_of(card) == suit_of(best) and rank_of(card) > rank_of(best):
            best = card
    return best


def taker_of(trick: list[str], players: list[int]) -> int:
    return players[trick.index(winning_card(trick))]
