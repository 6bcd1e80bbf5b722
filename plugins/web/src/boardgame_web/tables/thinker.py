"""These functions run in other processes: bots' moves, hints, reviews and replays."""

import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from boardgame import Engine, InputError, Language, Match, Record, Review, Step, review
from boardgame.hosting import Host, Presenter, commentary, explain, hint
from boardgame.workers import Hang, Watchdog, WorkerFailed, report_progress
from boardgame_web.tables.messages import Message

EVENTS_A_STEP = 12  # how many events a replay shows with each step
MOST_FINISHED = 8  # how many finished matches stay loaded

_engine = Engine([])
_matches: dict[int, Match] = {}  # by key, so that a choice costs no more late in a long match


class TooSlow(WorkerFailed):
    pass


def start(engine: bytes, niceness: int) -> None:
    global _engine
    if sys.platform != "win32":
        os.nice(niceness)
    _engine = pickle.loads(engine)


def run(function: Callable[..., Any], seconds: float, *arguments: object) -> Any:
    """Call one of the functions below within a time limit, and explain any failure for the log."""
    try:
        with Watchdog(seconds):
            return function(*arguments)
    except (Exception, Hang) as error:
        failure = TooSlow if isinstance(error, Hang) else WorkerFailed
        raise failure("{cause}", cause=explain(error, _engine, Language()) or repr(error)) from None


# Matches that are being played


def load(key: int, record: Record, forget: Iterable[int]) -> None:
    for old in forget:
        del _matches[old]
    _matches[key] = _engine.load(record)


def follow(key: int, steps: Iterable[Step]) -> None:
    for step in steps:
        _matches[key].apply(step)


def think(key: int, seat: int, kind: str) -> str:
    """Return a bot's move. A program's fault is reported on the way."""
    host = Host(_matches[key])
    move = host.thinker(seat, kind)()
    for fault in host.faults[:1]:
        report_progress(fault)
    return move


def find_hint(key: int, seat: int, code: str, pending: Iterable[str]) -> Message:
    host = Host(_matches[key])
    host.keep_again(seat, [(move,) for move in pending])
    found = hint(host.match_for(seat), seat, Language(code))
    return {"heading": found.heading, "moves": [one._asdict() for one in found.moves]}


# Matches that are over, and so have no secrets left


def judge(record: Path) -> Review | None:
    """Return `None` if the match cannot be reviewed. `show_review` then tells each reader why."""
    match = _finished(record)
    with suppress(InputError):
        return review(match, progress=lambda done, total: report_progress(done / total))
    return None


def show_review(record: Path, found: Review | None, code: str) -> Message:
    match, language = _finished(record), Language(code, "boardgame_web")
    try:
        return {"review": commentary(match, found or review(match), language).to_json()}
    except InputError as error:
        return {"refusal": language.say(error)}


def show_step(record: Path, step: int, seat: int | None, code: str) -> Message:
    match, language = _finished(record), Language(code, "boardgame_web")
    try:
        if step > match.played:
            raise InputError("The match has no such step.")
        presenter = Presenter(match.at(step), language)
        position = presenter.position(seat, -EVENTS_A_STEP)
    except InputError as error:
        return {"refusal": language.say(error)}
    return {"position": position.to_json(), "steps": match.played}


@lru_cache(maxsize=MOST_FINISHED)
def _finished(record: Path) -> Match:
    return _engine.load(record)
