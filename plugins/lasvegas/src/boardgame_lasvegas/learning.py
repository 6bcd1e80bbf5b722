"""The game as numbers, for learning agents."""

from boardgame_lasvegas.payout import NEUTRAL
from boardgame_lasvegas.placing import PLACE
from boardgame_lasvegas.setup import Setup
from boardgame_lasvegas.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    return ["roll", *PLACE[1 : setup.casinos + 1]]


def observe(view: View, seat: int) -> list[float]:
    """Players come in seat order, starting from the observer. Money is in units of $100,000.

    - The rounds left after this one, and the observer's money.
    - For each player: own dice in hand, neutral dice in hand, notes won, whether it is their
      turn, and whether they started the round.
    - For each casino: its best `seats + 1` notes, highest first, with 0 for none; each player's
      dice on it; the neutral dice on it; and the own and the neutral dice of the roll that show it.
    """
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


def observation_bounds(setup: Setup, seats: int) -> list[tuple[float, float]]:
    dice, neutral = setup.dice_per_player, setup.neutral_dice
    best_note = max(value for value, count in setup.notes.items() if count)
    most_notes = min(setup.rounds * setup.casinos, sum(setup.notes.values()))  # V10: one a casino
    player = [dice, neutral, most_notes, 1, 1]
    casino = [best_note / 100_000] * (seats + 1) + [dice] * seats + [neutral, dice, neutral]
    highest = [setup.rounds - 1, most_notes * best_note / 100_000]
    return [(0, most) for most in [*highest, *player * seats, *casino * setup.casinos]]
