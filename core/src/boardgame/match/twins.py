"""Second matches: a copy of one as it stands, and one that repeats it step by step."""

import pickle
from collections.abc import Iterator
from copy import copy
from typing import Any

from boardgame.match.copying import dumps, lazy_copy
from boardgame.match.observing import observers_of

Match = Any  # whose own module imports this one


def twin_of(match: Match) -> Match:
    """Only the state is copied now, so the cost does not grow with the match."""
    twin = object.__new__(type(match))
    vars(twin).update(vars(match))
    twin._chance, twin._steps = match._chance.copy(), lazy_copy(match._steps)
    twin._bot_seeds, twin._bots_rng = match._bot_seeds.copy(), copy(match._bots_rng)
    twin._observers = match._observers.copy()
    twin._referee = match._referee.copy(twin._chance)
    twin._log = log = copy(match._log)
    log.heard = {seat: lazy_copy(events) for seat, events in log.heard.items()}
    log.pauses, log.view = lazy_copy(log.pauses), twin._referee.view
    twin._referee.table._listen(log)
    return twin


def pickled(match: Match) -> bytes:
    return dumps(vars(match.copy()) | {"_observers": [], "_last_scene": None})


def unpickled(kind: type[Match], packed: bytes) -> Match:
    match = object.__new__(kind)
    vars(match).update(pickle.loads(packed))
    match._observers = observers_of(match._plan)
    return match


def replaying(match: Match) -> Iterator[Match]:
    """One second match, yielded at the start and again after each step of this one."""
    steps, result, note = list(match._steps), match._result, match._note
    ruled = len(steps) - match._unplayed
    again = type(match)(match._plan, match._seed, opening=match._opening)
    again._version = match._version
    yield again
    for number, step in enumerate(steps, 1):
        if number <= ruled:
            again._repeat(step)
        else:
            again._steps.append(step)
            again._unplayed += 1
        if result and note and number == max(ruled, 1):
            again._keep_result(result, (), note)
        yield again
