"""The methods that a game's state has."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from typing import Any, Self

from boardgame.errors import PluginError
from boardgame.game.table import Table
from boardgame.game.turns import Turns


class Rules:
    """A game's state and nothing else: no reference to the engine, the dice or the players.

    A game writes `start`, `moves`, `play`, `score` and `view`. For bots that look ahead it adds
    `imagine(seat, dice)`, which returns a copy with all that the seat cannot know dealt afresh.
    That has no default, since a plain copy would show a bot its opponents' hands.
    """

    __slots__ = ()

    @classmethod
    def start(cls, setup: Any, table: Table) -> "Rules":
        """The state before the first move."""
        raise NotImplementedError

    def moves(self, seat: int, turns: Turns) -> Sequence[str]:
        """What an active seat may do now. Changes nothing."""
        raise NotImplementedError

    def play(self, seat: int, move: str, table: Table) -> None:
        """Make one of `moves`. Unless the turn is passed, the same seat moves again."""
        raise PluginError(
            "{rules} has no method {name}. Add `def {form}`.",
            rules=type(self).__name__,
            name="play",
            form=SIGNATURES["play"],
        )

    def score(self, seat: int) -> tuple[float, ...]:
        """The seat's score so far; later parts break ties."""
        raise NotImplementedError

    def view(self, seat: int | None, turns: Turns) -> object:
        """All that the seat sees, as plain data or attrs values. `None` is a spectator."""
        raise NotImplementedError

    def copy(self) -> Self:
        """A state that shares nothing mutable with this one. A faster one speeds up bots."""
        return deepcopy(self)

    def forfeit(self, seat: int, table: Table) -> None:
        """Tidy up after a seat that has left. It is already eliminated."""

    def resolve(self, answers: Mapping[int, str], table: Table) -> None:
        """Act on the answers to `turns.ask`, all at once."""
        raise PluginError(
            "{rules} calls turns.ask() but has no resolve(). Add "
            "`def resolve(self, answers, table)`, which gets the answers by seat.",
            rules=type(self).__name__,
        )

    def check_invariants(self) -> None:
        """Assert what must always hold. `boardgame check` calls this after every move."""


SIGNATURES = {
    "start": "start(cls, setup, table)",
    "moves": "moves(self, seat, turns)",
    "play": "play(self, seat, move, table)",
    "score": "score(self, seat)",
    "view": "view(self, seat, turns)",
}
_NO_RESOLVE = (None, Rules.resolve)


def method(state: object, name: str) -> Any:
    """One of the optional methods, or its default for a class that does not inherit `Rules`."""
    return getattr(state, name, None) or getattr(Rules, name).__get__(state)


def check_methods(rules: type) -> None:
    """Refuse a class that lacks a required method, or whose method takes other arguments."""
    from inspect import ismethod, signature

    for name, form in SIGNATURES.items():
        found = getattr(rules, name, None)
        inherited = getattr(Rules, name)
        if name == "play" and found and getattr(rules, "resolve", None) not in _NO_RESOLVE:
            inherited = None  # a game in which every move answers an ask needs no play
        if not callable(found) or _plain(found) is _plain(inherited):
            raise PluginError(
                "{rules} has no method {name}. Add `def {form}`.",
                rules=rules.__name__,
                name=name,
                form=form,
            )
        count = form.count(",") + (0 if name == "start" or ismethod(found) else 1)
        try:
            signature(found).bind(*[None] * count)
        except TypeError:
            raise PluginError(
                "{rules}.{name} takes the wrong arguments. Write `{form}`.",
                rules=rules.__name__,
                name=name,
                form=("@classmethod def " if name == "start" else "def ") + form,
            ) from None


def _plain(function: object) -> object:
    return getattr(function, "__func__", function)
