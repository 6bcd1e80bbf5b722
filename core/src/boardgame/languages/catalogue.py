"""Finds and reads gettext catalogues, which are `locale/CODE.po` in a package's folder."""

import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from boardgame.errors import InputError
from boardgame.languages.codes import ENGLISH, Code, nearest, read_code
from boardgame.words import fields, harmless


def catalogue_files(folder: Path) -> dict[Code, Path]:
    """Find a package's catalogues, skipping files that are not named for a language."""
    files = sorted(file for file in folder.glob("locale/*.po") if file.is_file())
    return {code: file for file in files if "." not in file.stem and (code := read_code(file.stem))}


@cache
def _files(package: str) -> Mapping[Code, Path]:
    path = getattr(sys.modules.get(package), "__path__", None)
    return catalogue_files(Path(next(iter(path)))) if path else {}


@cache
def offered(packages: tuple[str, ...]) -> tuple[Code, ...]:
    """List English, and each language that one of the packages has a catalogue for."""
    found = {code for package in packages for code in _files(package)}
    return (ENGLISH, *sorted(found - {ENGLISH}))


@cache
def catalogue(package: str, code: str) -> Mapping[str, str]:
    """Return a package's translations. What pt_BR lacks comes from pt, and the other way round."""
    files, found = _files(package), dict[str, str]()
    for near in nearest(read_code(code) or ENGLISH, files):
        found = _translations(files[near]) | found
    return found


@cache
def _translations(file: Path) -> dict[str, str]:
    """Read a file's translations, skipping those that are unfinished or have unknown fields."""
    from boardgame.languages.po_files import read_catalogue

    try:
        messages = read_catalogue(file)
    except InputError as error:
        warn_once(f"{error} Its texts are shown untranslated.")
        return {}
    return {
        message.id: message.string
        for message in messages
        if isinstance(message.id, str)
        and isinstance(message.string, str)
        and message.id
        and message.string
        and not message.fuzzy
        and _has_known_fields(message.id, message.string)
    }


@cache
def warn_once(text: str) -> None:
    """Log a fault in a catalogue once. It is only a warning, so that play goes on."""
    import logging

    logging.getLogger("boardgame").warning("%s", harmless(text))


def _has_known_fields(source: str, translation: str) -> bool:
    try:
        return fields(translation) <= fields(source)
    except ValueError:
        return source.count("{") == translation.count("{") != source.count("}")


def paragraphs(text: str) -> list[str]:
    """Split a long text into the paragraphs that are translated one by one."""
    return [piece.strip("\n") for piece in re.split(r"\n\s*\n", text) if piece.strip()]
