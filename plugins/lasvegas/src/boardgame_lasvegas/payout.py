"""Who wins what at one casino. The rules, the drawing and the bots all ask here.

A casino's `bets` are its dice by seat, with the neutral dice last, as one more player (V17).
"""

from collections.abc import Sequence
from functools import lru_cache

NEUTRAL = -1  # their place in the bets


def is_tied(bets: Sequence[int], seat: int) -> bool:
    """V9: whoever has as many dice as another gets nothing, at every rank."""
    return bets[seat] > 0 and bets.count(bets[seat]) > 1


@lru_cache(maxsize=50_000)
def line_up(*bets: int) -> tuple[int, ...]:
    """V10: those who are left after the ties, most dice first. They take one note each."""
    left = [seat for seat, dice in enumerate(bets) if dice and not is_tied(bets, seat)]
    return tuple(sorted(left, key=lambda seat: -bets[seat]))


def share_notes(notes: Sequence[int], bets: Sequence[int]) -> dict[int, int]:
    """Return the note that each winner takes. The notes must come highest first."""
    return dict(zip(line_up(*bets), notes, strict=False))
