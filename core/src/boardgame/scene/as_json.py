"""A scene whose words are strings, as JSON: a thing's kind, and each field not at its default."""

from functools import lru_cache
from typing import Any

from attrs import fields

import boardgame.scene as scene
from boardgame.scene import Thing

_KINDS: dict[str, type[Thing]] = {name.lower(): getattr(scene, name) for name in scene.__all__}


@lru_cache(maxsize=8192)  # a scene differs little from the last, and from the other seats'
def thing_to_json(thing: Thing) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": type(thing).__name__.lower()}
    for field in fields(type(thing)):
        if (value := getattr(thing, field.name)) != field.default:
            data[field.name] = list(map(thing_to_json, value)) if field.name == "things" else value
    return data


def thing_from_json(data: dict[str, Any]) -> Thing:
    parts = {name: value for name, value in data.items() if name != "kind"}
    if "things" in parts:
        parts["things"] = map(thing_from_json, parts["things"])
    return _KINDS[data["kind"]](**parts)
