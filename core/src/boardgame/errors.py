"""Every error that the engine raises. Each holds a phrase, so that it can be translated."""

import warnings
from typing import Any, Self

from boardgame.words import Phrase, fill


class BoardgameWarning(UserWarning):
    """Something that the user should know, as a phrase that can be translated."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase


def warn(phrase: Phrase) -> None:
    warnings.warn(BoardgameWarning(phrase), stacklevel=3)


class BoardgameError(Exception):
    """The base of all the engine's errors. Its message gives the cause and the fix."""

    def __init__(self, template: str, /, **facts: Any) -> None:
        super().__init__(template)
        self.phrase = Phrase(template, **facts)

    def __str__(self) -> str:
        return str(self.phrase)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({str(self)!r})"

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle and copy it without `__init__`, whose arguments a subclass may have changed."""
        return type(self).__new__, (type(self), *self.args), vars(self)


class InputError(BoardgameError):
    """A wrong call or bad input: an unknown name, a bad setting, a file that is not a record."""


class IllegalMove(InputError):
    """A move that this seat cannot make now. `legal` holds those that it can."""

    legal: tuple[str, ...] = ()
    _names: tuple[str, ...] = ()

    def __str__(self) -> str:
        return fill(self.phrase.template, self.phrase.facts, self._names)


class SaveError(BoardgameError):
    """A file could not be written."""


class PluginError(BoardgameError):
    """A plugin broke the engine's contract. `plugin` names it."""

    plugin: str = ""

    def blame(self, plugin: str) -> Self:
        """Name the plugin at fault, unless one is named already."""
        if not self.plugin:
            self.plugin = plugin
            self.phrase = Phrase('Plugin "{plugin}": {fault}', plugin=plugin, fault=self.phrase)
        return self


class NobodyCanMove(PluginError):
    """The match is not over, but no seat has a move."""


class BadTemplate(PluginError):
    """A template cannot be filled in."""


class NotPlainData(PluginError):
    """A view or an event holds something that JSON cannot."""


class BadScene(PluginError):
    """A drawing breaks the rules of scenes."""

    thing: object = None  # the one at fault
