"""The game as numbers, for learning agents."""

from boardgame_lasvegas.rules import PLACE
from boardgame_lasvegas.setup import Setup
from boardgame_lasvegas.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    return ["roll", *PLACE[1 : setup.casinos + 1]]


def observe(view: View, seat: int) -> list[float]:
    """Players come in seat order, starting from the observer. Money is in units of $100,000."""
    seats = len(view.hands)
    players = [(seat + step) % seats for step in range(seats)]
    numbers: list[float] = [view.rounds - view.round, (view.money[seat] or 0) / 100_000]
    for player in players:
        numbers += [view.hands[player], view.neutral_hands[player], view.notes_won[player]]
        numbers += [player == view.turn, player == view.starter]
    for face, (notes, bets) in enumerate(zip(view.notes, view.bets, strict=True), 1):
        numbers += [note / 100_000 for note in (notes + [0] * len(bets))[: len(bets)]]
        numbers += [bets[player] for player in [*players, seats]]
        numbers += [view.roll.count(face), view.neutral_roll.count(face)]
    return numbers
