"""The game as numbers, for learning agents."""

from itertools import combinations

from boardgame_classics.hearts.cards import ALL_POINTS, PACK, SUITS
from boardgame_classics.hearts.setup import Setup
from boardgame_classics.hearts.tricks import SEATS
from boardgame_classics.hearts.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    """The 52 cards, and then with passing the 22,100 sets of three."""
    sets = combinations(PACK, 3) if setup.passing else ()
    return [f"play {card}" for card in PACK] + ["pass " + "+".join(cards) for cards in sets]


def observe(view: View, seat: int) -> list[float]:
    """Players come in seat order, from the observer. A set of cards is 52 numbers, 0 or 1."""
    numbers: list[float] = [view.is_passing, view.hearts_broken]
    numbers += [view.pass_to == steps for steps in range(SEATS)]
    gone = [card for trick in view.tricks for card in trick.cards]
    for cards in (view.hand, view.passed, view.received, gone):
        numbers += [card in cards for card in PACK]
    for step in range(SEATS):
        player = (seat + step) % SEATS
        place = (player - view.leader) % SEATS
        numbers += [card in view.trick[place : place + 1] for card in PACK]
        numbers += [suit in view.voids[player] for suit in SUITS]
        numbers += [bool(view.trick) and place == 0]
        numbers += [view.taken[player] / ALL_POINTS, view.totals[player] / view.target]
    return numbers
