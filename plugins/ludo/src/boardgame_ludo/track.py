"""The board's geometry, worked out once for each setup. The rules and the drawing both read it.

A piece's *step* counts from its own start square (L2). A *square* is a place on the shared ring.
"""

from functools import lru_cache

from attrs import frozen

from boardgame_ludo.setup import Setup

BASE = -1
Cell = tuple[int, int]  # column, row


@frozen
class Track:
    """Tables by step have one more entry at the end, so that `BASE` can index them."""

    arms: tuple[int, ...]  # by seat
    ring: int  # how many squares
    stretch: int  # the first step of the home stretch
    home: int
    safe: frozenset[int]
    squares: tuple[tuple[int | None, ...], ...]  # by seat and step; None where it is safe
    steps: tuple[tuple[int, ...], ...]  # by seat and square; past home if it never gets there
    targets: tuple[tuple[int | None, ...], ...]  # by roll and step; None if it cannot move
    usable: tuple[frozenset[int], ...]  # by step: the rolls that have a target
    crossing: tuple[tuple[tuple[frozenset[int], ...], ...], ...]  # by seat, roll and square
    routes: tuple[tuple[Cell, ...], ...]  # by arm and step: where it is drawn


@lru_cache(maxsize=64)
def lay_track(setup: Setup, seats: int) -> Track:
    arm = setup.arm_length
    quarter = 2 * arm + 1
    arms = (0, 2) if seats == 2 else tuple(range(seats))  # L1
    ring, stretch, home = 4 * quarter, 8 * arm + 3, 9 * arm + 2  # L2
    safe = frozenset(k * quarter + away for k in range(4) for away in setup.safe_squares)  # L19
    steps = [*range(home + 1), BASE]

    def square(start: int, step: int) -> int | None:
        reached = (start + step) % ring
        return reached if 0 <= step < stretch and reached not in safe else None

    def target(step: int, roll: int) -> int | None:
        if step == BASE:
            return 0 if roll in setup.enter_on else None  # L5
        if step + roll <= home:
            return step + roll
        if step == home or setup.finish == "exact":
            return None
        return max(stretch, home - (step + roll - home))  # L15

    squares = tuple(tuple(square(k * quarter, step) for step in steps) for k in arms)
    targets = tuple(tuple(target(step, roll) for step in steps) for roll in range(7))
    usable = [frozenset(r for r in range(1, 7) if targets[r][step] is not None) for step in steps]
    return Track(
        arms,
        ring,
        stretch,
        home,
        safe,
        squares,
        tuple(tuple(own.index(s) if s in own else home + 1 for s in range(ring)) for own in squares),
        targets,
        tuple(usable[usable.index(rolls)] for rolls in usable),  # equal sets are one object
        tuple(tuple(_crossing(own, by_step, ring) for by_step in targets) for own in squares),
        tuple(_route(arm, k) for k in range(4)),
    )


def _crossing(
    squares: tuple[int | None, ...], targets: tuple[int | None, ...], ring: int
) -> tuple[frozenset[int], ...]:
    """For one seat and roll, by square: the steps from which a piece passes it or lands on it."""
    steps: list[set[int]] = [set() for _ in range(ring)]
    for step in range(BASE, len(targets) - 1):
        target = targets[step]
        for square in squares[step + 1 : step + 1 if target is None else target + 1]:
            if square is not None:
                steps[square].add(step)
    return tuple(map(frozenset, steps))


def turn(cell: Cell, arm_length: int, quarters: int) -> Cell:
    """A cell turned clockwise about the centre of the board."""
    column, row = cell
    for _ in range(quarters):
        column, row = 2 * arm_length + 2 - row, column
    return column, row


def _route(a: int, start: int) -> tuple[Cell, ...]:
    """Arm 0 starts at the left: along the arm, up the next one, across its tip, and so on."""
    quarter = [(column, a) for column in range(1, a)]
    quarter += [(a, row) for row in range(a - 1, -1, -1)]
    quarter += [(a + 1, 0), (a + 2, 0)]
    lap = [turn(cell, a, k) for k in range(4) for cell in quarter]
    own = lap[:-1] + [(column, a + 1) for column in range(1, a + 1)]
    return tuple(turn(cell, a, start) for cell in own)
