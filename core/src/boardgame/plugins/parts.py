"""The named parts that plugins offer.

One with a `game` is for that game and its variants. `about` tells players what it does.
"""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from attrs import field, frozen

from boardgame.game import Dice, Event
from boardgame.words import Words


@frozen
class TurnOrder:
    """Who follows whom: `ring(seats)` lists each seat at least once, in the order of play."""

    name: str
    ring: Callable[[int], Sequence[int]]
    game: str | None = field(default=None, kw_only=True)
    about: Words = field(default="", kw_only=True)


@frozen
class DiceKind:
    """A source of chance: `make(rng)` returns dice that draw from that generator alone.

    Dice that take their faces from elsewhere, such as a person, are not `seeded`.
    """

    name: str
    make: Callable[[Random], Dice]
    game: str | None = field(default=None, kw_only=True)
    seeded: bool = field(default=True, kw_only=True)
    about: Words = field(default="", kw_only=True)


@frozen
class PlayerKind:
    """A kind of player: `choose(decision)` returns a move. With `None`, a person chooses.

    If `choose` takes `playouts`, the kind `NAME:200` sets it. A bot that calls
    `decision.imagine()` says so with `imagines`, and is offered only where it can.
    """

    name: str
    choose: Callable[[Any], str] | None
    game: str | None = field(default=None, kw_only=True)
    imagines: bool = field(default=False, kw_only=True)


@frozen
class Scoring:
    """`rank(scores)` gives a place to each score: lower is better, and equals share one."""

    name: str
    rank: Callable[[Sequence[tuple[float, ...]]], Sequence[int]]
    game: str | None = field(default=None, kw_only=True)
    about: Words = field(default="", kw_only=True)


PART_KINDS: dict[str, type[Any]] = {"turn_order": TurnOrder, "dice": DiceKind, "scoring": Scoring}


@frozen
class Observer:
    """`hear(event)` is called once for each public event of each live match."""

    name: str
    hear: Callable[[Event], object]
    game: str | None = field(default=None, kw_only=True)


@frozen
class Command:
    """A command of `boardgame`: a function whose parameters Typer turns into options.

    A parameter of the type `Engine` or `Language` is no option: it gets the one in use.
    """

    name: str
    run: Callable[..., Any]
