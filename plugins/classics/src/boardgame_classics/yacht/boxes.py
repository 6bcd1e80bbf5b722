"""The twelve boxes, and what five dice score in each."""

from boardgame_classics.yacht.setup import Setup

DICE = 5
FACES = (1, 2, 3, 4, 5, 6)
NUMBERS = ("ones", "twos", "threes", "fours", "fives", "sixes")
BOXES = (*NUMBERS, "fullhouse", "fourkind", "little", "big", "choice", "yacht")


def points_for(box: str, dice: list[int], setup: Setup) -> int:
    if box == "fullhouse":
        return sum(dice) if is_full_house(dice) else 0
    if box == "fourkind":
        return four_of_a_kind(dice)
    if box == "little":
        return setup.straight_points if is_straight(dice, 1) else 0
    if box == "big":
        return setup.straight_points if is_straight(dice, 2) else 0
    if box == "choice":  # Y9
        return sum(dice)
    if box == "yacht":
        return setup.yacht_points if is_yacht(dice) else 0
    return sum_of_face(dice, NUMBERS.index(box) + 1)


def sum_of_face(dice: list[int], face: int) -> int:
    """Y5: the dice that show the box's number."""
    return face * dice.count(face)


def is_full_house(dice: list[int]) -> bool:
    """Y6: three of one number and two of another."""
    return sorted([dice.count(face) for face in set(dice)]) == [2, 3]


def four_of_a_kind(dice: list[int]) -> int:
    """Y7: the sum of four dice that are alike. The fifth never counts."""
    for face in FACES:
        if dice.count(face) >= 4:
            return 4 * face
    return 0


def is_straight(dice: list[int], lowest: int) -> bool:
    """Y8: five numbers in a row."""
    return sorted(dice) == list(range(lowest, lowest + DICE))


def is_yacht(dice: list[int]) -> bool:
    """Y10: all five alike."""
    return dice.count(dice[0]) == DICE
