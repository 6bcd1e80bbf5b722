"""One line of a record as JSON, or the reason why it is not.

Each error here holds only the cause: the caller names the file and the line.
"""

import json
import re
from typing import Any

from boardgame.errors import InputError
from boardgame.match.format import DEEPEST, MOST_DIGITS
from boardgame.words import clip

_UNREADABLE = "\N{REPLACEMENT CHARACTER}"
_HUGE_NUMBER = re.compile(rf"(?<!\d)\d{{{MOST_DIGITS + 1}}}")
_STEP_KEY = re.compile(r'"(?:move|forfeit)"\s*:')
_HALF_A_VALUE = re.compile(r"|t|tr|tru|f|fa|fal|fals|n|nu|nul|-|\.|[eE][-+]?|\\?u[0-9a-fA-F]{0,4}")


def parse(line: str) -> dict[str, Any]:
    if _UNREADABLE in line:
        raise InputError("it has letters that are not UTF-8")
    if len(line) > MOST_DIGITS and _HUGE_NUMBER.search(line):
        raise InputError("it has a number of more than {most} digits", most=MOST_DIGITS)
    try:
        entry = _DECODER.decode(line)
    except json.JSONDecodeError as error:
        raise _not_json(line, error) from None
    except RecursionError:
        raise _too_deep() from None
    if type(entry) is not dict:
        raise InputError("it is not a JSON object")
    if line.count("[") + line.count("{") > DEEPEST:
        _check_depth(entry)
    return entry


def is_cut_off(line: str) -> bool:
    """Whether it is the start of one step and no more, as a write that was stopped leaves it."""
    if line.endswith(("\n", "\r")):
        return False
    text = line.rstrip("\0" + _UNREADABLE)  # a power cut can leave zeros, or half a letter
    if not text.startswith("{") or len(_STEP_KEY.findall(text)) > 1 or '{"step"' in text[1:]:
        return not text
    try:
        json.loads(text)
    except json.JSONDecodeError as error:
        rest = text[error.pos :]
        if error.msg.startswith("Unterminated string"):
            return rest.count("}") <= rest.count("{")  # or a whole line has lost a quote
        return error.msg != "Extra data" and bool(_HALF_A_VALUE.fullmatch(rest))
    except (ValueError, RecursionError):
        pass
    return False


def _not_json(line: str, error: json.JSONDecodeError) -> InputError:
    if line.strip() in ("{", "["):
        return InputError("its JSON is spread over several lines, and a record has one to a step")
    if error.msg == "Extra data" and "{" in line[error.pos :]:
        return InputError("several lines are joined into one")
    if error.pos >= len(line.rstrip()):
        return InputError("it stops before its JSON is complete")
    return InputError("it is not valid JSON at column {column}", column=error.pos + 1)


def _check_depth(entry: dict[str, Any]) -> None:
    level: list[Any] = [entry]
    for _ in range(DEEPEST):
        inner = (item for one in level for item in (one.values() if type(one) is dict else one))
        level = [item for item in inner if item and type(item) in (dict, list)]
    if level:
        raise _too_deep()


def _too_deep() -> InputError:
    return InputError("it is nested more than {most} deep", most=DEEPEST)


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuse a repeated key, of which JSON would keep the last alone."""
    entry: dict[str, Any] = {}
    for key, value in pairs:
        if key in entry:
            raise InputError('it has "{key}" twice', key=clip(key))
        entry[key] = value
    return entry


def _constant(word: str) -> float:
    if word == "NaN":
        raise InputError("it has NaN, which is not a number")
    return float(word)


_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_constant=_constant)
