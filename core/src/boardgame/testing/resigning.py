"""Finding the moves that always end a player's match, such as resigning, to play on past them."""

from collections import Counter
from collections.abc import Iterator

from boardgame.match.record import Step
from boardgame.play.referee import Referee

MOST_PATIENCE = 1000


class Resignations:
    """They are put off for the first moves of a match only, since a game may have no other end."""

    def __init__(self, max_moves: int) -> None:
        self._patience = min(MOST_PATIENCE, max_moves // 2)
        self._endings: Counter[str | None] = Counter()
        self._ordinary: set[str | None] = set()  # the moves after which a player has played on
        self._put_off: Counter[str] = Counter()
        self._positions = 0

    def note(self, step: Step, referee: Referee) -> None:
        """Learn from a step that this referee has just made."""
        if referee.turns.over or step.seat not in referee.turns.remaining:
            self._endings[step.move] += 1
        elif not referee.sealed:  # a sealed answer has had no effect yet
            self._ordinary.add(step.move)

    def left_out(self, moves: list[str], played: int) -> list[str]:
        """Return the moves to choose from, in a match that has had so many steps."""
        others = [move for move in moves if move in self._ordinary or self._endings[move] < 2]
        if not others or played >= self._patience:
            return moves
        self._positions += 1
        self._put_off.update(sorted(set(moves).difference(others)))
        return others

    def notes(self) -> Iterator[str]:
        """Name those that are often on offer. A rare one is just a way to win."""
        for move, count in self._put_off.items():
            if move not in self._ordinary and count > self._positions / 4:
                yield (
                    f'"{move}" always ended the match for its player, so the check played on past '
                    "it. A game needs no move for resigning: the table has Leave."
                )
