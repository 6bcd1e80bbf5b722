"""Reading a record's file. It opens whole, or is refused with the line and the cause."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import TextIOWrapper
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from attrs import define

from boardgame.errors import InputError
from boardgame.inputs.encodings import encoding_of
from boardgame.inputs.paths import user_path
from boardgame.match.format import (
    FORMAT,
    LONGEST_LINE,
    MOST_BYTES,
    MOST_LINES,
    ending_of,
    header_of,
    record_lines,
    step_of,
)
from boardgame.match.json_lines import is_cut_off, parse, value_of
from boardgame.match.record import FinalResult, Header, Record, Step
from boardgame.words import Phrase, clip

_BOM = "\ufeff"
_CHUNK = 2**20
_END = 2**13  # how many bytes of a file's start or end are read for a quick look


class TextStyle(NamedTuple):
    """How a file was saved, so that lines are added to it in the same way."""

    encoding: str = "utf-8"
    newline: str = "\n"


@define
class RecordFile:
    """A record, and where its lines stand in a file."""

    path: Path
    record: Record
    style: TextStyle
    lines: list[int]  # the file's number for the header's line, and then for each step's
    ends: list[int]  # the byte at which each of those ends, with the blank lines after it
    cut_off: int | None = None  # the number of a last line that was left out

    @classmethod
    def of(cls, record: Record) -> "RecordFile":
        """Stand in for the file of a record that has none."""
        return cls(Path("record"), record, TextStyle(), [*range(1, len(record.steps) + 2)], [])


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


def read_file(path: str | os.PathLike[str]) -> RecordFile:
    path = user_path(path)
    with opened(path) as file:
        return read(file, path)


def read(file: BinaryIO, path: Path) -> RecordFile:
    """Read a whole record. Only a last line that was cut off is left out."""
    _check_limits(file, path)
    steps: list[Step] = []
    ending: tuple[bool, FinalResult | None] = False, None
    with _text(file) as text:
        stored = _begin(text, path)
        header = stored.record.header
        for number, line in enumerate(text, stored.lines[0] + 1):
            end = stored.ends[-1] + len(line.encode(text.encoding, "replace"))
            if _is_blank(line):
                stored.ends[-1] = end
                continue
            try:
                entry = parse(line.lstrip(_BOM))
                step, ending = step_of(entry, len(steps) + 1), ending_of(entry, header)
            except InputError as error:
                if not is_cut_off(line):
                    raise _damaged(path, number, error.phrase) from None
                stored.cut_off = number
            else:
                steps.append(step)
                stored.lines.append(number)
                stored.ends.append(end)
    stored.record = Record(header, tuple(steps), *ending)
    return stored


def read_record(path: str | os.PathLike[str]) -> list[dict[str, Any]]:
    """Return a record's header and then its steps, as dicts. Nothing is played."""
    return [json.loads(line) for line in record_lines(read_file(path).record)]


def read_header(path: Path) -> Header:
    with opened(path) as file, _text(file) as text:
        return _begin(text, path).record.header


def read_ends(path: Path) -> tuple[Record, int]:
    """Return a record without its steps, and their number. It usually reads only the two ends."""
    with opened(path) as file:
        with _text(file) as text:
            start = _begin(text, path)
        header = start.record.header
        file.seek(max(0, file.seek(0, os.SEEK_END) - _END) // 4 * 4)
        tail = file.read().decode(start.style.encoding, "replace").replace("\r", "\n").split("\n")
        with suppress(InputError):
            last = parse(next((line for line in reversed(tail) if not _is_blank(line)), ""))
            return Record(header, (), *ending_of(last, header)), value_of(last, "step", int)
        record = read(file, path).record  # the last line is very long, damaged or has no number
        return Record(header, (), record.over, record.result), len(record.steps)


def is_finished(path: str | os.PathLike[str]) -> bool:
    """Whether a record's last line ended its match. It usually reads only the ends of the file."""
    try:
        return read_ends(user_path(path))[0].over
    except InputError:
        read_header(user_path(path))  # this refuses what is no record at all
        return False


@contextmanager
def _text(file: BinaryIO) -> Iterator[TextIOWrapper]:
    file.seek(0)
    start = file.read(_END).rstrip(b"\0")  # a power cut can leave zeros, or part of a letter
    encoding = encoding_of(start[: len(start) // 4 * 4])
    file.seek(0)
    text = TextIOWrapper(file, encoding, "replace", newline="")
    try:
        yield text
    finally:
        text.detach()


def _is_blank(line: str) -> bool:
    return not line.strip(" \t\r\n" + _BOM)


def _begin(text: TextIOWrapper, path: Path) -> RecordFile:
    """Read as far as the header."""
    number = end = 0
    while (line := text.readline(LONGEST_LINE)) and number < MOST_LINES and end < MOST_BYTES:
        number, end = number + 1, end + len(line.encode(text.encoding, "replace"))
        if not _is_blank(line):
            newline = line[len(line.rstrip("\r\n")) :] or "\n"
            record = Record(_header(line, number, path))
            return RecordFile(path, record, TextStyle(text.encoding, newline), [number], [end])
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
    feeds = returns = length = 0  # `length` is that of the current line so far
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
