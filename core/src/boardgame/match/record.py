"""A match's record as a value: a header and steps. specs/records.md describes each field."""

from collections.abc import Sequence
from typing import Any

from attrs import define, field, frozen

from boardgame.play.standings import Standing
from boardgame.words import Phrase


@define  # it never changes, but a frozen class is slow to make
class Draw:
    """Rolls of dice with so many `faces`. With `faces` 0 it is a shuffle, as a permutation."""

    faces: int
    values: tuple[int, ...]


@frozen(kw_only=True)
class Header:
    game: str
    version: str
    players: list[str]
    kinds: list[str]
    colours: list[str]
    first: int
    setup: dict[str, Any]
    turn_order: str
    scoring: str
    dice: str
    seed: int
    chance: tuple[Draw, ...]


@define  # it never changes, but a frozen class is slow to make
class Step:
    """A seat's move, or with `None` its forfeit."""

    seat: int
    move: str | None
    by: str | None = None  # the kind of bot that moved for the seat
    chance: tuple[Draw, ...] | None = None  # `None` until the step has been made
    choices: int = field(default=0, eq=False)  # how many moves the seat had; files omit it


@frozen
class FinalResult:
    """The result that a record keeps, which can be shown without the rules."""

    version: str  # of the game, when the match ended
    standings: Sequence[Standing]  # best first
    verdict: Phrase


@frozen
class Record:
    header: Header
    steps: tuple[Step, ...] = ()
    over: bool = False
    result: FinalResult | None = None  # the oldest finished records have none
