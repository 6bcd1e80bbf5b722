"""Reports a failure in one sentence, followed by the plugin's own frames if it raised it."""

import re
import traceback
from typing import Any

import typer

from boardgame import Engine, InputError, Language, Phrase
from boardgame.plugins.blame import cause_of
from boardgame.words import clip
from boardgame_cli.streams import warn

_NOT_WHOLE = Phrase("{name} needs a whole number, not {value}.")
_NOT_IN_RANGE = Phrase("{name} needs a number in the range {range}, not {value}.")

# Typer has no catalogues, so its common complaints are matched and given as our phrases.
_USAGE = {
    r"No such option: (?P<name>\S+) \(Possible options: (?P<near>.*)\)": Phrase(
        "There is no option {name}. Did you mean {near}?"
    ),
    r"No such option: (?P<name>.*)": Phrase("There is no option {name}."),
    r"Missing argument '(?P<name>.*?)'.*": Phrase("{name} is missing."),
    r"Option '(?P<name>.*?)' requires an argument.*": Phrase("{name} needs a value."),
    r"Got unexpected extra argument\S* \((?P<name>.*)\)": Phrase('"{name}" was not expected.'),
    r"Option '(?P<name>.*?)' does not take a value.*": Phrase("{name} takes no value."),
}
# Typer has Pydantic check numbers. The keys are Pydantic's names for its complaints.
_NUMBER_COMPLAINTS = {
    "int_parsing": _NOT_WHOLE,
    "int_parsing_size": _NOT_WHOLE,
    "float_parsing": Phrase("{name} needs a number, not {value}."),
    "greater_than_equal": _NOT_IN_RANGE,
    "less_than_equal": _NOT_IN_RANGE,
}


def report(error: Exception, engine: Engine, language: Language, debug: bool) -> int:
    """Write the error to standard error, and return the exit status."""
    if debug:
        traceback.print_exception(error)
    if isinstance(error, typer.TyperException) and hasattr(error, "format_message"):
        warn(_usage(error, language))
        return 2
    warn(explain(error, engine, language))
    return 2 if isinstance(error, InputError) else 1


def explain(error: Exception, engine: Engine, language: Language) -> str:
    from boardgame import hosting

    if isinstance(error, InputError):
        for game in (
            engine.games() if language.code != "en" else ()
        ):  # A setup has its own messages.
            language = language.of(game)
    if text := hosting.explain(error, engine, language):
        return text
    if isinstance(error, OSError):
        return language.say("The system refused: {cause}.", cause=str(error))
    return language.say(
        "Something unexpected failed ({cause}). Run it again with --debug to see where.",
        cause=cause_of(error),
    )


def _usage(error: Any, language: Language) -> str:
    message = _value_complaint(error) or _complaint(_shortened(error.format_message()))
    command = getattr(getattr(error, "ctx", None), "command_path", "boardgame")
    return language.say("{message} See `{command} --help`.", message=message, command=command)


def _complaint(message: str) -> Phrase | str:
    for pattern, phrase in _USAGE.items():
        if found := re.fullmatch(pattern, message, re.DOTALL):
            return Phrase(phrase.template, **found.groupdict())
    return message


def _shortened(message: str) -> str:
    """Cut short any long value that Typer's message quotes."""
    return re.sub(r"[^\s']{61,}", lambda word: clip(word[0]), message)


def _value_complaint(error: Any) -> Phrase | None:
    """Put Pydantic's refusal of a number in our words. Any other error gives `None`."""
    found = error.__cause__.errors()[0] if hasattr(error.__cause__, "errors") else {}
    phrase, option = _NUMBER_COMPLAINTS.get(found.get("type", "")), getattr(error, "param", None)
    if phrase is None or option is None:
        return None
    low, high = option.min, option.max
    return Phrase(
        phrase.template,
        name=option.get_error_hint().split("'")[1],
        value=clip(found["input"] if phrase is _NOT_IN_RANGE else repr(found["input"])),
        range=f"x<={high}" if low is None else f"x>={low}" if high is None else f"{low}<=x<={high}",
    )
