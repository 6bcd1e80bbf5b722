"""Prints results in the terminal, and makes a simulation's JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

from attrs import Attribute, asdict

from boardgame import Language, Simulation
from boardgame.setups.writing import as_settings
from boardgame_cli.pages.frame import TextTable
from boardgame_cli.statistics.changes import changes_table
from boardgame_cli.statistics.findings import answers
from boardgame_cli.statistics.moves import moves_table, openings_table
from boardgame_cli.statistics.summary import Summary


def print_results(
    language: Language,
    title: str,
    warnings: Iterable[str],
    answers: Iterable[str],
    rules: Iterable[str],
    tables: Sequence[TextTable],
    notes: Iterable[str],
) -> None:
    from boardgame_cli.lines.terminal import Terminal
    from boardgame_cli.table.text import in_columns

    terminal = Terminal(language)
    terminal.write(title, "bold")
    for warning in warnings:
        terminal.write(warning, "yellow")
    if not tables:
        return
    for answer in answers:
        terminal.write(answer, "cyan")
    for rule in rules:
        terminal.write(rule, "dim")
    for table in (table for table in tables if table.rows):
        headings, *rows = in_columns([table.headings, *table.rows], table.labels)
        terminal.write()
        terminal.write(headings, "bold")
        for row in rows:
            terminal.write(row)
        for finding in table.findings:
            terminal.write(finding, "cyan")
    terminal.write()
    for note in notes:
        terminal.write(note, "dim")


def print_summary(summary: Summary) -> None:
    tables = [openings_table(summary), moves_table(summary), changes_table(summary)]
    tables += [*map(summary.wins, summary.groupings), summary.games(), summary.metrics_table()]
    print_results(
        summary.language,
        summary.title(),
        summary.warnings(),
        answers(summary),
        summary.rules(),
        tables if summary.run.played else [],
        summary.notes(),
    )


def as_json(summary: Summary) -> dict[str, Any]:
    """Return the fields of a `Simulation`, with each setup and whether the run was cut short."""
    setups = {
        condition.change: as_settings(condition.setup) for condition in summary.job.conditions
    }

    def is_shown(field: "Attribute[Any]", value: object) -> bool:
        was_not_asked_for = field.name in ("metrics", "move_stats", "rows") and value is None
        return not (field.name.startswith("_") or was_not_asked_for)

    def fields(results: Simulation) -> dict[str, Any]:
        return asdict(results, filter=is_shown) | {
            "sweep": list(map(fields, results.sweep)),
            "setup": setups.get(results.change),
            "partial": summary.run.played < summary.run.games,
        }

    return fields(summary.total)
