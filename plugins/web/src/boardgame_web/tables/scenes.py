"""Scenes as JSON: a thing's kind, and each field that is not at its default."""

from collections.abc import Sequence
from itertools import chain, repeat

from attrs import fields, frozen

from boardgame import Language, scene
from boardgame.scene import Thing
from boardgame_web.tables.messages import as_text

_DEFAULTS = {
    name: [(field.name, field.default) for field in fields(getattr(scene, name))]
    for name in scene.__all__
}


@frozen
class _Written:
    thing: Thing
    text: str
    inner: Sequence["_Written"]


class SceneWriter:
    """For one match. A scene differs little from the last, so only what differs is written anew."""

    def __init__(self) -> None:
        self._last: dict[str, _Written] = {}  # by language

    def write(self, thing: Thing, language: Language) -> str:
        written = self._last[language.code] = _write(thing, language, self._last.get(language.code))
        return written.text


def _write(thing: Thing, language: Language, last: _Written | None) -> _Written:
    if last and (last.thing is thing or last.thing == thing):
        return last
    kind = type(thing).__name__
    data: dict[str, object] = {"kind": kind.lower()}
    for name, default in _DEFAULTS[kind]:
        if name != "things" and (value := getattr(thing, name)) is not None and value != default:
            data[name] = language.say(value) if name == "text" else value
    if not hasattr(thing, "things"):
        return _Written(thing, as_text(data), ())
    inner = [
        old if old and old.thing is new else _write(new, language, old)
        for new, old in zip(
            thing.things, chain(last.inner if last else (), repeat(None)), strict=False
        )
    ]
    things = ",".join([one.text for one in inner])
    return _Written(thing, f'{as_text(data)[:-1]},"things":[{things}]}}', inner)
