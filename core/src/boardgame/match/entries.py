"""Taking values out of a record's JSON. An error here names the key, but not the line."""

import json
from collections.abc import Callable
from typing import Any

from boardgame.errors import InputError
from boardgame.words import clip


def value_of(
    entry: dict[str, Any],
    key: str,
    kind: type | tuple[type, ...],
    convert: Callable[[Any], Any] | None = None,
) -> Any:
    """A value of exactly that kind. `convert` refuses one by raising an ordinary error."""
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
