"""Reading a record's file: whole, or refused with the line and the cause."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from attrs import define, field

from boardgame.errors import InputError
from boardgame.inputs.paths import user_path
from boardgame.match.format import (
    FORMAT,
    LONGEST_LINE,
    MOST_BYTES,
    MOST_LINES,
    Ending,
    Header,
    Step,
    ending_of,
    header_line,
    header_of,
    step_line,
    step_of,
)
from boardgame.match.lines import is_cut_off, parse
from boardgame.words import Phrase, clip

_BOM = "\ufeff"
_CHUNK = 2**20
_TAIL = 2**13


class TextStyle(NamedTuple):
    """How a file was saved, so that lines are added to it in the same way."""

    encoding: str = "utf-8"
    newline: str = "\n"


@define
class Record:
    header: Header
    style: TextStyle
    lines: list[int]  # the file's own number for the header's line, and then for each step's
    ends: list[int]  # the byte at which each of those ends, with the blank lines after it
    steps: list[Step] = field(factory=list)
    ending: Ending | None = None
    cut_off: int | None = None  # the number of a last line that was left out


@contextmanager
def opened(path: Path) -> Iterator[BinaryIO]:
    try:
        if path.is_dir():
            raise InputError('"{path}" is a folder. Name a record in it.', path=str(path))
        if path.exists() and not path.is_file():
            raise _not_a_record(path, Phrase("it is not an ordinary file"))
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise InputError('There is no file "{path}". Check the name.', path=str(path)) from None
    except OSError as error:
        raise InputError(
            '"{path}" cannot be read: {cause}.', path=str(path), cause=error.strerror
        ) from None


def read(file: BinaryIO, path: Path) -> Record:
    """A whole record. Only a last line that was cut off is left out."""
    _check_limits(file, path)
    with _text(file) as text:
        record = _begin(text, path)
        for number, line in enumerate(text, record.lines[0] + 1):
            end = record.ends[-1] + len(line.encode(record.style.encoding))
            if _is_blank(line):
                record.ends[-1] = end
                continue
            try:
                entry = parse(line.lstrip(_BOM))
                step = step_of(entry, len(record.steps) + 1)
                record.ending = ending_of(entry, record.header)
            except InputError as error:
                if not is_cut_off(line):
                    raise _damaged(path, number, error.phrase) from None
                record.cut_off = number
            else:
                record.steps.append(step)
                record.lines.append(number)
                record.ends.append(end)
    return record


def read_record(path: str | os.PathLike[str]) -> list[dict[str, Any]]:
    """A record's header and then its steps, as specs/records.md has them. Nothing is played."""
    path = user_path(path)
    with opened(path) as file:
        record = read(file, path)
    steps = (
        step_line(step, number, record.ending if number == len(record.steps) else None)
        for number, step in enumerate(record.steps, 1)
    )
    return [json.loads(line) for line in (header_line(record.header), *steps)]


def read_header(file: BinaryIO, path: Path) -> Header:
    with _text(file) as text:
        return _begin(text, path).header


def is_finished(path: str | os.PathLike[str]) -> bool:
    """Whether a record's last line ended its match. Mostly it reads only the end of the file."""
    path = user_path(path)
    with opened(path) as file:
        header, encoding = read_header(file, path), _encoding(file)
        file.seek(max(0, file.seek(0, os.SEEK_END) - _TAIL) // 4 * 4)
        tail = file.read().decode(encoding, "replace").replace("\r", "\n").split("\n")
        last = next((line for line in reversed(tail) if not _is_blank(line)), "")
        with suppress(InputError):
            return bool(ending_of(parse(last), header))
        with suppress(InputError):  # a very long last line, or a damaged one
            return bool(read(file, path).ending)
        return False


def _encoding(file: BinaryIO) -> str:
    """The encoding, by a name under which a byte order mark is read as a letter."""
    file.seek(0)
    start = file.read(4)
    encoding = json.detect_encoding(start).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if start[0] == 0xFF else "-be"
    return encoding


@contextmanager
def _text(file: BinaryIO) -> Iterator[TextIOWrapper]:
    encoding = _encoding(file)
    file.seek(0)
    text = TextIOWrapper(file, encoding, "replace", newline="")
    try:
        yield text
    finally:
        text.detach()


def _is_blank(line: str) -> bool:
    return not line.strip(" \t\r\n" + _BOM)


def _begin(text: TextIOWrapper, path: Path) -> Record:
    """A record with its header alone."""
    number = end = 0
    while (line := text.readline(LONGEST_LINE)) and number < MOST_LINES and end < MOST_BYTES:
        number, end = number + 1, end + len(line.encode(text.encoding))
        if not _is_blank(line):
            newline = line[len(line.rstrip("\r\n")) :] or "\n"
            header = _header(line, number, path)
            return Record(header, TextStyle(text.encoding, newline), [number], [end])
    raise _not_a_record(path, Phrase("it is empty"))


def _header(line: str, number: int, path: Path) -> Header:
    try:
        if len(line) >= LONGEST_LINE:
            raise InputError("it is longer than {most:,} bytes", most=LONGEST_LINE)
        entry = parse(line.lstrip(_BOM))
        if "format" not in entry:
            raise InputError('"{key}" is missing', key="format")
        if not (type(entry["format"]) is int and entry["format"] > FORMAT):
            return header_of(entry)
    except InputError as error:
        cause = Phrase("on line {number}, {cause}", number=number, cause=error.phrase)
        raise _not_a_record(path, cause) from None
    raise InputError(
        '"{path}" is a record of format {found}, and this engine reads up to {known}. '
        "Install a newer one.",
        path=str(path),
        found=clip(entry["format"]),
        known=FORMAT,
    )


def _check_limits(file: BinaryIO, path: Path) -> None:
    """Refuse what is too large before any of it is parsed."""
    if file.seek(0, os.SEEK_END) > MOST_BYTES:
        raise _too_large(path)
    file.seek(0)
    feeds = returns = length = 0  # the last is that of the line so far
    while chunk := file.read(_CHUNK):
        firsts = [at for at in map(chunk.find, b"\n\r") if at >= 0]
        length += min(firsts, default=len(chunk))
        if length >= LONGEST_LINE:
            cause = Phrase("it is longer than {most:,} bytes", most=LONGEST_LINE)
            raise _damaged(path, max(feeds, returns) + 1, cause)
        if firsts:
            length = len(chunk) - 1 - max(map(chunk.rfind, b"\n\r"))
        feeds, returns = feeds + chunk.count(b"\n"), returns + chunk.count(b"\r")
        if max(feeds, returns) > MOST_LINES:
            raise _too_large(path)


def _too_large(path: Path) -> InputError:
    return InputError(
        '"{path}" is too large: a record has at most {lines:,} lines and {size} MB.',
        path=str(path),
        lines=MOST_LINES,
        size=MOST_BYTES // 10**6,
    )


def _not_a_record(path: Path, cause: Phrase) -> InputError:
    return InputError(
        '"{path}" is not a record of a match: {cause}. Give a file as `boardgame play` saved it.',
        path=str(path),
        cause=cause,
    )


def _damaged(path: Path, number: int, cause: Phrase) -> InputError:
    return InputError(
        'Line {number} of "{path}" is damaged: {cause}. The file is untouched. Fix that line; or, '
        "to keep the moves before it, delete it and the rest in a copy of the file.",
        number=number,
        path=str(path),
        cause=cause,
    )
