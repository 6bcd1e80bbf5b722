"""For a game's tests: `check` for the whole contract, and `start`, `play` and `state` for a rule.

See docs/reference/api.md.
"""

from boardgame.testing.checking import LeakWarning, Report, check
from boardgame.testing.inspecting import plain_state, waiting_lines
from boardgame.testing.promises import BrokenPromise
from boardgame.testing.scripted import play, start, state

__all__ = [
    "BrokenPromise",
    "LeakWarning",
    "Report",
    "check",
    "plain_state",
    "play",
    "start",
    "state",
    "waiting_lines",
]
