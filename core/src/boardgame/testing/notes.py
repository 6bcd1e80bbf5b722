"""Notes on what `check` saw happen that breaks no promise, but may not be meant."""

from collections.abc import Iterator

from boardgame.testing import promises
from boardgame.testing.promises import attempt
from boardgame.testing.trial import Trial

MOST_MOVES = 10_000


class Notes:
    def __init__(self) -> None:
        self.most_moves = 0  # of any one position
        self._turn_passed: set[bool] = set()
        self._an_eliminated_seat_won = False

    def note_match(self, trial: Trial) -> None:
        """Take note of a finished match, unless a forfeit passed the turn for the game."""
        referee = trial.referee
        if len(trial.seats) == 1 or referee.leavers:
            return
        self._turn_passed.add(len({step.seat for step in trial.steps}) > 1)
        if referee.is_decided_by_score and (remaining := referee.turns.remaining):
            results = attempt(promises.ANSWERS, trial.own("score"), referee.results)
            self._an_eliminated_seat_won |= not any(results[seat].won for seat in remaining)

    def __iter__(self) -> Iterator[str]:
        if self._turn_passed == {False}:
            yield "In every match one seat made all the moves. Call table.turns.advance()."
        if self._an_eliminated_seat_won:
            yield (
                "An eliminated seat beat one that was left, since the scores alone decide the "
                "ranks. If it should not, end with table.end(table.turns.remaining)."
            )
        if self.most_moves > MOST_MOVES:
            yield (
                f"A position had {self.most_moves:,} moves. Past {MOST_MOVES:,} the tables grow "
                "slow: make it two moves of the same seat."
            )
