"""A sentence with gaps, and the facts that fill them."""

import unicodedata
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from typing import Any

from attrs import frozen


@frozen(init=False)
class Phrase:
    """A template and its facts, such as `Phrase("{seat:name} passes.", seat=2)`."""

    template: str
    facts: Mapping[str, Any]

    def __init__(self, template: str, /, **facts: Any) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "facts", facts)

    def __str__(self) -> str:
        from boardgame.words.template import fill

        return fill(self.template, self.facts)


Words = str | Phrase


def clip(value: object, most: int = 60) -> str:
    """Someone's input, short enough to quote in a message."""
    text = str(value)
    return text if len(text) <= most else text[: most - 3] + "..."


def bare(text: str) -> str:
    """Without case or accents."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def choices(wrong: str, valid: Iterable[str]) -> Phrase:
    """The end of a message about an unknown name: the nearest valid one, and all of them."""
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
