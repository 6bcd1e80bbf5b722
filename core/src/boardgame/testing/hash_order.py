"""Checks that a game does not depend on the order of sets, by replaying in other processes."""

import pickle
from collections.abc import Sequence
from contextlib import closing
from typing import Any

from boardgame.errors import BoardgameError
from boardgame.match.pickling import dumps
from boardgame.match.record import Step
from boardgame.plugins.blame import FAILURES
from boardgame.testing import promises
from boardgame.testing.promises import Fault, definition
from boardgame.testing.replays import replay, visible_state
from boardgame.testing.snapshots import difference
from boardgame.testing.trial import Scenario, Trial
from boardgame.workers import Worker


def compare(trials: Sequence[Trial], effort: float) -> bool:
    """Replay the trials, and raise the earliest `Fault`. Return whether they could be replayed."""
    try:
        packed = dumps([(t.scenario, t.steps[: len(t.moments) - 1]) for t in trials])
    except FAILURES:
        return False
    faults: list[Fault] = []
    for hash_seed in "1234" if effort >= 1 else "12":
        with closing(Worker(env={"PYTHONHASHSEED": hash_seed})) as worker:
            try:
                pairs = zip(trials, worker.call(_replay_all, packed), strict=True)
            except BoardgameError:
                return False
        faults += [fault for pair in pairs if (fault := _first_difference(*pair))]
    if faults:
        raise min(faults, key=lambda fault: len(fault.steps))
    return True


def _first_difference(trial: Trial, moments: list[dict[str, Any]]) -> Fault | None:
    for count, (here, there) in enumerate(zip(trial.moments, moments, strict=False)):
        for name, value in there.items():
            if value != here.get(name):
                place, was, now = difference(here.get(name), value, name)
                own = {"the moves": "moves", "the view": "view"}.get(name, "play")
                return Fault(
                    promises.REPEATS,
                    f"{place} is {was}, but {now} in another process. A set of strings has another "
                    "order in each, and so has hash(): use sorted(), a list or a dict.",
                    definition(trial.own(own)),
                    trial.scenario,
                    tuple(trial.steps[:count]),
                    shrinks=False,
                )
    return None


def _replay_all(packed: bytes) -> list[list[dict[str, Any]]]:
    """Run in the worker. It unpickles the game itself, so that a failure to load is an answer."""
    return [_moments(scenario, steps) for scenario, steps in pickle.loads(packed)]


def _moments(scenario: Scenario, steps: list[Step]) -> list[dict[str, Any]]:
    moments = []
    try:
        for match in replay(scenario, steps):
            moments.append(visible_state(match.course.referee, match.course.log))
    except FAILURES as error:
        moments.append({"the error": repr(error)})
    return moments
