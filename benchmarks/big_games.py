"""Two games that are as large as a table allows: 10,000 legal moves, and a map of 300 spots."""

from itertools import combinations, islice
from typing import Any

from attrs import define

from boardgame import Game, Rules, Table, Turns, hookimpl
from boardgame.scene import Card, Column, Hand, Map, Piece, Spot, Thing

CARDS = [rank + suit for suit in "CH" for rank in "23456789TJQK"]
DISCARDS = [f"discard {'+'.join(cards)}" for cards in islice(combinations(CARDS, 4), 10_000)]
COLUMNS, ROWS = 20, 15
STEPS = [f"move s{n} s{n + COLUMNS}" for n in range(COLUMNS * (ROWS - 1))]


@define
class Discard(Rules):
    """Each move is legal at every turn, and the game ends after a hundred."""

    played: int = 0

    @classmethod
    def start(cls, setup: Any, table: Table) -> Rules:
        return cls()

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return DISCARDS

    def play(self, seat: int, move: str, table: Table) -> None:
        self.played += 1
        if self.played == 100:
            table.end()

    def score(self, seat: int) -> tuple[int]:
        return (self.played,)

    def view(self, seat: int | None, turns: Turns) -> int:
        return self.played


class Walk(Discard):
    def moves(self, seat: int, turns: Turns) -> list[str]:
        return STEPS


def draw_hands(view: int, seat: int | None) -> Thing:
    return Column(Hand(Card(c, pick=c) for c in half) for half in (CARDS[:12], CARDS[12:]))


def draw_map(view: int, seat: int | None) -> Thing:
    places = [divmod(n, COLUMNS) for n in range(COLUMNS * ROWS)]
    spots = [
        Spot(
            column + 0.5 + row % 2 / 2,
            0.6 + row * 0.866,
            [Piece(seat=0)] * (n % 3 == 0),
            shape="hex",
            pick=f"s{n}",
        )
        for n, (row, column) in enumerate(places)
    ]
    return Map(COLUMNS + 0.5, ROWS * 0.866 + 0.4, spots)


def describe(view: int, seat: int, move: str) -> str:
    return f"makes the move {move}"


@hookimpl
def boardgame_games() -> list[Game]:
    shared: dict[str, Any] = {"players": (1, 1), "describe": describe}
    return [
        Game(name="many-moves", title="Many moves", rules=Discard, draw=draw_hands, **shared),
        Game(name="many-spots", title="Many spots", rules=Walk, draw=draw_map, **shared),
    ]
