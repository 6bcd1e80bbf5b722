"""Paths as people type them."""

import os
import shlex
from pathlib import Path

from boardgame.errors import InputError
from boardgame.words import clip

LONGEST_PATH, LONGEST_PART = 4096, 255


def user_path(given: str | os.PathLike[str]) -> Path:
    """A path with `~` as the home folder, since no shell expands it in `--save=~/x`."""
    try:
        text = os.fsdecode(os.fsencode(given))
    except (TypeError, ValueError):
        raise InputError("Give a path as text, or as a Path.") from None
    if "\0" in text or len(text) > LONGEST_PATH:
        raise InputError(
            'A path has up to {most:,} characters and no NUL, unlike "{path}". Choose another.',
            most=LONGEST_PATH,
            path=clip(text),
        )
    text = os.path.expanduser(text)  # noqa: PTH111 - a Path would expand "./~" too
    path = Path(text)
    if any(len(part) > LONGEST_PART for part in path.parts):
        raise InputError(
            'The name of a file has up to {most} characters, unlike "{path}". Choose another.',
            most=LONGEST_PART,
            path=clip(text),
        )
    if not str(path).startswith("~"):
        return path
    if text.startswith("~") and path.parts[1:] and not os.path.lexists(path.parts[0]):
        raise InputError(
            'No home folder is known for "{user}". Write ~/ for your own, or ./{user} for a '
            "folder of that name.",
            user=clip(path.parts[0]),
        )
    return path.absolute()  # a Path forgets the "./" that keeps it from being a home folder


def quoted(word: str) -> str:
    """A path, or any word, as it must be typed in a shell."""
    if os.name == "nt":
        return f'"{word}"' if set(word) & set(" &()^;,=") else word
    return shlex.quote(word)
