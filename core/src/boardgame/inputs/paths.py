"""Reads and writes paths as people type them."""

import os
import shlex
from pathlib import Path


def user_path(given: str | os.PathLike[str]) -> Path:
    """Expand a leading `~`, since no shell does so in `--save=~/x`."""
    return Path(os.path.expanduser(given))  # noqa: PTH111 - `Path` raises for a file named ~old


def quoted(word: str) -> str:
    """Quote a path, or any other word, for the shell."""
    if os.name == "nt":
        return f'"{word}"' if set(word) & set(" &()^;,=") else word
    return shlex.quote(word)
