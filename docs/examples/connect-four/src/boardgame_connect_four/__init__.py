"""Connect Four: a grid, and no chance."""

from attrs import define

from boardgame import Game, Rules, Table, Turns, hookimpl
from boardgame.scene import Grid, Piece, Square, Text, Thing

COLUMNS, ROWS, IN_A_ROW = 7, 6, 4
DROPS = [f"drop {column + 1}" for column in range(COLUMNS)]
DIRECTIONS = [(1, 0), (0, 1), (1, 1), (1, -1)]


@define
class ConnectFour(Rules):
    """Take turns to **drop** a disc into one of the seven columns. It falls as far as it can.

    The first to have four discs in a line wins: across, upright or slanting. A full board with no
    such line is a draw.
    """

    columns: list[list[int]]  # whose discs they are, from the bottom up
    winner: int | None = None

    @classmethod
    def start(cls, setup: object, table: Table) -> "ConnectFour":
        return cls([[] for _ in range(COLUMNS)])

    def moves(self, seat: int, turns: Turns) -> list[str]:
        return [DROPS[column] for column, discs in enumerate(self.columns) if len(discs) < ROWS]

    def play(self, seat: int, move: str, table: Table) -> None:
        column = DROPS.index(move)
        row = len(self.columns[column])
        self.columns[column].append(seat)
        table.say("{seat:name} drops a disc in column {column}.", seat=seat, column=column + 1)
        if self.is_in_a_line(seat, column, row):
            self.winner = seat
            table.end(reason="Four in a line.")
        elif self.moves(seat, table.turns):
            table.turns.advance()
        else:
            table.end(reason="The board is full.")

    def is_in_a_line(self, seat: int, column: int, row: int) -> bool:
        for across, up in DIRECTIONS:
            length = 1
            for way in (1, -1):
                x, y = column + way * across, row + way * up
                while self.disc(x, y) == seat:
                    length, x, y = length + 1, x + way * across, y + way * up
            if length >= IN_A_ROW:
                return True
        return False

    def disc(self, column: int, row: int) -> int | None:
        filled = 0 <= column < COLUMNS and 0 <= row < len(self.columns[column])
        return self.columns[column][row] if filled else None

    def score(self, seat: int) -> tuple[int, ...]:
        return (int(seat == self.winner),)


def draw(view: ConnectFour, seat: int | None) -> Thing:
    """The numbers above the board can be clicked, and so can the squares where discs land."""
    squares = []
    for column, discs in enumerate(view.columns):
        move = DROPS[column]
        squares.append(Square(column, 0, [Text(str(column + 1))], move=move))
        for row in range(ROWS):
            if row < len(discs):
                squares.append(Square(column, ROWS - row, [Piece(seat=discs[row])]))
            else:
                ends = (move,) if row == len(discs) else ()
                squares.append(Square(column, ROWS - row, move=move if ends else None, ends=ends))
    return Grid(COLUMNS, ROWS + 1, squares)


@hookimpl
def boardgame_games() -> list[Game]:
    return [
        Game(
            name="connect-four",
            title="Connect Four",
            summary="Drop discs, and be the first with four in a line.",
            players=(2, 2),
            rules=ConnectFour,
            score_labels=("Lines",),
            fixed=("dice",),
            draw=draw,
        )
    ]
