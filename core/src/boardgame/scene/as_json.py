"""A scene whose words are strings, as JSON: a thing's kind, and each field not at its default."""

from functools import lru_cache
from typing import Any

from attrs import fields

from boardgame.scene import boards, things
from boardgame.scene.things import Thing

_KINDS: dict[str, Any] = {
    name.lower(): kind
    for name, kind in (vars(things) | vars(boards)).items()
    if isinstance(kind, type)
}
_HOLDING = ("things", "header", "rows")


@lru_cache(maxsize=8192)  # a scene differs little from the last, and from the other seats'
def thing_to_json(thing: Thing) -> dict[str, Any]:
    data: dict[str, Any] = {"kind": type(thing).__name__.lower()}
    for field in fields(type(thing)):
        if (value := getattr(thing, field.name)) != field.default:
            is_holder = field.name in _HOLDING and isinstance(value, tuple)
            value = thing_to_json(value) if field.name == "ghost" else value
            data[field.name] = list(map(thing_to_json, value)) if is_holder else value
    return data


def thing_from_json(data: dict[str, Any]) -> Thing:
    kind, parts = _KINDS[data["kind"]], dict[str, Any]()
    for field in fields(kind):
        if field.name in data:
            value = data[field.name]
            is_holder = field.name in _HOLDING and isinstance(value, list)
            parts[field.alias] = map(thing_from_json, value) if is_holder else value
    if "ghost" in data:
        parts["ghost"] = thing_from_json(data["ghost"])
    thing: Thing = kind(**parts)
    return thing
