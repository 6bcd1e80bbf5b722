"""Runs a simulation for the command: its files, its progress, Ctrl-C, and its results."""

import os
import sys
from contextlib import ExitStack, closing, redirect_stdout
from pathlib import Path
from time import perf_counter

from attrs import frozen

from boardgame import BoardgameError, InputError, Language, PluginError, Recorder, SaveError
from boardgame.inputs.paths import quoted
from boardgame.inputs.values import checked_count
from boardgame.plugins.files import flags_for
from boardgame.simulation.batch import play_batch
from boardgame.simulation.failures import explain_failure, record_name
from boardgame.simulation.job import Job
from boardgame.simulation.run import Run
from boardgame_cli.signals import uninterrupted
from boardgame_cli.statistics.csv_rows import CsvRows
from boardgame_cli.statistics.files import OutputFile
from boardgame_cli.statistics.printing import as_json, print_summary, progress_bar
from boardgame_cli.statistics.summary import Summary
from boardgame_cli.streams import drop_lost_terminals, print_json, warn

SECONDS_TO_JUDGE = 3  # before which the workers' start hides their speed
LONG_RUN = 120  # seconds


@frozen(kw_only=True)
class Outputs:
    json: bool
    csv: Path | None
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
        with redirect_stdout(sys.stderr):  # what a game prints is no part of the results
            if outputs.record:
                _record(run.job, outputs.record, outputs.save, language)
                if not (csv or report or outputs.json):
                    return
            stopped = _play(run, csv, language, suggest_compiling)
        summary = Summary(run, language)
        try:
            if run.played:
                _keep(summary, csv, report)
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


def _play(
    run: Run, csv: OutputFile | None, language: Language, suggest_compiling: bool
) -> BaseException | None:
    """Play the run. Returns what stopped it early, if its games stand: Ctrl-C, or lost workers."""
    rows = CsvRows(run.job, csv) if csv else None
    batches = run.batches(keep_outcomes=bool(rows), record_folder=Path())
    try:
        with progress_bar(run, language) as advance, closing(batches):
            for batch in batches:
                with uninterrupted():
                    run.add(batch)
                    if rows:
                        rows.write(batch)
                advance()
                if suggest_compiling and _will_take_minutes(run):
                    suggest_compiling = False
                    _suggest_compiling(run, language)
    except KeyboardInterrupt as interrupt:
        return interrupt
    except OSError:  # the progress bar may find the terminal closed before SIGHUP comes
        if not drop_lost_terminals():
            raise
        return KeyboardInterrupt()
    except BoardgameError as error:
        if isinstance(error, PluginError | SaveError) or not run.played:
            raise
        return error
    return None


def _will_take_minutes(run: Run) -> bool:
    seconds = perf_counter() - run.began
    return seconds > SECONDS_TO_JUDGE and seconds / run.played * (run.games - run.played) > LONG_RUN


def _suggest_compiling(run: Run, language: Language) -> None:
    if not (run.compiled or run.job.build()):
        warn(
            language.say(
                "This will take minutes. After `boardgame compile {game}` it would run several "
                "times as fast, with the same results.",
                game=run.job.game + flags_for(run.job.registry),
            )
        )


def _keep(summary: Summary, csv: OutputFile | None, report: OutputFile | None) -> None:
    with uninterrupted():
        if csv:
            csv.keep()
        if report:
            from boardgame_cli.statistics.page import page

            report.write(page(summary))
            report.keep()


def _record(job: Job, number: int, path: Path | None, language: Language) -> None:
    checked_count("--record", number)
    if failed := play_batch(job, range(number, number + 1), keep_outcomes=False).failed:
        raise explain_failure(job, failed, Path())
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
