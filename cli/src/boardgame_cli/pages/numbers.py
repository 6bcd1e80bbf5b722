"""Numbers as a reader's language writes them."""

from math import floor, log10

from boardgame import Language


def number(language: Language, value: float, decimals: int = 0) -> str:
    units, _, rest = f"{abs(value):.{decimals}f}".partition(".")
    sign = "-" if round(value, decimals) < 0 else ""
    mark = language.say("{value:,}", value=0.5)[1] if rest else ""
    return f"{sign}{language.say('{value:,}', value=int(units))}{mark}{rest}"


def percent(language: Language, share: float, decimals: int = 0) -> str:
    return number(language, 100 * share, decimals) + "%"


def decimals_for(size: float) -> int:
    """Return how many decimals suit a number of this size."""
    if 0 < size < 0.1:
        return min(1 - floor(log10(size)), 6)
    return 0 if size >= 1000 else 1 if size >= 10 else 2


def short(language: Language, value: float) -> str:
    """Write a number with no trailing zeros, as on an axis."""
    return number(language, value, len(f"{value:.6f}".rstrip("0").partition(".")[2]))
