"""The board's geometry, worked out once for each setup. The rules and the drawing both read it.

A piece's *step* counts from its own start square (L2). A *square* is a place on the shared ring.
"""

from functools import lru_cache

from attrs import frozen

from boardgame_ludo.setup import Setup

BASE = -1  # the step of a piece in its base; tables by step keep its entry last, at index -1

Cell = tuple[int, int]  # column, row
ByStep = tuple[int | None, ...]


@frozen(eq=False)
class Track:
    """A track is the board's geometry. It never changes, so all copies of a game share it."""

    arms: tuple[int, ...]  # by seat
    sides: tuple[int, ...]  # by seat: the same for partners, and for nobody else
    ring: int  # how many squares
    stretch: int  # the first step of the home stretch
    home: int
    safe: frozenset[int]
    routes: tuple[tuple[Cell, ...], ...]  # by arm and step: where it is drawn
    rolls_again: tuple[bool, ...]  # by roll
    targets: tuple[ByStep, ...]  # by roll; None if a piece cannot move
    squares: tuple[ByStep, ...]  # by seat; None where no capture can be
    steps: tuple[tuple[int | None, ...], ...]  # by seat and square: `squares` the other way round


@lru_cache(maxsize=64)
def lay_track(setup: Setup, seats: int) -> Track:
    arm = setup.arm_length
    quarter = 2 * arm + 1
    arms = (0, 2) if seats == 2 else tuple(range(seats))  # L1
    ring, stretch, home = 4 * quarter, 8 * arm + 3, 9 * arm + 2  # L2
    safe = frozenset(k * quarter + away for k in range(4) for away in setup.safe_squares)  # L19
    steps = [*range(home + 1), BASE]

    def target(step: int, roll: int) -> int | None:
        if step == BASE:
            return 0 if roll in setup.enter_on else None  # L5
        if step + roll <= home:
            return step + roll
        if step == home or setup.finish == "exact":
            return None
        return max(stretch, home - (step + roll - home))  # L15

    def square(start: int, step: int) -> int | None:
        reached = (start + step) % ring
        return reached if 0 <= step < stretch and reached not in safe else None  # L14, L19

    squares = tuple(tuple(square(k * quarter, step) for step in steps) for k in arms)
    return Track(
        arms=arms,
        sides=tuple(seat % 2 if setup.teams else seat for seat in range(seats)),  # L25
        ring=ring,
        stretch=stretch,
        home=home,
        safe=safe,
        routes=tuple(tuple(_route(arm, k)) for k in range(4)),
        rolls_again=tuple(roll in setup.roll_again_on for roll in range(7)),  # L7
        targets=tuple(tuple(target(step, roll) for step in steps) for roll in range(7)),
        squares=squares,
        steps=tuple(tuple(_step(own, square) for square in range(ring)) for own in squares),
    )


def _step(squares: ByStep, square: int) -> int | None:
    return squares.index(square) if square in squares else None


def turn(cell: Cell, arm_length: int, quarters: int) -> Cell:
    """Rotate a cell clockwise about the centre of the board."""
    column, row = cell
    for _ in range(quarters):
        column, row = 2 * arm_length + 2 - row, column
    return column, row


def _route(a: int, start: int) -> list[Cell]:
    """Return an arm's route. It is laid out for arm 0, at the left, and then rotated."""
    quarter = [(column, a) for column in range(1, a)]
    quarter += [(a, row) for row in range(a - 1, -1, -1)]
    quarter += [(a + 1, 0), (a + 2, 0)]
    lap = [turn(cell, a, k) for k in range(4) for cell in quarter]
    own = lap[:-1] + [(column, a + 1) for column in range(1, a + 1)]
    return [turn(cell, a, start) for cell in own]
