"""Having each player leave at each kind of moment, which chance alone would often miss."""

from collections.abc import Iterator

from boardgame.match.record import Step
from boardgame.testing.strategies import Strategy
from boardgame.testing.trial import Picker, Scenario, Trial

MOST_KINDS = 24
LATEST = 200  # the most steps before a moment that is kept
MOST_LEAVERS = 4  # at one moment
MOVES_AFTER = 8


class Leaving:
    def __init__(self) -> None:
        self._moments: dict[object, tuple[Scenario, list[Step], list[int]]] = {}

    def note(self, trial: Trial, verbs: frozenset[str]) -> None:
        """Keep the first moment of each kind of move or `await`, for two players and for more."""
        referee = trial.referee
        kind = trial.awaiting() or verbs, bool(referee.sealed), len(trial.seats) > 2
        is_early = len(trial.steps) <= LATEST and len(self._moments) < MOST_KINDS
        if verbs and is_early and not referee.leavers and kind not in self._moments:
            seats = [*dict.fromkeys([*referee.active[:1], *referee.turns.remaining])]
            self._moments[kind] = trial.scenario, trial.steps.copy(), seats[:MOST_LEAVERS]

    def matches(self) -> Iterator[tuple[Scenario, Picker]]:
        for scenario, steps, seats in self._moments.values():
            for seat in seats:
                yield scenario, _picker(scenario, [*steps, Step(seat, None)])


def _picker(scenario: Scenario, steps: list[Step]) -> Picker:
    at_random = Strategy().picker(scenario.seed, len(steps) + MOVES_AFTER)
    return lambda trial: steps[n] if (n := len(trial.steps)) < len(steps) else at_random(trial)
