"""The game as numbers, for learning agents."""

from itertools import combinations_with_replacement

from boardgame_classics.yacht.boxes import BOXES, DICE, FACES, points_for
from boardgame_classics.yacht.setup import Setup
from boardgame_classics.yacht.view import View


def all_moves(setup: Setup, seats: int) -> list[str]:
    keeps = [
        "keep " + "+".join(map(str, kept))
        for count in range(1, DICE)
        for kept in combinations_with_replacement(FACES, count)
    ]
    return ["roll", *keeps, *(f"score {box}" for box in BOXES)]


def observe(view: View, seat: int) -> list[float]:
    """Players come in seat order, starting from the observer.

    - The rolls left in this turn.
    - For each face from 1 to 6: the dice that show it; none before the turn's first roll.
    - For each player: whether it is their turn; their total, in hundreds; and whether each box is
      filled: ones to sixes, full house, four of a kind, little and big straight, choice, yacht.
    """
    numbers: list[float] = [view.rolls_left]
    numbers += [view.dice.count(face) if view.has_rolled else 0 for face in FACES]
    for step in range(len(view.sheets)):
        player = (seat + step) % len(view.sheets)
        sheet = view.sheets[player]
        numbers += [player == view.turn, sum(sheet.values()) / 100]
        numbers += [box in sheet for box in BOXES]
    return numbers


def observation_bounds(setup: Setup, seats: int) -> list[tuple[float, float]]:
    rolls = [list(dice) for dice in combinations_with_replacement(FACES, DICE)]
    best_total = sum(max(points_for(box, dice, setup) for dice in rolls) for box in BOXES)
    player = [1, best_total / 100, *[1] * len(BOXES)]
    return [(0, most) for most in [setup.rolls, *[DICE] * len(FACES), *player * seats]]
