"""The moves with which each game of a run starts, before the bots take over."""

from collections.abc import Sequence

from attrs import frozen

from boardgame.errors import InputError
from boardgame.words import clip

Choice = tuple[int, Sequence[str], str]  # a seat, its legal moves, and the one that it made
AT_RANDOM = "?"


class IllegalOpening(InputError):
    """The rules do not allow a move of the opening."""


@frozen
class Opening:
    moves: tuple[str | None, ...] = ()  # `None` is a choice that is made at random
    is_default: bool = True
    has_chance: bool = True  # whether the game rolls or shuffles

    @property
    def as_typed(self) -> tuple[str, ...]:
        return tuple(move or AT_RANDOM for move in self.moves)


class Opener:
    """Plays an opening in one game. A move with no alternative need not be listed in it."""

    def __init__(self, opening: Opening) -> None:
        self.left = list(reversed(opening.moves))
        self.made: list[str] = []
        self.first_drawn: Choice | None = None

    def move(self, seat: int, moves: Sequence[str], bot_seed: int) -> str:
        move = self.left[-1]
        if len(moves) == 1 and move != moves[0]:
            return moves[0]
        if move is None:
            move = moves[bot_seed % len(moves)]
            self.first_drawn = self.first_drawn or (seat, tuple(moves), move)
        elif move not in moves:
            raise illegal(len(self.made) + 1, move, moves)
        self.made.append(move)
        self.left.pop()
        return move


def illegal(place: int, move: str, legal: Sequence[str]) -> IllegalOpening:
    return IllegalOpening(
        'Move {place} of the opening, "{move}", is not legal. Choose from: {legal}.',
        place=place,
        move=clip(move),
        legal=clip(", ".join(legal), 400),
    )


def illegal_in(number: int, error: IllegalOpening) -> IllegalOpening:
    return IllegalOpening(
        "An opening must suit every game, and this one does not suit game {number:,}. {cause}",
        number=number,
        cause=error.phrase,
    )


def in_one_line(moves: Sequence[str]) -> str:
    """Write moves as `--opening` reads them. The ";" keeps a lone move from being a number."""
    return "; ".join(moves) + ";" * (len(moves) == 1 and not moves[0][:1].isalpha())
