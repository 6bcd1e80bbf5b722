"""Runs a command line. Every failure becomes a sentence and an exit status."""

import gc
import warnings
from collections.abc import Sequence
from contextlib import nullcontext
from copy import copy
from functools import partial

import typer

from boardgame import Engine, InputError, Language
from boardgame.languages.codes import read_code
from boardgame.words import choices, clip
from boardgame_cli.app import Divert, build, read_common_options
from boardgame_cli.failures import report
from boardgame_cli.streams import is_closed_pipe, warn


def run(
    arguments: Sequence[str], engine: Engine | None = None, divert: Divert = nullcontext
) -> int:
    """Run one command line, and return its exit status.

    Plugin files load inside `divert()`, and so do our commands that write data.
    """
    engine = engine or Engine()
    common = read_common_options(arguments)
    code = common["lang"]
    language = Language(code, "boardgame_cli")
    try:
        if common["plugin"]:
            with divert():
                engine = copy(engine)
                engine.add_files(common["plugin"])
        if code is not None:
            _check_language(code, language, engine)
        command = build(engine, code, divert)
        with warnings.catch_warnings():
            warnings.showwarning = partial(_show_warning, language)
            status = command.main(list(arguments), prog_name="boardgame", standalone_mode=False)
    except typer.Abort:
        return 130
    except Exception as error:
        if is_closed_pipe(error):
            raise
        if not any(isinstance(one, MemoryError) for one in (error, error.__cause__)):
            return report(error, engine, language, debug=common["debug"])
    else:
        return status if isinstance(status, int) else 0
    gc.collect()  # The error's frames held the memory until now.
    warn(language.say("There is not enough memory to go on. Allow more, or use another machine."))
    return 1


def _show_warning(language: Language, message: object, *_: object, **__: object) -> None:
    warn(language.say(getattr(message, "phrase", None) or str(message)))


def _check_language(code: str, language: Language, engine: Engine) -> None:
    known = {*language.codes, *(c for game in engine.games() for c in language.of(game).codes)}
    wanted = read_code(code)
    if wanted is None or wanted.language not in {one.partition("_")[0] for one in known}:
        raise InputError(
            'No language "{code}". {choices}', code=clip(code), choices=choices(code, sorted(known))
        )
