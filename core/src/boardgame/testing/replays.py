"""Checks that a match played again, or saved and loaded, comes out the same."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from warnings import catch_warnings

from attrs import evolve

from boardgame.engine import Engine
from boardgame.errors import BoardgameWarning
from boardgame.game import Log, as_json
from boardgame.match.match import Match
from boardgame.match.record import Step
from boardgame.match.restoring import unfold
from boardgame.play.referee import Referee
from boardgame.testing import promises
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.promises import Fault, attempt, definition
from boardgame.testing.snapshots import difference
from boardgame.testing.tracing import more_time
from boardgame.testing.trial import MOVE_WORK, Scenario, Trial

CAUSES = (
    "Take all chance from table.dice, and keep all state in the Rules object: none in a global, "
    "a class attribute or a default list."
)


def visible_state(referee: Referee, log: Log) -> dict[str, Any]:
    """Return what the seat to move can see of a moment."""
    seat = (*referee.active, 0)[0]
    heard = log.heard[seat]
    return {
        "the moves": {seat: referee.moves(seat) for seat in referee.active},
        "the view": as_json(referee.view(seat)),
        "the last event": [len(heard), *map(as_json, (event.facts for event in heard[-1:]))],
        "the score": list(referee.score(seat)),
    }


def _moment(trial: Trial, referee: Referee, log: Log) -> dict[str, Any]:
    trial.context.charge(VIEW_WORK * 2)
    outside = attempt(promises.ANSWERS, trial.own("view"), visible_state, referee, log)
    return {"self": trial.context.snapshots.of(referee.state), **outside}


def remember(trial: Trial) -> None:
    trial.moments.append(_moment(trial, trial.referee, trial.log))


def replay(scenario: Scenario, steps: Iterable[Step]) -> Iterator[Match]:
    """Yield a match that no observer hears: at its start, and again after each step."""
    match = Match(evolve(scenario.plan, observed=False), scenario.seed)
    yield match
    for step in steps:
        match.apply(step)
        yield match


def again(trial: Trial) -> None:
    """Test that the same moves give the same moments, and so does their saved record."""
    matches = replay(trial.scenario, trial.steps)
    match = _compare(trial, matches, promises.REPEATS, "when it is played again")
    trial.context.charge(MOVE_WORK * (match.played + 50))
    with more_time(trial.context.watchdog):
        loaded = attempt(promises.RELOADS, None, _reload, trial.context.engine, match)
    _compare(trial, unfold(loaded.plan, loaded.record), promises.RELOADS, "after a save and a load")


def _reload(engine: Engine, match: Match) -> Match:
    with TemporaryDirectory() as folder, catch_warnings(action="ignore", category=BoardgameWarning):
        match.save(Path(folder, "match.jsonl"))
        return engine.load(Path(folder, "match.jsonl"))


def _compare(trial: Trial, matches: Iterator[Match], promise: str, when: str) -> Match:
    """Compare a replay with the trial at each moment, and return the match at the last one."""
    for count, expected in enumerate(trial.moments):
        own = trial.own("play" if count else "start")
        try:
            trial.context.charge(MOVE_WORK)
            match: Match = attempt(promise, own, next, matches)
            for name, value in _moment(trial, match.course.referee, match.course.log).items():
                if value != expected[name]:
                    place, was, now = difference(expected[name], value, name)
                    detail = f"{place} is {was}, but {now} {when}. {CAUSES}"
                    raise Fault(promise, detail, definition(own))
        except Fault:
            del trial.steps[count:]
            raise
    return match
