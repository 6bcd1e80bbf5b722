"""A setup as it was typed: text with its lines, not yet read as any type."""

from collections.abc import Mapping
from enum import Enum
from itertools import count
from typing import Any

from attrs import define, field, fields, frozen, has

from boardgame.errors import InputError
from boardgame.words.phrase import Phrase

MOST_BYTES = 1_000_000
MOST_DEPTH = 20
MOST_VALUES = 50_000
MOST_MISTAKES = 30

TOO_BIG = Phrase("it is over the limit of 1 MB; a setup holds only settings")
TOO_DEEP = Phrase("it is nested over the limit of {most} deep; flatten it", most=MOST_DEPTH)
TOO_MANY = Phrase(
    "with any aliases written out it is over the limit of 1 MB or {most:,} values; shorten it",
    most=MOST_VALUES,
)


@frozen
class Place:
    source: str | Phrase
    line: int = 0

    def phrase(self) -> str | Phrase:
        if not self.line:
            return self.source
        return Phrase("{source}, line {line}", source=self.source, line=self.line)


@frozen
class Scalar:
    """Typed text, or a number, a truth value or `None` that a program gave."""

    place: Place
    value: Any
    quoted: bool = False
    glued: bool = False  # only a comma parts it from the scalar before, as in [50,000]


@frozen
class Items:
    place: Place
    items: list["Node"] = field(factory=list)


@frozen
class Pairs:
    place: Place
    pairs: list[tuple["Node", "Node"]] = field(factory=list)


Node = Scalar | Items | Pairs


class Misread(InputError):
    """One mistake. Whoever knows its key and place catches it and adds it to `Mistakes`."""

    @classmethod
    def of(cls, why: Phrase) -> "Misread":
        return cls(why.template, **why.facts)


@define
class Mistakes:
    """All that is wrong with a setup, so that it can be told at once."""

    found: list[tuple[Place, str, str | Phrase]] = field(factory=list)

    def add(self, place: Place, key: str, why: str | Phrase) -> None:
        self.found.append((place, key, why))
        if len(self.found) >= MOST_MISTAKES:
            self.check()

    def check(self) -> None:
        sources = [place.source for place, _, _ in self.found]
        self.found.sort(key=lambda found: (sources.index(found[0].source), found[0].line))
        lines = [
            Phrase(
                "{place}: {key}{why}{stop}",
                place=place.phrase(),
                key=key and f"{key}: ",
                why=why,
                stop="" if str(why).endswith(".") else ".",
            )
            for place, key, why in self.found
        ]
        if len(lines) >= MOST_MISTAKES:
            lines.append(Phrase("There may be more: fix these first."))
        if lines:
            raise InputError("{lines:lines}", lines=lines)


def from_python(value: Any, place: Place) -> Node:
    """Nodes for what a program gave. Its strings are read as quoted text is."""
    counter = count()

    def convert(value: Any, depth: int) -> Node:
        if depth > MOST_DEPTH:
            raise Misread.of(TOO_DEEP)
        if next(counter) > MOST_VALUES:
            raise Misread.of(TOO_MANY)
        if has(type(value)):
            value = {f.name: getattr(value, f.name) for f in fields(type(value)) if f.init}
        if isinstance(value, Mapping):
            pairs = value.items()
            return Pairs(place, [(convert(k, depth + 1), convert(v, depth + 1)) for k, v in pairs])
        if isinstance(value, list | tuple | set | frozenset | range):
            return Items(place, [convert(item, depth + 1) for item in value])
        if isinstance(value, Enum):
            value = value.value
        if isinstance(value, str) and len(value) > MOST_BYTES:
            raise Misread.of(TOO_BIG)
        return Scalar(place, value, quoted=isinstance(value, str))

    return convert(value, 0)
