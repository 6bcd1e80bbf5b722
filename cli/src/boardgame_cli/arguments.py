"""Reading a command line ahead of Typer, for what must be known before the command is built."""

from collections.abc import Sequence

_TAKE_VALUES = ("--lang", "--plugin")  # of the options that may come before the command


def values_of(flag: str, arguments: Sequence[str]) -> list[str]:
    values = []
    for argument, following in zip(arguments, [*arguments[1:], None], strict=False):
        if argument == "--":
            break
        if argument == flag and following is not None:
            values.append(following)
        elif argument.startswith(flag + "="):
            values.append(argument.partition("=")[2])
    return values


def command_name(arguments: Sequence[str]) -> str:
    """The command that is asked for. Empty if there is none."""
    pairs = zip(arguments, ["", *arguments], strict=False)
    words = (word for word, before in pairs if before not in _TAKE_VALUES)
    return next((word for word in words if not word.startswith("-")), "")
