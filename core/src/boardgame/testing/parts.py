"""Finding a turn order, dice or scoring that a game takes, and then ignores or breaks under."""

from collections.abc import Callable, Iterator, Sequence
from itertools import cycle, islice

from attrs import evolve

from boardgame.plugins.parts import PART_KINDS
from boardgame.testing import promises
from boardgame.testing.promises import Fault, attempt
from boardgame.testing.trial import Scenario, Trial

TRIED = {
    "turn_order": ("snake", "counterclockwise", "clockwise"),
    "dice": ("deck", "fair"),
    "scoring": ("lowest", "highest"),
}
FEWEST_TRIES = 3  # of a part, even once it has been seen to matter
MOST_TRIES = 20
MOST_MOVES = 10_000  # in the usual matches, after which no more than the fewest are played


def advice(part: str, name: str) -> str:
    return (
        f'If the house rule "{part}: {name}" is the cause, make the rules follow it, or list '
        f'"{part}" in Game(fixed=...).'
    )


class Experiments:
    """This plays matches again with one part changed, and compares them."""

    def __init__(self, scenarios: Sequence[Scenario], play: Callable[[Scenario], Trial]) -> None:
        self._scenarios = sorted(scenarios, key=lambda one: -len(one.plan.names))
        self._play = play
        self._usual: dict[tuple[int, int], Trial] = {}  # by scenario and try

    def notes(self) -> Iterator[str]:
        for part in TRIED:
            if part not in self._scenarios[0].plan.game.fixed and (note := self._note(part)):
                yield note

    def _note(self, part: str) -> str | None:
        matters, tries = False, 0
        for tries, usual in enumerate(self._usual_matches(part), 1):
            for name in TRIED[part]:
                if name == usual.scenario.plan.parts[part]:
                    continue
                try:
                    changed = _outcome(self._play(_with_part(usual.scenario, part, name)))
                except Fault as fault:
                    return f"A match broke: {fault.detail.rstrip('.')}. {advice(part, name)}"
                matters |= changed != _outcome(usual)
            matters |= part == "scoring" and usual.referee.is_decided_by_score  # it may be a tie
            matters |= part == "dice" and usual.has_used_chance  # a plugin's may shuffle otherwise
            if matters and tries >= FEWEST_TRIES:
                break
        if matters or not tries:
            return None
        return (
            f'The house rule "{part}" changed nothing in {tries} matches. Make the rules follow '
            f'it, or list "{part}" in Game(fixed=...), so that it is not offered.'
        )

    def _usual_matches(self, part: str) -> Iterator[Trial]:
        """Yield matches with various seeds and starters. Only dice can matter to a lone player."""
        suited = [one for one in self._scenarios if part == "dice" or len(one.plan.names) > 1]
        moves = 0
        for number, one in enumerate(islice(cycle(suited), MOST_TRIES)):
            if number >= FEWEST_TRIES and moves > MOST_MOVES:
                return
            if (key := (id(one), number)) not in self._usual:
                plan = evolve(one.plan, first=(number + 1) % len(one.plan.names))
                self._usual[key] = self._play(evolve(one, plan=plan, seed=one.seed + number))
            moves += len(self._usual[key].steps)
            yield self._usual[key]


def _with_part(scenario: Scenario, part: str, name: str) -> Scenario:
    plan = scenario.plan
    found = plan.registry.find(PART_KINDS[part], name, plan.game.name)[0]
    change = {part: found.name if part == "dice" else found}
    return evolve(scenario, plan=evolve(plan, **change))


def _outcome(trial: Trial) -> object:
    results = attempt(promises.ANSWERS, trial.own("score"), trial.referee.results)
    events = [str(event) for event in trial.log.heard[None]]
    return trial.steps, events, trial.context.snapshots.of(trial.referee.state), results
