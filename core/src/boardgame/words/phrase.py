"""Phrases: templates with the facts that fill their gaps.

    {x}            the value; a list is joined with commas
    {x:;}          a list joined with semicolons, for items that have commas of their own
    {x:name}       the player at seat x; a list of seats reads "Ana, Bia and Caio"
    {x:,}          a number with the language's thousands separator
    {x:die|dice}   the form that suits the number x

Any other format is Python's.
"""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from string import Formatter
from typing import Any

from attrs import frozen

from boardgame.words.grammar import ENGLISH, English
from boardgame.words.quoting import clip, harmless

_JOINS = {"lines": "\n", ";": "; "}


@frozen(init=False)
class Phrase:
    """A template and its facts, such as `Phrase("{seat:name} passes.", seat=2)`."""

    template: str
    facts: Mapping[str, Any]

    def __init__(self, template: str, /, **facts: Any) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "facts", facts)

    def __str__(self) -> str:
        return fill(self.template, self.facts)


Words = str | Phrase


def choices(wrong: str, valid: Iterable[str]) -> Phrase:
    """Build the end of a message about an unknown name: the nearest valid name, then all."""
    names = list(valid)
    if not names:
        return Phrase("There are none.")
    folded = {name.casefold(): name for name in names}
    near = get_close_matches(clip(wrong).casefold(), folded, n=1, cutoff=0.5)
    if near:
        return Phrase(
            'Did you mean "{near}"? Choose from: {names}.', near=folded[near[0]], names=names
        )
    return Phrase("Choose from: {names}.", names=names)


@lru_cache(maxsize=4096)
def _pieces(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


@lru_cache(maxsize=4096)
def fields(template: str) -> frozenset[str]:
    """Return the names of the facts that a template needs."""
    gaps = [gap for _, gap, _, _ in _pieces(template) if gap is not None]
    return frozenset(re.split(r"[.\[]", gap)[0] for gap in gaps)


def fill(
    template: str,
    facts: Mapping[str, Any],
    names: Sequence[str] = (),
    grammar: English = ENGLISH,
    translate: Callable[[str], str] = str,
) -> str:
    return _Filler(names, grammar, translate).fill(translate(template), facts)


class _Filler(Formatter):
    def __init__(
        self, names: Sequence[str], grammar: English, translate: Callable[[str], str]
    ) -> None:
        self.names, self.grammar, self.translate = names, grammar, translate

    def fill(self, template: str, facts: Mapping[str, Any]) -> str:
        """Fill in a template as `vformat` does, but parse each template only once."""
        text = ""
        for words, gap, form, conversion in _pieces(template):
            text += words
            if gap is not None:
                value = facts[gap] if gap in facts else self.get_field(gap, (), facts)[0]
                form = self.fill(form, facts) if form and "{" in form else form or ""
                text += self.format_field(self.convert_field(value, conversion), form)
        return text

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, Phrase):
            return self.fill(self.translate(value.template), value.facts)
        if "|" in format_spec:
            forms = format_spec.split("|")
            count = len(value) if isinstance(value, list | tuple) else value
            return forms[min(self.grammar.plural(count), len(forms) - 1)]
        if isinstance(value, list | tuple):
            if format_spec in _JOINS:
                return _JOINS[format_spec].join(self.format_field(item, "") for item in value)
            items = [self.format_field(item, format_spec) for item in value]
            return self.grammar.listing(items) if format_spec == "name" else ", ".join(items)
        if format_spec == "name":
            return self.name(value)
        if format_spec == ",":
            return self.grammar.number(value)
        return harmless(format(value, format_spec))

    def name(self, seat: object) -> str:
        seat = seat.__index__() if hasattr(seat, "__index__") else seat
        if not isinstance(seat, int) or seat < 0 or seat >= len(self.names) > 0:
            raise ValueError(f"{seat!r} is not a seat")
        return self.names[seat] if self.names else f"#{seat + 1}"
