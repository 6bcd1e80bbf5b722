"""Telling what went wrong: a sentence, and for a plugin's exception its own frames."""

import re
import traceback

import typer

from boardgame import BoardgameError, Engine, InputError, Language, Phrase
from boardgame.plugins.blame import own_frames, plugin_at_fault
from boardgame.words import harmless
from boardgame_cli.streams import warn

# Typer has no catalogues, so its common complaints are said again in words that have one.
_USAGE = {
    r"No such option: (?P<name>\S+) \(Possible options: (?P<near>.*)\)": Phrase(
        "There is no option {name}. Did you mean {near}?"
    ),
    r"No such option: (?P<name>.*)": Phrase("There is no option {name}."),
    r"Missing argument '(?P<name>.*?)'.*": Phrase("{name} is missing."),
    r"Option '(?P<name>.*?)' requires an argument.*": Phrase("{name} needs a value."),
    r"Got unexpected extra argument\S* \((?P<name>.*)\)": Phrase('"{name}" was not expected.'),
    r"Invalid value for '(?P<name>.*?)'.*: (?P<value>'.*') is not a valid int.*": Phrase(
        "{name} needs a whole number, not {value}."
    ),
    r".* for '(?P<name>.*?)'.*: (?P<value>\S+) is not in the range (?P<range>.*)\.": Phrase(
        "{name} needs a number in the range {range}, not {value}."
    ),
}


def report(error: Exception, engine: Engine, language: Language, debug: bool) -> int:
    """Write the error to standard error, and return the exit status."""
    if debug:
        traceback.print_exception(error)
    if isinstance(error, typer.TyperException) and hasattr(error, "format_message"):
        warn(_usage(error.format_message(), getattr(error, "ctx", None), language))
        return 2
    warn(explain(error, engine, language))
    return 2 if isinstance(error, InputError) else 1


def explain(error: Exception, engine: Engine, language: Language) -> str:
    if isinstance(error, InputError):
        for game in engine.games() if language.code != "en" else ():  # a setup's own messages
            language = language.of(game)
        return language.say(error)
    cause = error.__cause__ if isinstance(error, BoardgameError) else error
    frames = "".join(traceback.format_list(own_frames(cause or error)))
    summary = f"{type(error).__name__}: {error}"
    if isinstance(error, BoardgameError):
        text = language.say(error)
    elif plugin := plugin_at_fault(error, engine._registry):
        text = language.say('Plugin "{plugin}" raised {cause}', plugin=plugin, cause=summary)
    elif isinstance(error, OSError):
        return language.say("The system refused: {cause}.", cause=str(error))
    else:
        return language.say(
            "Something unexpected failed ({cause}). Run it again with --debug to see where.",
            cause=summary,
        )
    return f"{text}\n{harmless(frames)}".rstrip()


def _usage(message: str, context: object, language: Language) -> str:
    for pattern, phrase in _USAGE.items():
        if found := re.fullmatch(pattern, message, re.DOTALL):
            message = language.say(phrase.template, **found.groupdict())
            break
    command = getattr(context, "command_path", "boardgame")
    return language.say("{message} See `{command} --help`.", message=message, command=command)
