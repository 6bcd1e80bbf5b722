"""A scene in one language, with its statuses and prompts taken out."""

from collections.abc import Sequence
from itertools import chain, repeat
from typing import Any, NamedTuple

from attrs import evolve

from boardgame.languages.language import Language
from boardgame.scene import Prompt, Status, Thing


class Worded(NamedTuple):
    source: Thing
    thing: Thing | None  # `None` for a status or a prompt
    statuses: Sequence[tuple[int | None, str]] = ()  # each with its seat
    prompts: Sequence[tuple[str, str]] = ()  # each with the word that it comes after, or ""
    inner: Sequence["Worded"] = ()


def in_words(thing: Thing, language: Language, last: Worded | None = None) -> Worded:
    """Translate a thing and all inside it. Parts unchanged since the `last` scene are reused."""
    if last and (last.source is thing or last.source == thing):
        return last
    if isinstance(thing, Status):
        return Worded(thing, None, statuses=[(thing.seat, language.say(thing.text))])
    if isinstance(thing, Prompt):
        return Worded(thing, None, prompts=[(thing.after, language.say(thing.text))])
    olds = chain(last.inner if last else (), repeat(None))
    inner = [
        old if old and old.source is new else in_words(new, language, old)
        for new, old in zip(thing._inside(), olds, strict=False)
    ]
    worded = thing
    if any(one.thing is not one.source for one in inner):
        worded = thing._holding([one.thing for one in inner if one.thing])
    changes: dict[str, Any] = {
        name: said
        for name in ("text", "title", "label", "icon")
        if (words := getattr(thing, name, None)) and (said := language.say(words)) != words
    }
    if ghost := getattr(thing, "ghost", None):
        changes["ghost"] = in_words(ghost, language).thing
    statuses = [status for one in inner for status in one.statuses]
    prompts = [prompt for one in inner for prompt in one.prompts]
    return Worded(thing, evolve(worded, **changes) if changes else worded, statuses, prompts, inner)
