"""Reads a page's messages, and writes the server's. page/protocol.js gives their types."""

import json
from collections.abc import Mapping
from types import NoneType
from typing import Any

import orjson

from boardgame_web.limits import Refusal

Message = dict[str, Any]
Shape = Mapping[str, tuple[type, ...]]

SHAPES: dict[str, Shape] = {
    "hello": {"token": (str, NoneType)},
    "ping": {},
    "sit": {"name": (str,), "colour": (str,), "seat": (int, NoneType)},
    "stand": {"seat": (int,)},
    "start": {"first": (int,), "bot": (str, NoneType)},
    "join": {"name": (str,)},
    "away": {"choice": (str,)},
    "pace": {"choice": (str,)},
    "hints": {"choice": (str,)},
    "hint": {},
    "link": {},
    "take": {"key": (str,)},
    "ask": {"seat": (int,)},
    "answer": {"request": (int,), "yes": (bool,)},
    "result": {"match": (int,)},
    "move": {"seat": (int,), "played": (int,), "move": (str,)},
    "describe": {"seat": (int,), "played": (int,), "move": (str,)},
    "why": {"seat": (int,), "move": (str, NoneType), "picks": (list, NoneType)},
    "undo": {"seat": (int,), "played": (int,)},
    "done": {"seat": (int,), "played": (int,)},
    "reading": {},
    "continue": {},
    "leaving": {},
    "forfeit": {},
    "delete": {"yes": (bool,)},
    "rematch": {"without_absent": (bool, NoneType)},
}


def as_text(data: Message) -> str:
    try:
        return orjson.dumps(data).decode()
    except TypeError:  # orjson is far faster, but refuses a huge number or half a surrogate pair
        return json.dumps(data)


def write(kind: str, /, **parts: Any) -> str:
    return as_text({"type": kind, **parts})


def read(text: str, shapes: Mapping[str, Shape] = SHAPES) -> Message:
    message = read_object(text)
    kind = message.get("type")
    if not isinstance(kind, str) or kind not in shapes:
        raise unreadable()
    return shaped(message, shapes[kind]) | {"type": kind}


def read_object(text: str | bytes) -> Message:
    try:
        found = json.loads(text)
    except (ValueError, RecursionError):
        found = None
    if not isinstance(found, dict):
        raise unreadable()
    return found


def shaped(message: Message, shape: Shape) -> Message:
    """Return the keys that the shape names, and refuse a value of any other type."""
    if any(type(message.get(key)) not in kinds for key, kinds in shape.items()):
        raise unreadable()
    return {key: message.get(key) for key in shape}


def unreadable() -> Refusal:
    return Refusal("The server cannot read that message. Reload the page.")
