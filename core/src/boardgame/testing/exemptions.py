"""`Game(not_secret=...)`: the fields that the hunt for leaks leaves alone."""

from typing import Any

from boardgame.errors import PluginError
from boardgame.game import Game
from boardgame.game.awaiting import waiting_frames
from boardgame.inputs.values import is_list, quote
from boardgame.testing.snapshots import Field, Route, parts
from boardgame.testing.trial import Trial
from boardgame.words import choices, clip


class Exemptions:
    """A name stands for each field or key of that name, at any depth of the state.

    It also stands for a script's local variable.
    """

    def __init__(self, game: Game) -> None:
        names = game.not_secret
        if not (is_list(names) and all(isinstance(name, str) for name in names)):
            raise PluginError(
                "Game(not_secret={given}) is not a tuple of names. Give the fields' names, as "
                '("hands",).',
                given=quote(names),
            ).blame(game.name)
        self._game, self._names = game, set(names)
        self._found: set[str] = set()

    def cover(self, route: Route, value: Any) -> bool:
        """Whether the place lies in an exempt field, or has one inside it."""
        return bool(self._names) and not self._names.isdisjoint({*route, *_names_in(value)})

    def note_fields(self, trial: Trial) -> None:
        """A state need not declare its fields, so they are looked for as it is played."""
        if not self._names <= self._found:
            self._found |= _names_in(trial.referee.state)
            for frame in waiting_frames(getattr(trial.referee, "coroutine", None)):
                self._found.update(frame.f_code.co_varnames, frame.f_code.co_cellvars)

    def refuse_unknown(self) -> None:
        if unknown := self._names - self._found:
            raise PluginError(
                'Game(not_secret=...) names "{name}", but {rules} has no such field. {choices}',
                name=clip(min(unknown)),
                rules=self._game.rules.__name__,
                choices=choices(min(unknown), sorted(self._found)),
            ).blame(self._game.name)


def exemption(route: Route) -> str:
    """Return what an author writes to exempt this place."""
    fields = [key for key in route if isinstance(key, Field)] or route
    return f'Game(not_secret=("{fields[-1]}",))'


def _names_in(value: Any) -> set[str]:
    names, waiting, seen = set(), [value], {id(value): value}
    while waiting:
        for key, item in parts(waiting.pop()):
            if isinstance(key, str):
                names.add(key)
            if id(item) not in seen:
                seen[id(item)] = item
                waiting.append(item)
    return names
