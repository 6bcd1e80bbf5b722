"""Finding and reading gettext catalogues: `locale/CODE.po` in a package's folder."""

import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from boardgame.words import fields


def _folder(package: str) -> Path | None:
    path = getattr(sys.modules.get(package), "__path__", None)
    return Path(next(iter(path)), "locale") if path else None


@cache
def codes(packages: tuple[str, ...]) -> tuple[str, ...]:
    """English, and each language that one of the packages has a catalogue for."""
    folders = filter(None, map(_folder, packages))
    return ("en", *sorted({file.stem for folder in folders for file in folder.glob("*.po")}))


@cache
def catalogue(package: str, code: str) -> Mapping[str, str]:
    """A package's translations, less any that are unfinished or could not be filled in."""
    folder = _folder(package)
    if folder is None or not (file := folder / f"{code}.po").is_file():
        return {}
    from babel.messages.pofile import read_po

    with file.open("rb") as stream:
        messages = read_po(stream)
    return {
        message.id: message.string
        for message in messages
        if isinstance(message.id, str)
        and isinstance(message.string, str)
        and message.id
        and not message.fuzzy
        and _fits(message.id, message.string)
    }


def _fits(source: str, translation: str) -> bool:
    try:
        return fields(translation) <= fields(source)
    except ValueError:
        return source.count("{") == translation.count("{") != source.count("}")


def paragraphs(text: str) -> list[str]:
    """A long text in the pieces that are translated one by one."""
    return [piece.strip("\n") for piece in re.split(r"\n\s*\n", text) if piece.strip()]
