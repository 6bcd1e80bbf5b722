"""The game as numbers, for learning agents."""

from boardgame_lasvegas.payout import NEUTRAL
from boardgame_lasvegas.placing import PLACE
from boardgame_lasvegas.setup import Setup
from boardgame_lasvegas.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    return ["roll", *PLACE[1 : setup.casinos + 1]]


def observe(view: View, seat: int) -> list[float]:
    """Players come in seat order, starting from the observer. Money is in units of $100,000."""
    seats = len(view.hands)
    players = [*range(seat, seats), *range(seat)]
    numbers: list[float] = [view.rounds - view.round, (view.money[seat] or 0) / 100_000]
    for player in players:
        numbers += (view.hands[player], view.neutral_hands[player], view.notes_won[player])
        numbers += (player == view.turn, player == view.starter)
    for casino, bets in enumerate(view.bets):
        notes = view.notes[casino][: len(bets)]  # no more than that can be won
        for note in notes:
            numbers.append(note / 100_000)
        numbers += [0] * (len(bets) - len(notes))
        numbers += bets[seat:seats] + bets[:seat]
        numbers += (bets[NEUTRAL], view.roll.count(casino + 1), view.neutral_roll.count(casino + 1))
    return numbers
