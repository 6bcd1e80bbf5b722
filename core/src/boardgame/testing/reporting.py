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
from boardgame.testing.parts import advice
from boardgame.testing.promises import BrokenPromise, Fault
from boardgame.workers.watchdog import Hang

MOST_LISTED = 60


def broken_promise(fault: Fault, save: str | os.PathLike[str] | None) -> BrokenPromise:
    plan = fault.scenario.plan
    record, note = _record(fault, save)
    parts = [
        f"{plan.game.title} breaks a promise: {fault.promise}",
        textwrap.indent(f"Cause: {fault.detail}", "  "),
        "".join(format_list(fault.lines[-8:])).rstrip(),
        _moves(fault),
        *(advice(part, name) for part, name in plan.house_rules.items()),
        note,
    ]
    plugin = plugin_at_fault(fault.error, plan.registry, plan.plugin) if fault.error else None
    error = BrokenPromise("{report}", report="\n\n".join(filter(None, parts)))
    error.blame(plugin or plan.plugin)
    moves = tuple((step.seat, step.move) for step in fault.steps)
    error.promise, error.moves, error.record = fault.promise, moves, record
    return error


def _moves(fault: Fault) -> str:
    scenario, count = fault.scenario, len(fault.steps)
    seats = len(scenario.plan.names)
    details = [f"{seats} player{'s' * (seats > 1)}", f"seed {scenario.seed}"]
    details += [f"preset {scenario.preset}"] * bool(scenario.preset)
    details += [f"seat {scenario.plan.first} first"] * bool(scenario.plan.first)
    where = ", ".join(details)
    if not count:
        return f"It shows before the first move ({where})."
    lines = [
        f"  {number:>3}. seat {step.seat}" + (f": {step.move}" if step.move else " leaves the game")
        for number, step in enumerate(fault.steps, 1)
    ]
    if count > MOST_LISTED:
        lines = ["       ...", *lines[-10:]]
    how = "The shortest way to it that was found" if fault.shrinks else "The way to it"
    return "\n".join([f"{how}, in {count:,} move{'s' * (count > 1)} ({where}):", *lines])


def _record(fault: Fault, save: str | os.PathLike[str] | None) -> tuple[Path | None, str]:
    """Save the match as far as it can be played. Return its path, and how to see it."""
    if fault.promise == promises.STARTS:
        return None, ""
    watchdog, match = tracing.watchdog(), None
    with suppress(Exception, Hang), watchdog:
        for match in replays.replay(fault.scenario, fault.steps):  # noqa: B007
            watchdog.tick()
    if match is None:
        return None, ""
    try:
        if save is None:
            handle, save = tempfile.mkstemp(".jsonl", f"{match.game.name}-")
            os.close(handle)
        match.save(save)
    except (InputError, SaveError, OSError) as error:
        return None, f"The record was not saved. {error}"
    path = quoted(str(save)) + flags_for(fault.scenario.plan.registry)
    note = f"Watch it: boardgame replay {path}\nTo look inside, add --state, --seat N or --at STEP."
    if match.played < len(fault.steps):
        note += f"\nThe record stops before move {match.played + 1}, which fails. To make it: "
        note += f"boardgame resume {path}"
    return Path(save), note
