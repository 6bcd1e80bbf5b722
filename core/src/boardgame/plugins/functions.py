"""Lets a plain function play as a bot, with no hook."""

import re
from collections.abc import Callable, Collection
from itertools import count
from typing import Any

from attrs import frozen

from boardgame.plugins.loading import Plugin
from boardgame.plugins.parts import PlayerKind


@frozen
class FunctionBot:
    """A plugin that offers one function as a kind of player."""

    kind: str
    choose: Callable[[Any], str]

    @classmethod
    def named(cls, choose: Callable[[Any], str], taken: Collection[str] = ()) -> "FunctionBot":
        """Name the kind after the function, and add a number if that name is taken."""
        function = getattr(choose, "func", choose)  # Look inside a partial.
        name = getattr(function, "__name__", type(function).__name__)
        stem = re.sub(r"\W", "", name)[:30] or "bot"
        kinds = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        return cls(next(kind for kind in kinds if kind not in {"human", *taken}), choose)

    def load(self) -> Plugin:
        module = str(getattr(self.choose, "__module__", ""))
        return Plugin(self.kind, "", self.kind, module, (PlayerKind(self.kind, self.choose),))
