"""Having each player leave at each kind of moment, which chance alone would often miss."""

from collections.abc import Iterator

from boardgame.testing.promises import SeatMove
from boardgame.testing.strategies import Strategy
from boardgame.testing.trial import Case, Picker, Trial

MOST_KINDS = 16
LATEST = 200  # of the moments, in steps
MOST_LEAVERS = 4  # at one moment
MOVES_AFTER = 8


class Leaving:
    def __init__(self) -> None:
        self._moments: dict[object, tuple[Case, list[SeatMove], list[int]]] = {}

    def note(self, trial: Trial, verbs: frozenset[str]) -> None:
        """Keep the first moment with these kinds of move. With two players a forfeit ends it."""
        referee = trial.referee
        kind = verbs, bool(referee.sealed), len(trial.seats) > 2
        is_early = len(trial.steps) <= LATEST and len(self._moments) < MOST_KINDS
        if verbs and is_early and not referee.leavers and kind not in self._moments:
            seats = [*dict.fromkeys([*referee.active[:1], *referee.turns.remaining])]
            self._moments[kind] = trial.case, trial.steps.copy(), seats[:MOST_LEAVERS]

    def matches(self) -> Iterator[tuple[Case, Picker]]:
        for case, steps, seats in self._moments.values():
            for seat in seats:
                yield case, _picker(case, [*steps, (seat, None)])


def _picker(case: Case, steps: list[SeatMove]) -> Picker:
    at_random = Strategy().picker(case.seed, len(steps) + MOVES_AFTER)
    return lambda trial: steps[n] if (n := len(trial.steps)) < len(steps) else at_random(trial)
