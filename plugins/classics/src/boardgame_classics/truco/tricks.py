"""Who takes a trick, and which side the tricks give the hand to."""

from attrs import frozen

from boardgame_classics.truco.cards import strength
from boardgame_classics.truco.setup import side_of

TRICKS = 3


@frozen
class Play:
    seat: int
    card: str | None  # a covered card is `None`


def taker_of(trick: list[Play], manilha: str) -> int | None:
    """T6, T8: the first of the highest cards takes the trick, unless both sides have one."""
    best = max([strength(play.card, manilha) for play in trick])
    seats = [play.seat for play in trick if strength(play.card, manilha) == best]
    return None if any(side_of(seat) != side_of(seats[0]) for seat in seats) else seats[0]


def winning_side(takers: list[int | None]) -> int | None:
    """Return the side that has won the hand, if one has. A tied trick's taker is `None`."""
    sides = [side_of(taker) for taker in takers if taker is not None]
    if sides and None in takers:  # T10: after a tie, the first trick that was taken decides
        return sides[0]
    for side in sides:
        if sides.count(side) == 2:  # T9
            return side
    return None
