"""The command review."""

from contextlib import ExitStack
from typing import Annotated

from typer import Exit, Option

from boardgame import Engine, InputError, Language
from boardgame_cli.commands import options
from boardgame_cli.commands.playing import choose_record
from boardgame_cli.streams import can_fill_screen, is_terminal, print_json, warn


def review(
    engine: Engine,
    language: Language,
    file: options.AnyRecord = None,
    effort: options.Effort = 1,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same review.")] = 0,
    workers: options.Workers = None,
    no_compiled: options.NoCompiled = False,
    report: options.Report = None,
    overwrite: Annotated[bool, Option("--overwrite", help="Let --report replace a file.")] = False,
    plain: options.Plain = False,
    json: options.Json = False,
) -> None:
    """Was it luck? Show a saved match's chances, turning points and mistakes.

    Examples:

        boardgame review friday.jsonl
        boardgame review friday.jsonl --effort 4 --report friday.html
    """
    from boardgame_cli.lines import app as lines
    from boardgame_cli.progress import progress_bar
    from boardgame_cli.statistics.files import OutputFile
    from boardgame_cli.table.reviewing import Reviewing, ReviewOptions
    from boardgame_cli.table.session import Session

    if file is None and (json or not is_terminal()):
        raise InputError("Give the FILE to review. `boardgame saves` lists them.")
    path = file or choose_record(engine, language, unfinished=False)
    session = Session.load(engine, language, path, options.MAX_MOVES)
    reviewing = Reviewing(session, ReviewOptions(effort, seed, workers, not no_compiled))
    reviewing.check()
    if report and report.exists() and report.samefile(path):
        raise InputError("The report would replace the record. Give --report another name.")
    while session.warnings:
        warn(session.language.say(session.warnings.pop(0)))
    if not session.outcome()["over"]:
        _warn_of_secrets(session.language, asks=is_terminal() and not json)
    if can_fill_screen() and not (plain or json or report):
        from boardgame_cli.screen import app as screen

        screen.run(screen.reviewing(reviewing))
        return
    with ExitStack() as files:
        page = files.enter_context(OutputFile(report, overwrite)) if report else None
        with progress_bar(session.language.say("Reviewing")) as progress:
            commentary = reviewing.run(progress)
        if page:
            from boardgame_cli.review_page import review_page

            page.write(review_page(session, commentary))
            page.keep()
    if json and reviewing.review:
        print_json(reviewing.review.to_json())
    else:
        lines.review(session, commentary, asks=not report)


def _warn_of_secrets(language: Language, asks: bool) -> None:
    from boardgame_cli.lines.terminal import Quit, Terminal

    warn(language.say("This match is not over, and its review shows what the players keep secret."))
    try:
        if asks:
            Terminal(language).ask_or_quit(language.say("Press Enter to go on, or type quit."))
    except Quit:
        raise Exit from None
