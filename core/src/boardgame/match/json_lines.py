"""Reading one line of a record as JSON, and taking values out of it.

Each error here holds only the cause. The caller names the file and the line.
"""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from boardgame.errors import InputError
from boardgame.words import clip

_UNREADABLE = "\N{REPLACEMENT CHARACTER}"


def parse(line: str) -> dict[str, Any]:
    if _UNREADABLE in line:
        raise InputError("it has letters that are not UTF-8")
    try:
        entry = json.loads(line)
    except json.JSONDecodeError as error:
        raise InputError("it is not valid JSON at column {column}", column=error.pos + 1) from None
    except (ValueError, RecursionError):
        raise InputError("it has a number too long, or is nested too deep, to be read") from None
    if type(entry) is not dict:
        raise InputError("it is not a JSON object")
    return entry


def is_cut_off(line: str) -> bool:
    """Whether a line is the start of one step and no more, as an interrupted write leaves it."""
    if line.endswith(("\n", "\r")):
        return False
    text = line.rstrip("\0" + _UNREADABLE)  # a power cut can leave zeros, or half a letter
    with suppress(ValueError, RecursionError):
        json.JSONDecoder().raw_decode(text)
        return False
    return not text or (text.count("{") > text.count("}") and text.count('"move"') < 2)


def value_of(
    entry: dict[str, Any],
    key: str,
    kind: type | tuple[type, ...],
    convert: Callable[[Any], Any] | None = None,
) -> Any:
    """Return a key's value if it is of exactly that kind. `convert` may refuse it by raising."""
    if key not in entry:
        raise InputError('"{key}" is missing', key=key)
    if type(entry[key]) not in (kind if isinstance(kind, tuple) else (kind,)):
        raise wrong_value(entry, key)
    try:
        return convert(entry[key]) if convert else entry[key]
    except (ValueError, LookupError, TypeError):
        raise wrong_value(entry, key) from None


def wrong_value(entry: dict[str, Any], key: str) -> InputError:
    return InputError('"{key}" cannot be {value}', key=key, value=clip(json.dumps(entry[key])))
