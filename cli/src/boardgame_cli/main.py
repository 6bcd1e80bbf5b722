"""Running a command line. Every failure becomes a sentence and an exit status."""

import gc
import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from copy import copy

import typer

from boardgame import Engine, InputError, Language
from boardgame.languages.codes import read_code
from boardgame.words import choices, clip
from boardgame_cli.app import build, plugin_files
from boardgame_cli.arguments import values_of
from boardgame_cli.failures import report
from boardgame_cli.streams import is_closed_pipe, warn

MOST_ARGUMENTS, LONGEST_COMMAND = 1000, 50_000


def run(arguments: Sequence[str], engine: Engine | None = None) -> int:
    """Run one command line, and return its exit status."""
    engine = engine or Engine()
    code = next(iter(values_of("--lang", arguments)), None)
    language = Language(code, "boardgame_cli")
    try:
        _check_length(arguments)
        if files := plugin_files(engine, arguments):
            with redirect_stdout(sys.stderr):  # what a file prints as it loads is no output of ours
                engine = copy(engine)
                engine.add_files(files)
        if code is not None:
            _check_language(code, language, engine)
        command = build(engine, code, arguments)
        status = command.main(list(arguments), prog_name="boardgame", standalone_mode=False)
    except typer.Abort:
        return 130
    except Exception as error:
        if is_closed_pipe(error):
            raise
        if not any(isinstance(one, MemoryError) for one in (error, error.__cause__)):
            return report(error, engine, language, debug="--debug" in arguments)
    else:
        return status if isinstance(status, int) else 0
    gc.collect()  # only now is the memory free that the error's frames held
    warn(language.say("There is not enough memory to go on. Allow more, or use another machine."))
    return 1


def _check_length(arguments: Sequence[str]) -> None:
    if len(arguments) > MOST_ARGUMENTS or sum(map(len, arguments)) > LONGEST_COMMAND:
        raise InputError(
            "A command has up to {most:,} arguments, of {longest:,} characters in all. Put "
            "settings in a file, for --config.",
            most=MOST_ARGUMENTS,
            longest=LONGEST_COMMAND,
        )


def _check_language(code: str, language: Language, engine: Engine) -> None:
    known = {*language.codes, *(c for game in engine.games() for c in language.of(game).codes)}
    wanted = read_code(code)
    if wanted is None or wanted.language not in {one.partition("_")[0] for one in known}:
        raise InputError(
            'No language "{code}". {choices}', code=clip(code), choices=choices(code, sorted(known))
        )
