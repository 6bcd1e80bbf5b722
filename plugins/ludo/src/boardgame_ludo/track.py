"""The board's geometry, worked out once for each setup. The rules and the drawing both read it.

A piece's *step* counts from its own start square (L2). A *square* is a place on the shared ring.
"""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from boardgame_ludo.setup import Setup

BASE = -1  # a step. Each table by step has its entry last, where this finds it.
SEND_BACK = 0  # in place of a roll: what a capture does
ROLLS = range(7)

Cell = tuple[int, int]  # column, row
Hop = tuple[int, int | None, int | None, int]
"""What a roll does to a piece: the step that it reaches, the square that it leaves, the square
that it reaches, and which of its `usable` bits change."""


@frozen(eq=False)
class Track:
    """Never changed once it is laid, so every copy of a game shares it."""

    arms: tuple[int, ...]  # by seat
    ring: int  # how many squares
    stretch: int  # the first step of the home stretch
    home: int
    safe: frozenset[int]
    routes: Sequence[Sequence[Cell]]  # by arm and step: where it is drawn
    squares: Sequence[Sequence[int | None]]  # by seat and step; None where no capture can be
    steps: Sequence[Sequence[int | None]]  # by seat and square: the same, turned round
    targets: Sequence[Sequence[int | None]]  # by roll and step; None if a piece cannot move
    usable: Sequence[int]  # by step: a bit for each roll that has a target
    hops: Sequence[Sequence[Sequence[Hop]]]  # by seat, roll and step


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
        return reached if 0 <= step < stretch and reached not in safe else None  # L14

    def target(step: int, roll: int) -> int | None:
        if roll == SEND_BACK:
            return BASE
        if step == BASE:
            return 0 if roll in setup.enter_on else None  # L5
        if step + roll <= home:
            return step + roll
        if step == home or setup.finish == "exact":
            return None
        return max(stretch, home - (step + roll - home))  # L15

    def hop(own: Sequence[int | None], step: int, roll: int) -> Hop:
        end = step if (reached := target(step, roll)) is None else reached
        return end, own[step], own[end], usable[step] ^ usable[end]

    squares = [[square(k * quarter, step) for step in steps] for k in arms]
    targets = [[target(step, roll) for step in steps] for roll in ROLLS]
    usable = [sum(1 << r for r in ROLLS if targets[r][step] is not None) for step in steps]
    return Track(
        arms,
        ring,
        stretch,
        home,
        safe,
        [_route(arm, k) for k in range(4)],
        squares,
        [[own.index(s) if s in own else None for s in range(ring)] for own in squares],
        targets,
        usable,
        [[[hop(own, step, roll) for step in steps] for roll in ROLLS] for own in squares],
    )


def turn(cell: Cell, arm_length: int, quarters: int) -> Cell:
    """A cell turned clockwise about the centre of the board."""
    column, row = cell
    for _ in range(quarters):
        column, row = 2 * arm_length + 2 - row, column
    return column, row


def _route(a: int, start: int) -> list[Cell]:
    """Arm 0 starts at the left: along the arm, up the next one, across its tip, and so on."""
    quarter = [(column, a) for column in range(1, a)]
    quarter += [(a, row) for row in range(a - 1, -1, -1)]
    quarter += [(a + 1, 0), (a + 2, 0)]
    lap = [turn(cell, a, k) for k in range(4) for cell in quarter]
    own = lap[:-1] + [(column, a + 1) for column in range(1, a + 1)]
    return [turn(cell, a, start) for cell in own]
