"""A typed game for the one real build, with faults that its settings or the environment turn on."""

import os
from pathlib import Path
from types import FunctionType
from typing import Annotated, Any

from attrs import Factory, define, evolve, field, frozen

from boardgame import Between, Decision, Dice, Game, PlayerKind, Rules, Table, Turns, hookimpl

STEPS, BONUS = ("walk", "run"), 2
HERE = Path(__file__).parent


@frozen
class Setup:
    goal: Annotated[int, Between(1, 99)] = field(default=20)
    fault: str = field(default="", converter=str.lower)

    @goal.validator
    def _check(self, _: object, goal: int) -> None:
        assert goal != 13


@frozen
class Stride:
    seat: int
    length: int = 0


@frozen
class Leap(Stride):
    note: str = field(default="", eq=False, kw_only=True)


@define(order=True)
class Dash:
    length: int = field(converter=abs)
    notes: list[str] = Factory(list)


@define
class Race(Rules):
    setup: Setup
    places: list[int]
    strides: list[Stride] = Factory(list)

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Race":
        return cls(setup, [0] * table.seats)

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return list(STEPS)

    def play(self, seat: int, move: str, table: Table) -> None:
        length = table.dice.roll(4) if move == "walk" else min(table.dice.rolls(2, 8))
        if Stride(seat, length) in self.strides:
            length += BONUS
            table.count("bonus steps", BONUS)
        self.strides = [*self.strides[-3:], Stride(seat, length)]
        self.places[seat] += self.with_fault(Dash(-length).length)
        table.say("{seat:name} goes {length}.", seat=seat, length=length)
        if self.places[seat] >= self.setup.goal:
            table.end()
        else:
            table.turns.advance()

    def with_fault(self, length: Any) -> int:
        if self.setup.fault == "raise":
            return 1 // (length - length)
        if self.setup.fault == "endless":
            Path("looping").touch()
            while True:
                pass
        if self.setup.fault == "half":
            return length / 2
        if os.environ.get("RACE_DIFFERS") and not isinstance(careful, FunctionType):
            return length + 1
        return length

    def score(self, seat: int) -> tuple[int, int]:
        return self.places[seat], 2**60 + seat

    def view(self, seat: int | None, turns: Turns) -> "Race":
        return self

    def imagine(self, seat: int, dice: Dice) -> "Race":
        return evolve(self.copy(), strides=self.strides.copy())


def careful(decision: Decision) -> str:
    shares = [place / 7 + 1 for place in decision.view.places]
    return "walk" if 1 / sum(shares) > 0.1 or len(decision.events) % 2 else "run"


@hookimpl
def boardgame_games() -> list[Game]:
    assert (HERE / "boardgame_race.py").exists()
    return [Game(name="race", title="Race", players=(2, 4), rules=Race, setup=Setup)]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("careful", careful, game="race")]
