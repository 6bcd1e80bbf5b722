"""Makes things.png again: `python docs/pictures/things.py`. It needs Chromium.

`draw` has a thing of each kind that holds cards or pieces, as a game would write it.
"""

import asyncio
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from boardgame import Engine, Game, Rules, Table, Turns, hookimpl
from boardgame.scene import (
    Card,
    Column,
    Die,
    Hand,
    Link,
    Map,
    Piece,
    Row,
    Sheet,
    Spot,
    Stack,
    Text,
    Thing,
)

ASSETS = Path(__file__).parents[1] / "examples/lanterns/src/boardgame_lanterns/pictures"


def draw(view: None, seat: int | None) -> Thing:
    hand = Hand(
        Card(rank + suit, tint="red" if suit == "♥" else "black", key=rank + suit)
        for suit in "♠♥"
        for rank in ("7", "10", "Q")
    )
    face = Card("Draw two cards.", title="Market", icon="⚖", tint="teal")
    pictured = Card("A picture", title="Lantern", image=min(ASSETS.iterdir()).name)
    dice = [Die(3, pick="3"), Die(5, pick="5", tint="orange")]
    checkers = [Piece(seat=0, key=n) for n in range(8)]
    board = Map(
        13,
        4,
        [
            Link((1, 1), (3, 1)),
            Link((1, 1), (1, 3), seat=1, label="road"),
            Link((1, 3), (3, 3)),
            Spot(1, 1, [Piece(icon="♞", seat=0)]),
            Spot(3, 1, label="b2", pick="b2"),
            Spot(1, 3, [Piece(seat=1)], shape="square"),
            Spot(3, 3, shape="square", tint="purple"),
            Spot(5.4, 1.2, [Text("8")], shape="hex", size=1.7, tint="green"),
            Spot(6.3, 2.8, [Text("5")], shape="hex", size=1.7, tint="yellow"),
            Spot(8.5, 2, shape="flat-hex", size=1.9, tint="blue", label="lake"),
            Spot(10.8, 2, [Stack(checkers)], shape="point-up", size=(1, 3.6), tint="white"),
            Spot(
                12,
                2,
                [Stack([Piece(seat=1)] * 2, towards="down")],
                shape="point-down",
                size=(1, 3.6),
                tint="grey",
            ),
        ],
    )
    rows = [["Threes", Text("+3", move="score threes"), "9"], ["Fives", "10", ""]]
    sheet = Sheet(rows, header=["", "Ana", "Bia"])
    return Column([board, Row([face, pictured, *dice, sheet]), hand])


class Still(Rules):
    """A position to look at."""

    @classmethod
    def start(cls, setup: Any, table: Table) -> Rules:
        return cls()

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return ["place b2", "keep 3+5", "score threes"]

    def play(self, seat: int, move: str, table: Table) -> None:
        table.end()

    def score(self, seat: int) -> tuple[int]:
        return (0,)

    def view(self, seat: int | None, turns: Turns) -> None:
        return None


@hookimpl
def boardgame_games() -> list[Game]:
    return [
        Game(name="things", title="Things", players=(2, 2), rules=Still, draw=draw, assets=ASSETS)
    ]


def main() -> None:
    from browser import studio
    from terminal import picture

    engine = Engine([sys.modules[__name__]])
    with TemporaryDirectory() as os.environ["BOARDGAME_HOME"]:
        cells = asyncio.run(picture("things", 1, (90, 36), 0, engine))
    with studio(engine) as here:
        here.frame("things.png", [here.photograph("things", 2, 0, (1000, 720)), cells], 2)


if __name__ == "__main__":
    main()
