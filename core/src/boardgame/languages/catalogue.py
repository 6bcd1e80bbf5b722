"""Finding and reading gettext catalogues: `locale/CODE.po` in a package's folder."""

import re
import sys
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from boardgame.errors import InputError
from boardgame.languages.codes import Code, nearest, read_code
from boardgame.words import fields, harmless


def catalogue_files(folder: Path) -> dict[Code, Path]:
    """A package's catalogues. A file that is not named for a language is passed over."""
    files = sorted(file for file in folder.glob("locale/*.po") if file.is_file())
    return {code: file for file in files if (code := read_code(file.stem, exact=True))}


@cache
def _files(package: str) -> Mapping[Code, Path]:
    path = getattr(sys.modules.get(package), "__path__", None)
    return catalogue_files(Path(next(iter(path)))) if path else {}


@cache
def offered(packages: tuple[str, ...]) -> tuple[Code, ...]:
    """English, and each language that one of the packages has a catalogue for."""
    found = {code for package in packages for code in _files(package)}
    return (Code("en"), *sorted(found - {Code("en")}))


@cache
def catalogue(package: str, code: str) -> Mapping[str, str]:
    """A package's translations. What pt_BR lacks comes from pt, and the other way round."""
    files, found = _files(package), dict[str, str]()
    for near in nearest(read_code(code) or Code("en"), files):
        found = _translations(files[near]) | found
    return found


@cache
def _translations(file: Path) -> dict[str, str]:
    """A file's translations, less any that are unfinished or could not be filled in."""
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
        and _fits(message.id, message.string)
    }


@cache
def warn_once(text: str) -> None:
    """Log a fault of a catalogue, which must stop nothing."""
    import logging

    logging.getLogger("boardgame").warning("%s", harmless(text))


def _fits(source: str, translation: str) -> bool:
    if re.search(r"\{\w+:[^{}|]{0,9}\d{4}", translation):  # a width that would fill the memory
        return False
    try:
        return fields(translation) <= fields(source)
    except ValueError:
        return source.count("{") == translation.count("{") != source.count("}")


def paragraphs(text: str) -> list[str]:
    """A long text in the pieces that are translated one by one."""
    return [piece.strip("\n") for piece in re.split(r"\n\s*\n", text) if piece.strip()]
