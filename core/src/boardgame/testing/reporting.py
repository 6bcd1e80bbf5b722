"""The report of a broken promise, with a record to replay."""

import os
import tempfile
import textwrap
from contextlib import suppress
from pathlib import Path
from traceback import format_list

from boardgame.errors import InputError, SaveError
from boardgame.inputs.paths import quoted
from boardgame.plugins.blame import plugin_at_fault
from boardgame.plugins.files import flags_for
from boardgame.testing import promises, replays, tracing
from boardgame.testing.promises import BrokenPromise, Fault
from boardgame.workers.watchdog import Hang

MOST_LISTED = 60


def broken_promise(fault: Fault, save: str | os.PathLike[str] | None) -> BrokenPromise:
    plan = fault.case.plan
    record, note = _record(fault, save)
    parts = [
        f"{plan.game.title} breaks a promise: {fault.promise}",
        textwrap.indent(f"Cause: {fault.detail}", "  "),
        "".join(format_list(fault.lines[-8:])).rstrip(),
        _moves(fault),
        note,
    ]
    plugin = plugin_at_fault(fault.error, plan.registry, plan.plugin) if fault.error else None
    error = BrokenPromise("{report}", report="\n\n".join(filter(None, parts)))
    error.blame(plugin or plan.plugin)
    error.promise, error.moves, error.record = fault.promise, fault.steps, record
    return error


def _moves(fault: Fault) -> str:
    case, count = fault.case, len(fault.steps)
    seats = len(case.plan.names)
    details = [f"{seats} player{'s' * (seats > 1)}", f"seed {case.seed}"]
    details += [f"preset {case.preset}"] * bool(case.preset)
    details += [f"seat {case.plan.first} first"] * bool(case.plan.first)
    where = ", ".join(details)
    if not count:
        return f"It shows before the first move ({where})."
    lines = [
        f"  {number:>3}. seat {seat}" + (" leaves the game" if move is None else f": {move}")
        for number, (seat, move) in enumerate(fault.steps, 1)
    ]
    if count > MOST_LISTED:
        lines = ["       ...", *lines[-10:]]
    how = "The shortest way to it that was found" if fault.shrinks else "The way to it"
    return "\n".join([f"{how}, in {count:,} move{'s' * (count > 1)} ({where}):", *lines])


def _record(fault: Fault, save: str | os.PathLike[str] | None) -> tuple[Path | None, str]:
    """The match as far as it can be played, and the sentence that says how to see it."""
    if fault.promise == promises.STARTS:
        return None, ""
    watchdog, match = tracing.watchdog(), None
    with suppress(Exception, Hang), watchdog:
        match = replays.open_match(fault.case)
        for step in fault.steps:
            watchdog.tick()
            replays.make(match, step)
    if match is None:
        return None, ""
    try:
        if save is None:
            handle, save = tempfile.mkstemp(".jsonl", f"{match.game.name}-")
            os.close(handle)
        match.save(save)
    except (InputError, SaveError, OSError) as error:
        return None, f"The record was not saved. {error}"
    path = quoted(str(save)) + flags_for(fault.case.plan.registry)
    note = f"Watch it: boardgame replay {path}\nTo look inside, add --state, --seat N or --at STEP."
    if match.played < len(fault.steps):
        note += f"\nThe record stops before move {match.played + 1}, which fails. To make it: "
        note += f"boardgame resume {path}"
    return Path(save), note
