"""Working out which move a person has typed."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache

from boardgame.hosting.move_steps import Steps, split_moves, without_word
from boardgame.hosting.position import Move, Position
from boardgame.scene import Card
from boardgame.words import bare

_SUITS = str.maketrans("♣♦♥♠", "cdhs")


def spellings_in(position: Position) -> dict[str, str]:
    """Another way to type a word of a move: its translation, or what is written on its card."""
    cards = (thing for thing in position.scene.walk() if isinstance(thing, Card) and thing.pick)
    return {
        str(c.pick): str(c.title or c.text) for c in cards if c.title or c.text
    } | position.words


def read_move(typed: str, moves: Sequence[Move], words: Mapping[str, str]) -> str | None:
    """The one move that is meant: in either language, or by a part that fits no other.

    The closest reading that fits any move decides. `words` are from `spellings_in`.
    """
    steps, tokens = split_moves(move.move for move in moves), _tokens(typed)
    readings: list[Callable[[Move], bool]] = [
        lambda move: typed == move.move,
        lambda move: tokens in (_tokens(move.move), _tokens(move.label)),
        lambda move: steps_left(typed, steps[move.move], words) == (),
        lambda move: _is_part(typed, steps[move.move], words),
    ]
    for reading in readings:
        if fitting := list(filter(reading, moves)):
            return fitting[0].move if len(fitting) == 1 else None
    return None


def steps_left(typed: str, steps: Steps, words: Mapping[str, str]) -> Steps | None:
    """What a move needs after these words, or `None` if it does not begin so.

    The items of a set may come in any order, with or without + or commas between them.
    """
    rest = _tokens(typed)
    while rest:
        spellings = [
            (item, spelling)
            for item in (steps[0] if steps else ())
            for spelling in (_tokens(item), _tokens(words.get(item, item)))
            if spelling and rest[: len(spelling)] == spelling
        ]
        if not spellings:
            return None
        item, spelling = max(spellings, key=lambda found: len(found[1]))
        rest = rest[len(spelling) :]
        if len(steps[0]) > 1 and rest[:1] in (("+",), (",",)):
            rest = rest[1:]
        steps = without_word(steps, item)
    return steps


def _is_part(typed: str, steps: Steps, words: Mapping[str, str]) -> bool:
    """Whether it is some of the move's whole steps, in a row."""
    spans = (steps[start:end] for end in range(len(steps) + 1) for start in range(end))
    return any(steps_left(typed, span, words) == () for span in spans)


@lru_cache(maxsize=1024)
def _tokens(text: str) -> tuple[str, ...]:
    """The words and numbers in a text, without case or accents."""
    return tuple(re.findall(r"-?\d+|[^\W\d]+|\S", bare(text).translate(_SUITS)))
