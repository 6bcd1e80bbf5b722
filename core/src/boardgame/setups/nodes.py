"""Holds a setup as it was typed, with line numbers, and the mistakes found in it."""

from typing import Any

from attrs import define, field, frozen

from boardgame.errors import InputError
from boardgame.words import Phrase

MOST_MISTAKES = 30


@frozen
class Origin:
    source: str | Phrase
    line: int = 0

    def phrase(self) -> str | Phrase:
        if not self.line:
            return self.source
        return Phrase("{source}, line {line}", source=self.source, line=self.line)


@frozen
class Scalar:
    """A scalar holds typed text, or a number, a boolean or `None` that a program gave."""

    place: Origin
    value: Any
    quoted: bool = False
    glued: bool = False  # it follows another scalar and a comma with no space, as in [50,000]


@frozen
class Items:
    place: Origin
    items: list["Node"] = field(factory=list)


@frozen
class Pairs:
    place: Origin
    pairs: list[tuple["Node", "Node"]] = field(factory=list)


Node = Scalar | Items | Pairs


class Mistake(InputError):
    """The caller that knows this mistake's key and place catches it and adds it to `Mistakes`."""

    @classmethod
    def of(cls, why: Phrase) -> "Mistake":
        return cls(why.template, **why.facts)


@define
class Mistakes:
    """Collects a setup's mistakes, so that `check` can raise them as one error."""

    found: list[tuple[Origin, str, str | Phrase]] = field(factory=list)

    def add(self, place: Origin, key: str, why: str | Phrase) -> None:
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


def mistakes_in(error: InputError) -> list[tuple[str, Phrase]]:
    """List the key and the cause of each mistake in an error that `Mistakes.check` raised."""
    lines = (line.facts for line in error.phrase.facts.get("lines", ()))
    return [
        (
            facts["key"].partition(":")[0],
            Phrase("{why}{stop}", why=facts["why"], stop=facts["stop"]),
        )
        for facts in lines
        if "why" in facts
    ]
