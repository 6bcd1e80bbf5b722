"""The methods that a game's state has."""

from collections.abc import Iterable, Mapping, Sequence
from inspect import getattr_static, iscoroutinefunction, isfunction, signature
from typing import Any, Self

from attrs import fields_dict, has

from boardgame.errors import PluginError
from boardgame.game.copying import clone
from boardgame.game.dice import Dice
from boardgame.game.secrets import imagined, view_of
from boardgame.game.table import Table
from boardgame.game.turns import Turns


class Rules:
    """A game's state and nothing else: no reference to the engine, the dice or the players.

    A game writes `start`, `moves`, `play` and `score`. If it keeps its secrets in piles and cups,
    it needs no `view` and no `imagine`. One that writes a `view` gets no default `imagine`, since
    the engine cannot tell what that view hides.
    """

    __slots__ = ()

    @classmethod
    def start(cls, setup: Any, table: Table) -> "Rules":
        """Return the state before the first move."""
        raise NotImplementedError

    def moves(self, seat: int, turns: Turns) -> Sequence[str]:
        """List what an active seat may do now. This must change nothing."""
        raise NotImplementedError

    def play(self, seat: int, move: str, table: Table) -> None:
        """Make one of `moves`. Unless the turn is passed, the same seat moves again."""
        raise _missing(type(self), "play")

    def score(self, seat: int) -> tuple[float, ...]:
        """Return the seat's score so far. Later parts break ties."""
        raise NotImplementedError

    def view(self, seat: int | None, turns: Turns) -> object:
        """Return all that the seat sees. `None` is a spectator.

        By default it is the state, with `None` for each card and die that the seat does not know.
        """
        return view_of(self, seat)

    def imagine(self, seat: int, dice: Dice) -> Self:
        """Return a copy in which all that the seat cannot know is dealt afresh with these dice."""
        return imagined(self, seat, dice)

    def copy(self) -> Self:
        """Return a state that shares nothing mutable with this one."""
        return clone(self)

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


class Script(Rules):
    """A game whose turn is written in order, as its rule book tells it.

    It writes `start`, `score` and `turn`, which awaits the players' choices from the table.
    """

    __slots__ = ()

    async def turn(self, seat: int, table: Table) -> None:
        """Play one seat's turn. The turn then passes on, unless this has passed it itself."""
        raise NotImplementedError


SIGNATURES = {
    "start": "start(cls, setup, table)",
    "moves": "moves(self, seat, turns)",
    "play": "play(self, seat, move, table)",
    "score": "score(self, seat)",
}
SCRIPT_SIGNATURES = {
    "start": SIGNATURES["start"],
    "turn": "turn(self, seat, table)",
    "score": SIGNATURES["score"],
}
OPTIONAL = {
    "view": "view(self, seat, turns)",
    "may_hold": "may_hold(self, seat, pile, card)",
    "imagine": "imagine(self, seat, dice)",
    "copy": "copy(self)",
    "forfeit": "forfeit(self, seat, table)",
    "resolve": "resolve(self, answers, table)",
    "check_invariants": "check_invariants(self)",
}
_BOUND = (classmethod, staticmethod)


def optional_method(state: object, name: str) -> Any:
    """Return an optional method, or its default for a class that does not inherit `Rules`."""
    return getattr(state, name, None) or getattr(Rules, name).__get__(state)


def check_methods(rules: type) -> None:
    """Refuse a class that lacks a required method, or whose method takes other arguments."""
    declared = getattr(rules, "__dataclass_fields__", ())
    check_fields(rules, fields_dict(rules) if has(rules) else declared)
    for name, form in _methods(rules).items():
        found = getattr(rules, name, None)
        if not is_written(rules, name):
            only_asks = name == "play" and found and is_written(rules, "resolve")
            if name in OPTIONAL or only_asks:
                continue
            raise _missing(rules, name)
        unbound = name != "start" and not isinstance(getattr_static(rules, name), _BOUND)
        if not takes_arguments(found, form.count(",") + unbound):
            raise PluginError(
                "{rules}.{name} takes the wrong arguments. Write `{form}`.",
                rules=rules.__name__,
                name=name,
                form=_header(name),
            )


def _methods(rules: type) -> dict[str, str]:
    return (SCRIPT_SIGNATURES if issubclass(rules, Script) else SIGNATURES) | OPTIONAL


def check_fields(rules: type, names: Iterable[str]) -> None:
    """Refuse a field that would hide one of the methods."""
    for name in names:
        if name in _methods(rules):
            raise PluginError(
                '{rules} has a field called "{name}", which hides the method of that name. '
                "Rename the field.",
                rules=rules.__name__,
                name=name,
            )


def takes_arguments(function: Any, count: int) -> bool:
    """Whether it can be called with so many arguments."""
    if iscoroutinefunction(function) and not isfunction(function):
        return True  # mypyc says of each compiled coroutine that it takes none
    try:
        signature(function).bind(*[None] * count)
    except TypeError:
        return False
    except ValueError:  # a built-in, which does not tell
        pass
    return True


def is_written(rules: type, name: str) -> bool:
    found = getattr_static(rules, name, None)
    own = found is not vars(Rules).get(name) and found is not vars(Script).get(name)
    return own and callable(getattr(rules, name, None))


def _missing(rules: type, name: str) -> PluginError:
    return PluginError(
        "{rules} has no method {name}. Add `{form}`.",
        rules=rules.__name__,
        name=name,
        form=_header(name),
    )


def _header(name: str) -> str:
    keywords = {"start": "@classmethod def", "turn": "async def"}.get(name, "def")
    return f"{keywords} {(SIGNATURES | SCRIPT_SIGNATURES | OPTIONAL)[name]}"
