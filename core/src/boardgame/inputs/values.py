"""Python's own values for those of NumPy and its like, which is never imported."""

from collections.abc import Collection, Sequence
from numbers import Real
from operator import index
from typing import Any, get_args

from boardgame.errors import InputError
from boardgame.words import clip

MOST_EFFORT = 1000
MOST_COUNT = 10**12


def whole(value: Any) -> Any:
    """An `int` for anything with `__index__` but a `bool`. Any other value comes back as it is."""
    if type(value) is int or isinstance(value, bool):
        return value
    try:
        return index(value)
    except TypeError:
        return value


def plain(value: Any) -> Any:
    """Python's own number, truth value or text for a single value, which else stays as it is."""
    value = whole(value)
    if getattr(value, "ndim", None) != 0 or not hasattr(value, "item"):
        return value
    # By way of its text, a 32-bit 0.1 stays 0.1.
    return float(str(value)) if isinstance(value, Real) else value.item()


def is_array(value: object) -> bool:
    return hasattr(value, "__array__") and getattr(value, "ndim", 0) > 0


def is_list(value: object) -> bool:
    """Whether it is a sequence or an array, and not text."""
    return (isinstance(value, Sequence) and not isinstance(value, str)) or is_array(value)


def length(items: Any) -> int:
    """As `len`, which fails for a huge range."""
    try:
        return len(items)
    except OverflowError:
        return int((items[-1] - items[0]) // items.step + 1)


def quote(value: object) -> str:
    """A short `repr`, also of a number that has too many digits for Python to write."""
    try:
        return clip(repr(value))
    except ValueError:
        return "..."


def checked_count(name: str, count: object, most: int = MOST_COUNT, least: int = 1) -> int:
    """An argument as an `int`, which is refused outside its range."""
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
    """How hard to work, where 1 is the usual."""
    effort = plain(effort)
    if not isinstance(effort, int | float) or not 0 < effort <= MOST_EFFORT:
        raise InputError("The effort is more than 0, and at most {most:,}.", most=MOST_EFFORT)
    return effort


def checked_since(since: object) -> int:
    """How many events to leave out, or with a negative number how many of the last to keep."""
    since = whole(since or 0)
    if not isinstance(since, int):
        raise InputError(
            "{name} needs a whole number, not {value}.", name="since", value=quote(since)
        )
    return since


def check_type(name: str, value: object, kind: Any) -> None:
    """Refuse an argument that is not of this type, or of one in this union."""
    if not (isinstance(value, kind) or any(_wraps(value, one) for one in get_args(kind) or [kind])):
        raise _wrong_type(name, value, _type_name(kind))


def _wraps(value: object, kind: type) -> bool:
    """Whether it has all that one of our classes has, as a program's wrapper of a match does."""
    if isinstance(value, type) or not kind.__module__.startswith("boardgame."):
        return False
    return all(hasattr(value, name) for name in vars(kind) if not name.startswith("_"))


def check_list(name: str, values: Any, kind: Any) -> None:
    """Refuse an argument that is not a collection of this type."""
    is_collection = isinstance(values, Collection) and not isinstance(values, str)
    if not (is_collection and all(isinstance(value, kind) for value in values)):
        raise _wrong_type(name, values, f"list[{_type_name(kind)}]")


def _type_name(kind: Any) -> str:
    return " | ".join(one.__name__ for one in get_args(kind) or [kind]).replace("NoneType", "None")


def _wrong_type(name: str, value: object, kind: str) -> InputError:
    return InputError(
        "The argument {name} cannot be {value}. Give a value of the type {kind}.",
        name=name,
        value=quote(value),
        kind=kind,
    )
