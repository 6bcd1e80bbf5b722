"""How checkers move. The numbers B1 to B14 are those of specs/backgammon.md.

A side is one player's checkers, counted by place: off, their own points 1 to 24, and the bar.
"""

OFF, BAR = 0, 25
HOME = 6  # the highest point of the home board
CHECKERS = 15

NAMES = ["off", *[str(point) for point in range(1, BAR)], "bar"]
PLACES = {name: place for place, name in enumerate(NAMES)}

Side = list[int]
Step = tuple[int, int]  # where a checker starts, and the die that it uses
Carry = tuple[int, int, int, int]  # whose checker was moved, its number, its start and its end


def opposite(point: int) -> int:
    """B1: the same point, as the other player counts it."""
    return BAR - point


def landing(start: int, die: int) -> int:
    return max(start - die, OFF)


def rearmost(side: Side) -> int:
    place = BAR
    while place > OFF and side[place] == 0:
        place -= 1
    return place


def pips(side: Side) -> int:
    """Return the pip count: how far the checkers have yet to go."""
    total = 0
    for place in range(1, BAR + 1):
        total += place * side[place]
    return total


def is_blocked(theirs: Side, point: int) -> bool:
    """B5: two or more opposing checkers hold a point."""
    return theirs[opposite(point)] >= 2


def is_hit(theirs: Side, place: int) -> bool:
    """B6: a lone opposing checker is hit by one that lands on it."""
    return place != OFF and theirs[opposite(place)] == 1


def can_bear_off(mine: Side, start: int, die: int) -> bool:
    """B8: with all at home, by the exact die, or by a higher one from the rearmost point."""
    last = rearmost(mine)
    return last <= HOME and (die == start or start == last)


def can_step(mine: Side, theirs: Side, start: int, die: int) -> bool:
    """Return whether a checker that stands on `start` can move by the die."""
    if mine[BAR] > 0 and start != BAR:  # B7
        return False
    if die >= start:
        return can_bear_off(mine, start, die)
    return not is_blocked(theirs, start - die)


def steps(mine: Side, theirs: Side, dice: list[int]) -> list[Step]:
    """B4: each step that one of the dice allows, whatever becomes of the others."""
    found: list[Step] = []
    faces = sorted(set(dice))
    for start in range(BAR, OFF, -1):
        if mine[start] > 0:
            for die in faces:
                if can_step(mine, theirs, start, die):
                    found.append((start, die))
    return found


def can_play(mine: Side, theirs: Side, die: int) -> bool:
    for start in range(BAR, OFF, -1):
        if mine[start] > 0 and can_step(mine, theirs, start, die):
            return True
    return False


def shift(side: Side, start: int, end: int) -> None:
    side[start] -= 1
    side[end] += 1


def leaves_a_play(mine: Side, theirs: Side, step: Step, other_die: int) -> bool:
    """Return whether the other die can be played after this step, or the step wins."""
    start, die = step
    after = mine.copy()
    shift(after, start, landing(start, die))
    return after[OFF] == CHECKERS or can_play(after, theirs, other_die)


def legal_steps(mine: Side, theirs: Side, dice: list[int]) -> list[Step]:
    """B9: both dice must be played if they can be; if only one can, the higher."""
    possible = steps(mine, theirs, dice)
    if len(dice) != 2 or dice[0] == dice[1]:
        return possible
    with_both = [s for s in possible if leaves_a_play(mine, theirs, s, sum(dice) - s[1])]
    with_higher = [s for s in possible if s[1] == max(dice)]
    return with_both or with_higher or possible


def points_lost(loser: Side) -> int:
    """B12: a game counts 1, a gammon 2 and a backgammon 3."""
    if loser[OFF] > 0:
        return 1
    return 3 if rearmost(loser) >= opposite(HOME) else 2


def spell(start: int, end: int) -> str:
    return f"move {NAMES[start]} {NAMES[end]}"


def read(move: str) -> tuple[int, int]:
    """Return where a move starts and ends."""
    _, start, end = move.split()
    return PLACES[start], PLACES[end]


def die_for(start: int, end: int, dice: list[int]) -> int:
    """B8: the die that a step uses. Of two that would bear a checker off, it is the lower."""
    return min([die for die in dice if die >= start - end])
