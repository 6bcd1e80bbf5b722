"""Who wins what at one casino. The rules, the drawing and the bots all ask here.

A casino's `bets` are its dice by seat, with the neutral dice last, as one more player (V17).
"""

NEUTRAL = -1  # their place in the bets


def is_tied(bets: list[int], seat: int) -> bool:
    """V9: whoever has as many dice as another gets nothing, at every rank."""
    return bets[seat] > 0 and bets.count(bets[seat]) > 1


def line_up(bets: list[int]) -> list[int]:
    """V10: those who are left after the ties, most dice first. They take one note each."""
    line: list[int] = []
    for seat, dice in enumerate(bets):
        if dice and not is_tied(bets, seat):
            place = 0
            while place < len(line) and bets[line[place]] > dice:
                place += 1
            line.insert(place, seat)
    return line


def share_notes(notes: list[int], bets: list[int]) -> dict[int, int]:
    """The note that each winner takes. The notes come highest first."""
    return dict(zip(line_up(bets), notes, strict=False))
