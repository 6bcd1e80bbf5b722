"""The tentative moves that one person has made, and that nobody else has seen."""

from typing import NamedTuple

from boardgame.match.blaming import blames_game
from boardgame.match.match import Match
from boardgame.match.record import Step
from boardgame.play.tentative import is_tentative

Moves = tuple[str, ...]  # what one Undo takes back: a move, or those of a shortcut


class Pending(NamedTuple):
    seat: int
    made: tuple[Moves, ...]
    match: Match  # a copy, as it stands after them

    @property
    def moves(self) -> list[str]:
        return [move for moves in self.made for move in moves]


@blames_game
def after_tentative(match: Match, seat: int, moves: Moves) -> Match | None:
    """Return a copy of the match after these moves, or `None` unless each is tentative."""
    other = match
    for move in moves:
        course = other.course
        steps = [str(step.move) for step in other.steps_for(Step(seat, move))]
        has_shuffled = any(not draw.faces for draw in course.chance.drawn)
        if other.over or not is_tentative(course.referee, seat, steps, has_shuffled):
            return None
        other = other.copy_unobserved()
        other.play(seat, move)
    return other
