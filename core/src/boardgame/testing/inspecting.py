"""A match's state as plain data, and the lines at which its script waits, for an author to read."""

import re
from collections import deque
from collections.abc import Mapping
from enum import Enum
from math import isfinite
from traceback import FrameSummary
from typing import Any

from boardgame.game.awaiting import waiting_frames
from boardgame.game.piles import Hidden
from boardgame.match.match import Match
from boardgame.play.referee import Referee
from boardgame.testing.snapshots import parts
from boardgame.words import clip

DEEPEST = 40


def plain_state(match: Match) -> Any:
    """Return the match's state, secrets and all, as plain data that is ready for `json.dumps`."""
    return _plain(match.course.referee.state, ())


def waiting_lines(match: Match) -> list[FrameSummary]:
    """Return the lines at which a script waits, from its `turn` inwards. Other games have none."""
    return lines_of(match.course.referee)


def lines_of(referee: Referee) -> list[FrameSummary]:
    frames = waiting_frames(getattr(referee, "coroutine", None))
    return [FrameSummary(f.f_code.co_filename, f.f_lineno, f.f_code.co_name) for f in frames]


def _plain(value: Any, around: tuple[int, ...]) -> Any:
    if isinstance(value, Enum):
        return str(value)
    if isinstance(value, int | str | None) or (isinstance(value, float) and isfinite(value)):
        return value
    if id(value) in around or len(around) > DEEPEST:
        return "..."
    around += (id(value),)
    if isinstance(value, set | frozenset):
        return sorted((_plain(item, around) for item in value), key=repr)
    if hasattr(value, "_asdict"):
        value = value._asdict()
    elif hasattr(value, "tolist") and not isinstance(value, type):  # an array
        return _plain(value.tolist(), around)
    if isinstance(value, list | tuple | deque | Hidden):
        return [_plain(item, around) for item in value]
    if (inside := parts(value)) or isinstance(value, Mapping):
        return {str(key): _plain(item, around) for key, item in inside}
    return re.sub(r" at 0x\w+", "", clip(repr(value), 200))
