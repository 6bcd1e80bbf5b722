"""Phrases that know the players' names, so that `str` gives "Ana" and not "#1"."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

from attrs import evolve, fields, has

from boardgame.words import Phrase, fill

_T = TypeVar("_T")


class NamedPhrase(Phrase):
    """A phrase that knows the names. It equals the phrase that it was made from."""

    __slots__ = ("_names",)
    _names: Sequence[str]

    def __str__(self) -> str:
        return fill(self.template, self.facts, getattr(self, "_names", ()))  # a view drops them

    def __repr__(self) -> str:
        return repr(self._plain())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Phrase):
            return NotImplemented
        return (self.template, self.facts) == (other.template, other.facts)

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __reduce__(self) -> tuple[Any, ...]:
        return named, (self._plain(), self._names)

    def _plain(self) -> Phrase:
        return Phrase(self.template, **self.facts)


def named(value: _T, names: Sequence[str]) -> _T:
    """Give the names to a phrase, or to all the phrases in a scene."""
    if isinstance(value, Phrase):
        phrase = NamedPhrase(value.template, **value.facts)
        object.__setattr__(phrase, "_names", names)
        return cast(_T, phrase)
    if isinstance(value, tuple) and not hasattr(value, "_fields"):
        items = tuple(named(item, names) for item in value)
        return value if all(a is b for a, b in zip(items, value, strict=True)) else cast(_T, items)
    if not has(kind := type(value)):
        return value
    held = {one.alias: getattr(value, one.name) for one in fields(kind) if one.init}
    changes = {key: new for key, old in held.items() if (new := named(old, names)) is not old}
    return cast(_T, evolve(cast(Any, value), **changes)) if changes else value
