"""A race with `moves`, `play` and a view of its own, which the workbench's tests edit."""

from typing import Annotated

from attrs import define, frozen

from boardgame import Between, Dice, Game, Rules, Table, Turns, hookimpl
from boardgame.scene import Button, Column, Die, Grid, Piece, Row, Square, Status, Thing


@frozen
class Setup:
    """The settings, as in `--set goal=12`."""

    goal: Annotated[int, Between(6, 60)] = 29  # the square to reach
    bump: Annotated[int, Between(0, 6)] = 5  # how far back a player goes when landed on


@frozen
class View:
    """All that one player sees."""

    goal: int
    places: list[int]
    rolled: list[int]


@define
class HillRaceRules(Rules):
    """The state of a match, and nothing else. Players are seats: 0, 1, 2 and so on."""

    setup: Setup
    places: list[int]  # by seat
    rolled: list[int]  # empty until the player on turn has rolled

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "HillRaceRules":
        return cls(setup, places=[0] * table.seats, rolled=[])

    def moves(self, seat: int, turns: Turns) -> list[str]:
        """What the seat on turn may do, as a person would type it."""
        return [f"move {face}" for face in sorted(set(self.rolled))] or ["roll"]

    def play(self, seat: int, move: str, table: Table) -> None:
        """Make one of `moves`. The same seat moves again unless the turn is passed."""
        if move == "roll":
            self.rolled = table.dice.rolls(2, 6)
            table.say("{seat:name} rolls {faces}.", seat=seat, faces=self.rolled)
            return
        self.rolled = []
        self.places[seat] = min(self.places[seat] + int(move.split()[1]), self.setup.goal)
        table.say("{seat:name} moves to {place}.", seat=seat, place=self.places[seat])
        self.bump_others(seat, table)
        if self.places[seat] == self.setup.goal:
            table.end()
        else:
            table.turns.advance()

    def bump_others(self, seat: int, table: Table) -> None:
        for other, place in enumerate(self.places):
            if other != seat and place == self.places[seat]:
                self.places[other] = max(place - self.setup.bump, 0)
                table.say("{seat:name} is bumped back.", seat=other)

    def forfeit(self, seat: int, table: Table) -> None:
        """A player has left. Their roll must not go to the next one."""
        if seat == table.turns.current:
            self.rolled = []

    def score(self, seat: int) -> tuple[int, ...]:
        """The highest wins. Further numbers would break ties."""
        return (self.places[seat],)

    def view(self, seat: int | None, turns: Turns) -> View:
        """Leave out what this seat must not see. `None` is a spectator."""
        return View(self.setup.goal, self.places, self.rolled)

    def imagine(self, seat: int, dice: Dice) -> "HillRaceRules":
        """A copy for a bot to think in. Deal afresh all that `view` hides from the seat."""
        return self.copy()

    def check_invariants(self) -> None:
        """What must always hold. `boardgame check` calls this after every move."""
        assert all(0 <= place <= self.setup.goal for place in self.places), "all are on the track"


# The table, drawn from one seat's view. A thing whose `move` is legal can be clicked.

WIDTH = 10  # squares in a row


def draw(view: View, seat: int | None) -> Thing:
    squares = [square(view, place) for place in range(view.goal + 1)]
    dice = Row(Die(face, move=f"move {face}") for face in view.rolled)
    return Column(
        [
            Grid(WIDTH, view.goal // WIDTH + 1, squares),
            dice if view.rolled else Button("Roll the dice", move="roll"),
            *(Status(f"on {place}", seat=player) for player, place in enumerate(view.places)),
        ]
    )


def square(view: View, place: int) -> Square:
    pieces = [Piece(seat=player) for player, at in enumerate(view.places) if at == place]
    return Square(place % WIDTH, place // WIDTH, pieces, mark="goal" if place == view.goal else "")


GAME = Game(
    name="hill-race",
    title="Hill Race",
    summary="Race to the goal, and bump the others back.",
    rules_text="Roll two dice, and move by one. Land on a player to bump them back.",
    players=(2, 4),
    rules=HillRaceRules,
    setup=Setup,
    score_labels=("Squares",),
    draw=draw,
)


@hookimpl
def boardgame_games() -> list[Game]:
    return [GAME]
