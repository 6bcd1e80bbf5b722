"""Writes a command's help in the reader's language."""

from collections.abc import Callable
from inspect import getdoc
from typing import Any

import typer

from boardgame import Language, Phrase
from boardgame.languages.catalogue import paragraphs

# Typer has no catalogues, so its own words in the help are replaced once it has written them.
_TYPERS_WORDS = (
    Phrase("Usage:"),
    Phrase("Arguments:"),
    Phrase("Options:"),
    Phrase("Commands:"),
    Phrase("[required]"),
    Phrase("[default:"),
)
_TYPERS_OPTIONS = {
    "help": Phrase("Show this help."),
    "install_completion": Phrase("Make Tab complete commands in this shell."),
    "show_completion": Phrase("Show the script that does so."),
}


def help_paragraphs(function: Callable[..., Any]) -> list[str]:
    """Split a docstring. Indented paragraphs are examples, marked so that Typer keeps the lines."""
    return [
        "\b\n" + text if text.startswith(" ") else " ".join(text.split())
        for text in paragraphs(getdoc(function) or "")
    ]


def translate_help(command: Any, function: Callable[..., Any], language: Language) -> None:
    """Give a Typer command the function's docstring as its help, and translate all of the help."""
    command.help = "\n\n".join(
        text if text.startswith("\b") else language.say(text) for text in help_paragraphs(function)
    )
    command.short_help = command.help.partition("\n\n")[0]
    write_help = command.get_help

    def get_help(context: typer.Context) -> str:
        for parameter in command.get_params(context):
            if words := _TYPERS_OPTIONS.get(parameter.name) or getattr(parameter, "help", None):
                parameter.help = language.say(words)
            if parameter.param_type_name == "argument" and parameter.metavar:
                parameter.display_type_rich = lambda ctx: ""  # Typer would add "<str>".
        text: str = write_help(context)
        for words in _TYPERS_WORDS:
            text = text.replace(words.template, language.say(words))
        return text

    command.get_help = get_help
