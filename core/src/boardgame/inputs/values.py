"""Accepts numbers and lists from programs, including NumPy's, without importing NumPy."""

from collections.abc import Sequence
from numbers import Real
from operator import index
from typing import Any

from boardgame.errors import InputError
from boardgame.words import clip

MOST_EFFORT = 1000
MOST_COUNT = 10**12


def whole(value: Any) -> Any:
    """Turn anything with `__index__` into an `int`. Other values, and booleans, are unchanged."""
    if type(value) is int or isinstance(value, bool):
        return value
    try:
        return index(value)
    except TypeError:
        return value


def plain(value: Any) -> Any:
    """Turn a NumPy scalar into Python's own number, boolean or text. Others are unchanged."""
    value = whole(value)
    if getattr(value, "ndim", None) != 0 or not hasattr(value, "item"):
        return value
    # Converting through text keeps a 32-bit 0.1 as 0.1.
    return float(str(value)) if isinstance(value, Real) else value.item()


def is_array(value: object) -> bool:
    return hasattr(value, "__array__") and getattr(value, "ndim", 0) > 0


def is_list(value: object) -> bool:
    """Tell whether a value is a sequence or an array, and not text."""
    return (isinstance(value, Sequence) and not isinstance(value, str)) or is_array(value)


def quote(value: object) -> str:
    """Return a short `repr` for a message, even of a number too long for Python to print."""
    try:
        return clip(repr(value))
    except ValueError:
        return "..."


def checked_count(name: str, count: object, most: int = MOST_COUNT, least: int = 1) -> int:
    """Return an argument as an `int`, or refuse it if it is outside its range."""
    count = whole(count)
    if type(count) is not int or not least <= count <= most:
        raise InputError(
            "{name} needs a whole number from {least:,} to {most:,}, not {value}.",
            name=name,
            least=least,
            most=most,
            value=quote(count),
        )
    return count


def checked_effort(effort: object) -> float:
    """Refuse an effort outside its range. The usual effort is 1."""
    effort = plain(effort)
    if not isinstance(effort, int | float) or not 0 < effort <= MOST_EFFORT:
        raise InputError("The effort is more than 0, and at most {most:,}.", most=MOST_EFFORT)
    return effort


def has_own_str(value: object) -> bool:
    return any("__str__" in vars(base) for base in type(value).__mro__[:-1])
