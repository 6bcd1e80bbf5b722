"""A game that raised: playing it again for its traceback, and keeping its record."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from boardgame.analysis.simulation.batch import GameFailed
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.opening import IllegalOpening, illegal_in
from boardgame.errors import BoardgameError, PluginError
from boardgame.match.match import Match
from boardgame.plugins.blame import FAILURES, plugin_at_fault, raised_by
from boardgame.words import Phrase, Words


def explain_failure(job: Job, failed: GameFailed, folder: Path | None) -> BoardgameError:
    """Make the error for a failed game, and save its record in `folder` or a temporary one."""
    number, condition, cause = (
        failed.phrase.facts[key] for key in ("number", "condition", "cause")
    )
    runner, seed = job.runner(number, condition), job.seed_of(number)
    match, whole, raised = None, None, None
    try:
        match = runner.begin(seed)
        runner.finish(match, job.max_moves)
        match.standings()
        if job.metrics:  # the fault may show only then, and so in no record
            whole, match = match, None
            runner.measure_again(whole, metrics=True, moves=False)
            match = whole
    except IllegalOpening as error:
        return illegal_in(number, error)
    except FAILURES as error:
        raised = error
    game = runner.plan.plugin
    plugin = (plugin_at_fault(raised, job.registry, game) if raised else None) or game
    if match:
        record = _save_record(match, record_name(job, number), folder)
    elif whole:
        record = Phrase("With no metrics, which --report turns on too, this game does not fail.")
    else:
        record = Phrase(
            "It failed before its first move, so it has no record. Its own seed is {seed}.",
            seed=seed,
        )
    change = job.conditions[condition].change
    report = PluginError(
        "Game {number} of seed {seed}{change} failed, so the run stopped. {cause}\n{record}",
        number=number,
        seed=job.seed,
        change=f" ({change})" if change else "",
        cause=_cause(plugin, cause, raised),
        record=record,
    )
    report.plugin = plugin
    report.__cause__ = (raised.__cause__ if isinstance(raised, BoardgameError) else None) or raised
    return report


def record_name(job: Job, number: int) -> str:
    return f"{job.game}-seed-{str(job.seed)[:40]}-game-{number}"


def _cause(plugin: str, cause: str, raised: BaseException | None) -> Words:
    if raised is None:
        return Phrase(
            "It raised {cause}, but not when it was played again. Take all chance from "
            "table.dice, and keep all state in the Rules object.",
            cause=cause,
        )
    if isinstance(raised, PluginError):
        return raised.blame(plugin).phrase
    return raised_by(plugin, raised).phrase


def _save_record(match: Match, name: str, folder: Path | None) -> Phrase:
    for place in [folder, None] if folder else [None]:
        with suppress(OSError, BoardgameError):
            place = place or Path(mkdtemp(prefix="boardgame-"))
            paths = (place / f"{name}{f'-{n}' if n > 1 else ''}.jsonl" for n in count(1))
            path = next(path for path in paths if not path.exists())
            match.save(path)
            return Phrase(
                'Its record, up to the fault, is "{path}". `boardgame replay` shows it, and '
                "`boardgame resume` goes on into the fault.",
                path=str(path),
            )
    return Phrase("Its record could not be written.")
