"""Working out which move a person has typed."""

import re
from collections.abc import Sequence

from boardgame.hosting.position import Move
from boardgame.words import bare


def read_move(typed: str, moves: Sequence[Move]) -> str | None:
    """The one move that is meant: in either language, or by a part that fits no other."""
    words = _words(typed)
    spellings = {move.move: (_words(move.move), _words(move.label)) for move in moves}
    if typed in spellings:
        return typed
    whole = [move for move, forms in spellings.items() if words in forms]
    fitting = whole or [
        move
        for move, forms in spellings.items()
        if any(words in (form[: len(words)], form[-len(words) :]) for form in forms)
    ]
    return fitting[0] if len(fitting) == 1 else None


def _words(text: str) -> list[str]:
    """The words and numbers in a text, without case or accents."""
    return re.findall(r"-?\d+|[^\W\d]+|\S", bare(text))
