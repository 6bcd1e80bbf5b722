"""Running a command line. Every failure becomes a sentence and an exit status."""

import gc
from collections.abc import Sequence

import typer

from boardgame import Engine, InputError, Language
from boardgame.languages.codes import read_code
from boardgame.words import choices, clip
from boardgame_cli.app import build
from boardgame_cli.failures import report
from boardgame_cli.streams import is_closed_pipe, warn

MOST_ARGUMENTS, LONGEST_COMMAND = 1000, 50_000


def run(arguments: Sequence[str], engine: Engine | None = None) -> int:
    """Run one command line, and return its exit status."""
    engine = engine or Engine()
    code = _value_of("--lang", arguments)
    language = Language(code, "boardgame_cli")
    try:
        _check_length(arguments)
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


def _value_of(flag: str, arguments: Sequence[str]) -> str | None:
    """Read ahead of Typer, whose help and errors are to be in that language too."""
    for argument, following in zip(arguments, [*arguments[1:], None], strict=False):
        if argument == flag:
            return following
        if argument.startswith(flag + "="):
            return argument.partition("=")[2]
    return None


def _check_language(code: str, language: Language, engine: Engine) -> None:
    known = {*language.codes, *(c for game in engine.games() for c in language.of(game).codes)}
    wanted = read_code(code)
    if wanted is None or wanted.language not in {one.partition("_")[0] for one in known}:
        raise InputError(
            'No language "{code}". {choices}', code=clip(code), choices=choices(code, sorted(known))
        )
