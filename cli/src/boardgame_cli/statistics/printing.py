"""The progress bar, the summary in the terminal, and the JSON."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from attrs import asdict

from boardgame import Language, Simulation
from boardgame.setups.writing import as_settings
from boardgame.simulation.run import Run
from boardgame_cli.statistics.summary import Summary


@contextmanager
def progress_bar(run: Run, language: Language) -> Iterator[Callable[[], None]]:
    """Gives the function that moves it. It shows on a terminal alone, and goes at the end."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress
    from rich.console import Console

    with progress.Progress(
        progress.TextColumn("{task.description}", markup=False),
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TimeRemainingColumn(),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=5,
    ) as bar:
        setups = len(run.job.variants)
        task = bar.add_task(language.say("Playing"), total=run.games * setups)
        yield lambda: bar.update(task, completed=run.played * setups)


def print_summary(summary: Summary) -> None:
    from boardgame_cli.lines.terminal import Terminal
    from boardgame_cli.table.text import in_columns

    terminal = Terminal(summary.language)
    terminal.write(summary.title(), "bold")
    for warning in summary.warnings():
        terminal.write(warning, "yellow")
    if not summary.run.played:
        return
    for table in (*map(summary.wins, summary.sides), summary.games()):
        headings, *rows = in_columns([table.headings, *table.rows], table.labels)
        terminal.write()
        terminal.write(headings, "bold")
        for row in rows:
            terminal.write(row)
        for finding in table.findings:
            terminal.write(finding, "cyan")
    terminal.write()
    for note in summary.notes():
        terminal.write(note, "dim")


def as_json(summary: Summary) -> dict[str, Any]:
    """The fields of a `Simulation`, with each setup, and whether the run was cut short."""
    setups = {variant.change: as_settings(variant.setup) for variant in summary.job.variants}

    def fields(results: Simulation) -> dict[str, Any]:
        return asdict(results, filter=lambda field, _: not field.name.startswith("_")) | {
            "sweep": list(map(fields, results.sweep)),
            "setup": setups.get(results.change),
            "partial": summary.run.played < summary.run.games,
        }

    return fields(summary.total)
