"""The game as numbers, for learning agents."""

from itertools import combinations_with_replacement

from boardgame_classics.yacht.boxes import BOXES, DICE, FACES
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
    """Players come in seat order, starting from the observer. Totals are in hundreds."""
    numbers: list[float] = [view.rolls_left]
    numbers += [view.dice.count(face) if view.has_rolled else 0 for face in FACES]
    for step in range(len(view.sheets)):
        player = (seat + step) % len(view.sheets)
        sheet = view.sheets[player]
        numbers += [player == view.turn, sum(sheet.values()) / 100]
        numbers += [box in sheet for box in BOXES]
    return numbers
