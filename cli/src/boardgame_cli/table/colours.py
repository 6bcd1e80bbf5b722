"""How a seat is told from the others: by a colour, and always by a letter too."""

from collections.abc import Sequence
from itertools import cycle, islice
from string import ascii_uppercase, digits

from boardgame import Phrase

# By the name that records keep: the name to show, and the terminal's own shade of it.
COLOURS = {
    "red": (Phrase("red"), "red"),
    "green": (Phrase("green"), "green"),
    "yellow": (Phrase("yellow"), "yellow"),
    "blue": (Phrase("blue"), "blue"),
    "purple": (Phrase("purple"), "magenta"),
    "cyan": (Phrase("cyan"), "cyan"),
    "orange": (Phrase("orange"), "dark_orange"),
    "pink": (Phrase("pink"), "hot_pink"),
}


def seat_colours(chosen: Sequence[str], seats: int) -> list[str]:
    """The colours that a record names if all are known, or else the first ones."""
    if len(chosen) == seats and all(colour in COLOURS for colour in chosen):
        return list(chosen)
    return list(islice(cycle(COLOURS), seats))


def seat_letters(names: Sequence[str]) -> list[str]:
    """Each name's initial, or if that is taken another letter."""
    initials = [name[0].upper() for name in names]
    letters: list[str] = []
    for name, initial in zip(names, initials, strict=True):
        others = (c for c in name.upper() + ascii_uppercase + digits if c not in initials)
        usable = (c for c in (initial, *others) if c in ascii_uppercase and c not in letters)
        letters.append(next(usable, "#"))
    return letters
