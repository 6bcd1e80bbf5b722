"""Canals, a game of laying tiles: pieces that turn, a ghost, and a board that grows.

Play it with: boardgame play canals --plugin canals.py
"""

from attrs import define

from boardgame import Game, Phrase, Pile, Script, Table, hookimpl
from boardgame.scene import Column, Map, Piece, Row, Spot, Status, Text, Thing

Place = tuple[int, int]

STEPS = [(0, -1), (1, 0), (0, 1), (-1, 0)]  # north, east, south and west
OPENINGS = {"┃": {0, 2}, "┗": {0, 1}, "┣": {0, 1, 2}, "╋": {0, 1, 2, 3}, "╹": {0}}
TILES = "┃" * 5 + "┗" * 9 + "┣" * 7 + "╋" * 1 + "╹" * 2


def openings(tile: str, degrees: int) -> set[int]:
    return {(side + degrees // 90) % 4 for side in OPENINGS[tile]}


def turns_of(tile: str) -> range:
    """Return the turns that make the tile look different."""
    return range(0, {"╋": 90, "┃": 180}.get(tile, 360), 90)


def beside(place: Place, side: int) -> Place:
    return place[0] + STEPS[side][0], place[1] + STEPS[side][1]


@define
class Canals(Script):
    """On your turn, draw a tile, turn it as you like, and **lay** it beside the others.

    Wherever it touches a tile, water must meet water, and land must meet land. Score 1 point if it
    joins one canal, 4 for two, 9 for three and 16 for four. A tile that fits nowhere is put away.

    When the tiles run out, the most points win.
    """

    stack: Pile[str]
    drawn: Pile[str]
    board: dict[Place, tuple[str, int]]  # each tile, and its turn in degrees
    owners: dict[Place, int]
    points: list[int]

    @classmethod
    def start(cls, setup: object, table: Table) -> "Canals":
        stack = Pile(TILES)
        stack.shuffle(table.dice)
        return cls(stack, Pile(seen_by="all"), {(0, 0): ("╋", 0)}, {}, [0] * table.seats)

    async def turn(self, seat: int, table: Table) -> None:
        [tile] = self.stack.deal(self.drawn)
        ways = {
            f"lay {x},{y} {degrees}": ((x, y), degrees)
            for x, y in self.shore()
            for degrees in turns_of(tile)
            if self.joins((x, y), tile, degrees) is not None
        }
        if ways:
            place, degrees = await table.choose(seat, ways, prompt="Pick a place, and then a turn")
            points = (self.joins(place, tile, degrees) or 0) ** 2
            self.board[place], self.owners[place] = (tile, degrees), seat
            self.points[seat] += points
            table.say("{seat:name} lays a tile for {n} {n:point|points}.", seat=seat, n=points)
        else:
            table.say("{seat:name} draws a tile that fits nowhere.", seat=seat)
        self.drawn.deal(Pile(seen_by="all"))
        if not self.stack:
            table.end(reason="The tiles have run out.")

    def shore(self) -> list[Place]:
        """Return the empty places beside the tiles."""
        near = {beside(place, side) for place in self.board for side in range(4)}
        return sorted(near - self.board.keys())

    def joins(self, place: Place, tile: str, degrees: int) -> int | None:
        """Return how many canals the tile would join there, or `None` if it does not fit."""
        own, count = openings(tile, degrees), 0
        for side in range(4):
            if other := self.board.get(beside(place, side)):
                if (side in own) != ((side + 2) % 4 in openings(*other)):
                    return None
                count += side in own
        return count

    def score(self, seat: int) -> tuple[int]:
        return (self.points[seat],)


def draw(view: Canals, seat: int | None) -> Thing:
    spots = [
        Spot(*place, [water(*laid)], shape="square", tint="white", seat=view.owners.get(place))
        for place, laid in view.board.items()
    ]
    buttons: list[Thing] = [Text(Phrase("{n} more", n=len(view.stack)), style="faint")]
    for tile in view.drawn:
        for x, y in view.shore():
            fits = [d for d in turns_of(tile) if view.joins((x, y), tile, d) is not None]
            ghost = water(tile, fits[0]) if fits else None
            spots.append(Spot(x, y, shape="square", pick=f"{x},{y}", ghost=ghost))
        buttons += [water(tile, degrees, pick=str(degrees)) for degrees in turns_of(tile)]
    xs, ys = zip(*view.shore(), strict=True)
    left, top = min(xs) - 0.5, min(ys) - 0.5
    board = Map(max(xs) + 0.5 - left, max(ys) + 0.5 - top, spots, origin=(left, top), tint="green")
    scores = [
        Status(Phrase("{n} {n:point|points}", n=points), seat=owner)
        for owner, points in enumerate(view.points)
    ]
    return Column([board, Row(buttons), *scores])


def describe(view: Canals, seat: int, move: str) -> Phrase:
    x, y, degrees = map(int, move.replace(",", " ").split()[1:])
    joined = view.joins((x, y), view.drawn[0], degrees) or 0
    how = Phrase("turned {degrees}°, at ({x}, {y})", degrees=degrees, x=x, y=y)
    return Phrase("lay it for {n} {n:point|points}: {how}", n=joined**2, how=how)


def water(tile: str, degrees: int, pick: str | None = None) -> Thing:
    return Piece(icon=tile, tint="blue", bare=True, rotate=degrees, pick=pick)


@hookimpl
def boardgame_games() -> list[Game]:
    return [
        Game(
            name="canals",
            title="Canals",
            summary="Lay tiles, and join the canals.",
            players=(2, 4),
            rules=Canals,
            fixed=("dice",),
            draw=draw,
            describe=describe,
        )
    ]
