"""Who wins what at one casino. The rules, the drawing and the bots all ask here.

A casino's `bets` are its dice by seat, with the neutral dice last, as one more player (V17).
"""

from collections.abc import Sequence


def is_tied(bets: Sequence[int], seat: int) -> bool:
    """V9: whoever has as many dice as another gets nothing, at every rank."""
    return bets[seat] > 0 and bets.count(bets[seat]) > 1


def share_notes(notes: Sequence[int], bets: Sequence[int]) -> dict[int, int]:
    """V10: the note that each winner takes, best first. The notes come highest first."""
    prizes: dict[int, int] = {}
    for dice in sorted(bets, reverse=True):
        if not dice or len(prizes) == len(notes):
            break
        if bets.count(dice) == 1:
            prizes[bets.index(dice)] = notes[len(prizes)]
    return prizes
