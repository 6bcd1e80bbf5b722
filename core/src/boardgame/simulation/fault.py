"""A game that raised: playing it again for its traceback, and keeping its record."""

from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

from boardgame.errors import BoardgameError, PluginError
from boardgame.match.match import Match
from boardgame.plugins.blame import plugin_at_fault
from boardgame.simulation.batch import Fault, cause_of
from boardgame.simulation.job import Job
from boardgame.words.phrase import Phrase, Words


def explain_fault(job: Job, fault: Fault, folder: Path | None) -> PluginError:
    """The error to raise. The record goes in `folder`, or failing that in a temporary one."""
    table, seed = job.table(fault.number, fault.variant), job.seed_of(fault.number)
    match, raised = None, None
    try:
        match = table.begin(seed)
        table.finish(match, job.max_moves)
        match.standings()
    except (Exception, SystemExit) as error:
        raised = error
    change = job.variants[fault.variant].change
    failure = PluginError(
        "Game {number} of seed {seed}{change} failed, so the run stopped. {cause}\n{record}",
        number=fault.number,
        seed=job.seed,
        change=f" ({change})" if change else "",
        cause=_cause(job, fault, raised),
        record=_keep(match, record_name(job, fault.number), folder)
        if match
        else Phrase(
            "It failed before its first move, so it has no record. Its own seed is {seed}.",
            seed=seed,
        ),
    )
    failure.plugin = getattr(raised, "plugin", table.plan.plugin)
    failure.__cause__ = (raised.__cause__ if isinstance(raised, BoardgameError) else None) or raised
    return failure


def record_name(job: Job, number: int) -> str:
    return f"{job.game}-seed-{str(job.seed)[:40]}-game-{number}"


def _cause(job: Job, fault: Fault, raised: BaseException | None) -> Words:
    if raised is None:
        return Phrase(
            "It raised {cause}, but not when it was played again. Take all chance from "
            "table.dice, and keep all state in the Rules object.",
            cause=fault.cause,
        )
    if isinstance(raised, BoardgameError):
        return raised.phrase
    return Phrase(
        'Plugin "{plugin}" raised {cause}',
        plugin=plugin_at_fault(raised, job.registry) or job.tables[0][0].plan.plugin,
        cause=cause_of(raised),
    )


def _keep(match: Match, name: str, folder: Path | None) -> Phrase:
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
