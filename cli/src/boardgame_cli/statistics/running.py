"""Runs a simulation for the command, writes its files and prints its results."""

import os
import sys
from contextlib import ExitStack, redirect_stdout
from pathlib import Path

from attrs import frozen

from boardgame import InputError, Language, Recorder
from boardgame.analysis.simulation.batch import GameFailed, play_batch
from boardgame.analysis.simulation.failures import explain_failure, record_name
from boardgame.analysis.simulation.job import Job
from boardgame.analysis.simulation.run import Run
from boardgame.inputs.paths import quoted
from boardgame.inputs.values import checked_count
from boardgame.plugins.files import flags_for
from boardgame_cli.signals import uninterrupted
from boardgame_cli.statistics.csv_rows import CsvRows
from boardgame_cli.statistics.files import OutputFile
from boardgame_cli.statistics.playing import play
from boardgame_cli.statistics.printing import as_json, print_summary
from boardgame_cli.statistics.summary import Summary
from boardgame_cli.streams import print_json, warn


@frozen(kw_only=True)
class Outputs:
    json: bool
    csv: Path | None
    metrics_in_csv: bool
    report: Path | None
    overwrite: bool
    record: int | None
    save: Path | None


def run_and_report(run: Run, outputs: Outputs, language: Language, suggest_compiling: bool) -> None:
    paths = [os.path.realpath(path) for path in (outputs.csv, outputs.report, outputs.save) if path]
    if len(set(paths)) < len(paths):
        raise InputError("--csv, --report and --save each need a file of their own.")
    with ExitStack() as stack:
        csv, report = (
            stack.enter_context(OutputFile(path, outputs.overwrite)) if path else None
            for path in (outputs.csv, outputs.report)
        )
        with redirect_stdout(sys.stderr):  # What a game prints is no part of the results.
            if outputs.record:
                _record(run.job, outputs.record, outputs.save, language)
                if not (csv or report or outputs.json):
                    return
            rows = CsvRows(run.job, csv, outputs.metrics_in_csv) if csv else None
            stopped = play(run, language, suggest_compiling, rows.write if rows else None)
        summary = Summary(run, language)
        try:
            if run.played:
                _keep(summary, rows, report, is_whole=run.played >= run.games)
        finally:
            if outputs.json:
                print_json(as_json(summary))
            else:
                print_summary(summary)
            sys.stdout.flush()
    for output in filter(None, (csv, report) if run.played else ()):
        warn(language.say('Wrote "{path}".', path=str(output.path)))
    if stopped:
        raise stopped


def _keep(summary: Summary, csv: CsvRows | None, report: OutputFile | None, is_whole: bool) -> None:
    with uninterrupted():
        if csv:
            csv.keep(is_whole)
        if report:
            from boardgame_cli.statistics.page import page

            report.write(page(summary))
            report.keep(is_whole)


def _record(job: Job, number: int, path: Path | None, language: Language) -> None:
    checked_count("--record", number)
    try:
        play_batch(job, range(number, number + 1), keep_outcomes=False)
    except GameFailed as failed:
        error = explain_failure(job, failed, Path())
        raise error from error.__cause__
    path = path or Path(f"{record_name(job, number)}.jsonl")
    Recorder.create(path, job.match(number, 0)).close()
    warn(
        language.say(
            "Saved game {number} of seed {seed}. Watch it with: boardgame replay {path}",
            number=number,
            seed=job.seed,
            path=quoted(str(path)) + flags_for(job.registry),
        )
    )
