"""Checks that a match played again, or saved and loaded on the way, comes out the same."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from attrs import evolve

from boardgame.engine import Engine
from boardgame.game import Log, as_json
from boardgame.match.match import Match
from boardgame.play.referee import Referee
from boardgame.testing import promises
from boardgame.testing.probes import VIEW_WORK
from boardgame.testing.promises import Fault, SeatMove, attempt, definition
from boardgame.testing.snapshots import difference
from boardgame.testing.tracing import more_time
from boardgame.testing.trial import MOVE_WORK, Case, Trial

LOADS = 3  # in one match
CAUSES = (
    "Take all chance from table.dice, and keep all state in the Rules object: none in a global, "
    "a class attribute or a default list."
)


def visible_state(referee: Referee, log: Log) -> dict[str, Any]:
    """What can be seen of a moment from outside."""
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


def again(trial: Trial) -> None:
    """The same moves give the same moments."""
    match = attempt(promises.REPEATS, trial.own("start"), open_match, trial.case)
    for count in range(len(trial.moments)):
        _compare_at(trial, match, count, promises.REPEATS, "when it is played again")


def reloaded(trial: Trial) -> None:
    """The same, with a save and a load after a few of the moves."""
    last = len(trial.moments) - 1
    stops = {last, *(trial.rng().choices(range(last + 1), k=LOADS - 1))}
    match = attempt(promises.REPEATS, trial.own("start"), open_match, trial.case)
    for count in range(last + 1):
        if count in stops:
            _step(trial, match, count, promises.RELOADS)
            trial.context.charge(MOVE_WORK * (count + 50))
            with more_time(trial.context.watchdog):
                match = attempt(promises.RELOADS, None, _reload, trial.context.engine, match)
        _compare_at(trial, match, count, promises.RELOADS, "after a save and a load")


def open_match(case: Case) -> Match:
    return Match(evolve(case.plan, observed=False), case.seed)


def _reload(engine: Engine, match: Match) -> Match:
    with TemporaryDirectory() as folder:
        match.save(Path(folder, "match.jsonl"))
        loaded = engine.load(Path(folder, "match.jsonl"))
    loaded._observers = []
    return loaded


def make(match: Match, step: SeatMove) -> None:
    seat, move = step
    match.forfeit(seat) if move is None else match.play(seat, move)


def _step(trial: Trial, match: Match, count: int, promise: str) -> None:
    if match.played < count:
        trial.context.charge(MOVE_WORK)
        attempt(promise, trial.own("play"), make, match, trial.steps[count - 1])


def _compare_at(trial: Trial, match: Match, count: int, promise: str, when: str) -> None:
    """Bring the match to this count of steps, where it must be as the trial was."""
    try:
        _step(trial, match, count, promise)
        for name, value in _moment(trial, match.course.referee, match.course.log).items():
            if value != trial.moments[count][name]:
                place, was, now = difference(trial.moments[count][name], value, name)
                detail = f"{place} is {was}, but {now} {when}. {CAUSES}"
                raise Fault(promise, detail, definition(trial.own("play" if count else "start")))
    except Fault:
        del trial.steps[count:]
        raise
