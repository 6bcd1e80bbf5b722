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
    """Players come in seat order, starting from the observer.

    A set of cards is 52 numbers, 0 or 1: clubs, diamonds, hearts and spades, each from two to ace.

    - Whether cards are being passed, and whether hearts are broken.
    - For 0 to 3 seats to the left: whether this hand's cards go there; 0 is no pass.
    - Four sets: the observer's hand, the cards passed, those received, and those in past tricks.
    - For each player: the set of their card in this trick; for each suit, whether they have shown
      that they lack it; whether they led this trick; their points in this hand, divided by 26;
      and their total, divided by the target.
    """
    numbers: list[float] = [view.is_passing, view.hearts_broken]
    numbers += [view.pass_to == steps for steps in range(SEATS)]
    gone = [card for trick in view.tricks for card in trick.cards]
    for cards in (view.hand, view.passed, view.received, gone):
        numbers += [card in cards for card in PACK]
    played = dict(zip(view.players_of(len(view.tricks)), view.trick, strict=True))
    for step in range(SEATS):
        player = (seat + step) % SEATS
        numbers += [card == played.get(player) for card in PACK]
        numbers += [suit in view.voids[player] for suit in SUITS]
        numbers += [bool(view.trick) and player == view.leader]
        numbers += [view.taken[player] / ALL_POINTS, view.totals[player] / view.target]
    return numbers


def observation_bounds(setup: Setup, seats: int) -> list[tuple[float, float]]:
    cards = [1] * len(PACK)
    highest_total = setup.target - 1 + ALL_POINTS  # H12: the last hand starts below the target
    player = [*cards, *[1] * len(SUITS), 1, 1, highest_total / setup.target]
    return [(0, most) for most in [1, 1, *[1] * SEATS, *cards * 4, *player * SEATS]]
