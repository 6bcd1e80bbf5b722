"""The game as numbers, for learning agents."""

from boardgame_classics.truco.cards import PACK, RANKS
from boardgame_classics.truco.rules import CALLS, Truco
from boardgame_classics.truco.setup import Setup, side_of
from boardgame_classics.truco.tricks import TRICKS


def all_moves(setup: Setup, seats: int) -> list[str]:
    """The 40 cards played and then covered, the three blind places, the calls and the answers."""
    cards = [f"{verb} {card}" for verb in ("play", "cover") for card in PACK]
    return [*cards, *(f"play {n + 1}" for n in range(TRICKS)), *CALLS.values(), "accept", "run"]


def observe(view: Truco, seat: int) -> list[float]:
    """Sides and players start from the observer's. Every number is from 0 to 1.

    A set of cards is 40 numbers: the ranks from the four to the three, each as ♦, ♠, ♥ and ♣.

    - The stake and the bid, divided by 12; and for each rank, whether it is the manilha.
    - The set of the cards that are out of play, as far as the observer knows.
    - For each side: its points, divided by the target; whether it raised last; and for each trick,
      whether it took or tied it.
    - For each player: the set of their known cards, and of their card in this trick; whether they
      have played to it; and whether they lead it.
    """
    numbers: list[float] = [view.stake / 12, view.bid / 12]
    numbers += [rank == view.manilha for rank in RANKS]
    numbers += [card in view.face_up or card in view.covered for card in PACK]
    for side in (side_of(seat), 1 - side_of(seat)):
        numbers += [view.points[side] / view.setup.target, view.caller in view.players_of(side)]
        held = [taker is None or side_of(taker) == side for taker in view.takers]
        numbers += held + [False] * (TRICKS - len(held))
    played = {play.seat: play.card for play in view.tricks[-1]} if view.tricks else {}
    for step in range(view.seats):
        player = (seat + step) % view.seats
        numbers += [card in view.hands[player] for card in PACK]
        numbers += [card == played.get(player) for card in PACK]
        numbers += [player in played, player == view.leader]
    return numbers


def observation_bounds(setup: Setup, seats: int) -> list[tuple[float, float]]:
    table, side, player = 2 + len(RANKS) + len(PACK), 2 + TRICKS, 2 * len(PACK) + 2
    return [(0, 1)] * (table + 2 * side + seats * player)
