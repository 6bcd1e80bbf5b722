"""Working out which move a person has typed."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from boardgame.game.questions import DONE
from boardgame.hosting.move_steps import Steps, last_word, split_moves, without_word
from boardgame.hosting.position import Move, Position, Some
from boardgame.languages.language import Language
from boardgame.scene import Card
from boardgame.words import bare

_SUITS = str.maketrans("♣♦♥♠", "cdhs")


def spellings_in(position: Position) -> dict[str, str]:
    """Return another way to type each word of a move: its translation, or its card's text."""
    cards = (thing for thing in position.scene.walk() if isinstance(thing, Card) and thing.pick)
    return {
        last_word(str(c.pick)): str(c.title or c.text) for c in cards if c.title or c.text
    } | position.words


def read_answer(typed: str, position: Position) -> str | None:
    """Return the move that the text means in a position, which may ask for a set."""
    words = spellings_in(position)
    if position.some:
        return read_set(typed, position.some, words)
    return read_move(typed, position.moves, words)


def read_set(typed: str, some: Some, words: Mapping[str, str]) -> str | None:
    """Return the whole set that the text lists. The verb before it and "done" are optional."""
    rest, left, picked = tokens_of(typed), list(some.words), []
    if verb := _first_item(rest, [some.verb], words):
        rest = verb[1]
    while found := _first_item(rest, left, words):
        item, rest = found
        left.remove(item)
        picked.append(item)
        rest = rest[1:] if rest[:1] in (("+",), (",",)) else rest
    is_ended = _first_item(rest, [DONE], words) == (DONE, ()) if rest else bool(picked)
    return some.move(picked) if is_ended and some.fewest <= len(picked) <= some.most else None


def how_to_type(some: Some, language: Language) -> str:
    """Say how many of which items make a set."""
    words = " ".join(map(language.move, some.words))
    if some.fewest == some.most:
        return language.say(
            "type {most} of these on one line: {words}", most=some.most, words=words
        )
    return language.say(
        "type {fewest} to {most} of these on one line: {words}",
        fewest=some.fewest,
        most=some.most,
        words=words,
    )


def read_move(typed: str, moves: Sequence[Move], words: Mapping[str, str]) -> str | None:
    """Return the one move that the text means, in either language, in whole or in part.

    The closest reading that fits any move decides. `words` are from `spellings_in`.
    """
    steps, tokens = split_moves(move.move for move in moves), tokens_of(typed)
    readings: list[Callable[[Move], bool]] = [
        lambda move: typed == move.move,
        lambda move: tokens in (tokens_of(move.move), tokens_of(move.label)),
        lambda move: steps_left(typed, steps[move.move], words) == (),
        lambda move: _is_part(typed, steps[move.move], words),
    ]
    for reading in readings:
        if fitting := list(filter(reading, moves)):
            return fitting[0].move if len(fitting) == 1 else None
    return None


def steps_left(typed: str, steps: Steps, words: Mapping[str, str]) -> Steps | None:
    """Return the steps of a move that follow the typed words, or `None` if they differ.

    The items of a set may come in any order, with or without + or commas between them.
    """
    rest = tokens_of(typed)
    while rest:
        if not (found := _first_item(rest, steps[0] if steps else (), words)):
            return None
        item, rest = found
        if len(steps[0]) > 1 and rest[:1] in (("+",), (",",)):
            rest = rest[1:]
        steps = without_word(steps, item)
    return steps


def _first_item(
    tokens: tuple[str, ...], items: Sequence[str], words: Mapping[str, str]
) -> tuple[str, tuple[str, ...]] | None:
    """Return the item that the tokens begin with, and the tokens after it. The longest wins."""
    found = [
        (item, tokens[len(spelling) :])
        for item in items
        for spelling in (tokens_of(item), tokens_of(words.get(item, item)))
        if spelling and tokens[: len(spelling)] == spelling
    ]
    return min(found, key=lambda one: len(one[1]), default=None)


def _is_part(typed: str, steps: Steps, words: Mapping[str, str]) -> bool:
    """Return whether the typed text is a run of the move's whole steps."""
    spans = (steps[start:end] for end in range(len(steps) + 1) for start in range(end))
    return any(steps_left(typed, span, words) == () for span in spans)


@lru_cache(maxsize=1024)
def tokens_of(text: str) -> tuple[str, ...]:
    """Split a text into words and numbers, without case or accents."""
    return tuple(re.findall(r"-?\d+|[^\W\d]+|\S", bare(text).translate(_SUITS)))
