"""Hex: a map of hexagons, each picked by its name."""

from math import sqrt
from string import ascii_lowercase
from typing import Annotated

from attrs import define, frozen

from boardgame import Between, Game, Phrase, Rules, Table, Turns, hookimpl
from boardgame.scene import Column, Link, Map, Piece, Spot, Status, Thing

NEIGHBOURS = [(1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1)]
ROW_HEIGHT = sqrt(3) / 2  # of hexagons that are 1 wide

Cell = tuple[int, int]  # its column and its row, from 0


@frozen
class Setup:
    size: Annotated[int, Between(2, 19)] = 7


def name(column: int, row: int) -> str:
    return f"{ascii_lowercase[column]}{row + 1}"


@define
class Hex(Rules):
    """Take turns to **place** a stone on any empty cell.

    The first seat joins the top edge to the bottom, and the second joins the left edge to the
    right. Whoever does so with an unbroken chain of stones wins. There is no swap rule.
    """

    rows: list[list[int | None]]  # whose stones they hold
    winner: int | None = None

    @classmethod
    def start(cls, setup: Setup, table: Table) -> "Hex":
        return cls([[None] * setup.size for _ in range(setup.size)])

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return [
            f"place {name(column, row)}"
            for row, stones in enumerate(self.rows)
            for column, stone in enumerate(stones)
            if stone is None
        ]

    def play(self, seat: int, move: str, table: Table) -> None:
        cell = move.removeprefix("place ")
        column, row = ascii_lowercase.index(cell[0]), int(cell[1:]) - 1
        self.rows[row][column] = seat
        table.say("{seat:name} places a stone on {cell}.", seat=seat, cell=cell)
        reach = {x if seat else y for x, y in self.chain(seat, (column, row))}
        if len(reach) == len(self.rows):
            self.winner = seat
            table.end(reason="A chain joins two edges.")
        else:
            table.turns.advance()

    def chain(self, seat: int, start: Cell) -> set[Cell]:
        """The stones that are joined to this one."""
        found, waiting, board = {start}, [start], range(len(self.rows))
        while waiting:
            column, row = waiting.pop()
            for across, down in NEIGHBOURS:
                x, y = column + across, row + down
                if x in board and y in board and self.rows[y][x] == seat and (x, y) not in found:
                    found.add((x, y))
                    waiting.append((x, y))
        return found

    def score(self, seat: int) -> tuple[int, ...]:
        return (int(seat == self.winner),)


def draw(view: Hex, seat: int | None) -> Thing:
    """Each row lies half a cell to the right of the one above. A link marks each player's edge."""

    def centre(column: float, row: float) -> tuple[float, float]:
        return 1.5 + column + row / 2, (1 + row) * ROW_HEIGHT

    near, far = -0.9, len(view.rows) - 0.1
    things: list[Thing] = [
        Link(centre(near, near), centre(far, near), seat=0, label="top"),
        Link(centre(near, far), centre(far, far), seat=0, label="bottom"),
        Link(centre(near, near), centre(near, far), seat=1, label="left"),
        Link(centre(far, near), centre(far, far), seat=1, label="right"),
    ]
    for row, stones in enumerate(view.rows):
        for column, owner in enumerate(stones):
            cell, stone = name(column, row), [] if owner is None else [Piece(seat=owner)]
            things.append(Spot(*centre(column, row), stone, shape="hex", label=cell, pick=cell))
    width, height = centre(far + 0.1, far + 0.1)
    goals = [Status(Phrase("top to bottom"), seat=0), Status(Phrase("left to right"), seat=1)]
    return Column([Map(width, height, things), *goals])


@hookimpl
def boardgame_games() -> list[Game]:
    return [
        Game(
            name="hex",
            title="Hex",
            summary="Join your two edges of the board with a chain of stones.",
            players=(2, 2),
            rules=Hex,
            setup=Setup,
            score_labels=("Chains",),
            fixed=("dice",),
            draw=draw,
        )
    ]
