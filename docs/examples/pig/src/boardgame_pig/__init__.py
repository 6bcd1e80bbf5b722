from attrs import define, frozen

from boardgame import Game, Rules, Table, Turns, hookimpl
from boardgame.scene import Button, Column, Die, Row, Status, Text, Thing


@frozen
class Setup:
    target: int = 100


@define
class Pig(Rules):
    """Roll as often as you dare, then hold to bank the sum. A 1 loses it. Bank 100 to win."""

    target: int
    banked: list[int]
    at_risk: int = 0
    face: int | None = None

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Pig":
        return cls(setup.target, [0] * table.seats)

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return ["roll", "hold"] if self.at_risk else ["roll"]

    def play(self, seat: int, move: str, table: Table) -> None:
        if move == "roll":
            self.face = table.dice.roll(6)
            table.say("{seat:name} rolls {face}.", seat=seat, face=self.face)
            self.at_risk = self.at_risk + self.face if self.face > 1 else 0
        else:
            table.say("{seat:name} banks {points}.", seat=seat, points=self.at_risk)
            self.banked[seat], self.at_risk = self.banked[seat] + self.at_risk, 0
        if self.banked[seat] >= self.target:
            table.end()
        elif not self.at_risk:
            table.turns.advance()

    def forfeit(self, seat: int, table: Table) -> None:
        self.at_risk = 0 if seat == table.turns.current else self.at_risk

    def score(self, seat: int) -> tuple[int, ...]:
        return (self.banked[seat],)


def draw(view: Pig, seat: int | None) -> Thing:
    banks = [Status(f"{n} of {view.target}", seat=s) for s, n in enumerate(view.banked)]
    buttons = Row([Button("Roll", move="roll"), Button("Hold", move="hold")])
    return Column([Die(view.face), Text(f"At risk: {view.at_risk}"), buttons, *banks])


@hookimpl
def boardgame_games() -> list[Game]:
    return [Game(name="pig", title="Pig", players=(2, 6), setup=Setup, rules=Pig, draw=draw)]
