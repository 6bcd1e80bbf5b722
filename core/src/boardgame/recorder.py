"""Saving a match move by move."""

import json
import os
from contextlib import suppress
from io import FileIO
from os import PathLike
from pathlib import Path
from typing import Self

from boardgame.engine import Engine
from boardgame.errors import InputError, SaveError
from boardgame.game import Dice
from boardgame.inputs.paths import user_path
from boardgame.inputs.values import check_type
from boardgame.match.format import Header, Step, header_line, step_line
from boardgame.match.match import Match
from boardgame.match.reading import Record, TextStyle, opened, read, read_header
from boardgame.match.restoring import load
from boardgame.match.saving import already_exists, check_room, locked, unwritable


class ForeignRecord(SaveError):
    """Another program put something else at a recorder's path."""


class Recorder:
    """Keeps a file in step with a match, and keeps other writers off it until it is closed."""

    def __init__(self, path: Path, file: FileIO, match: Match, ends: list[int]) -> None:
        self.path = path
        self.match = match
        self._place = path.absolute()
        self._file = file
        self._header = match._header()
        self._style = TextStyle()
        self._ends = ends  # where the header ends in the file, and then each step
        self._written: list[Step] = match._steps[: max(len(ends) - 1, 0)]
        self._stamp = _stamp(file.fileno())  # of the file as it was last left

    @classmethod
    def create(cls, path: str | PathLike[str], match: Match) -> Self:
        """Start a new file. It never overwrites one."""
        check_type("match", match, Match)
        path = user_path(path)
        match._check_unedited()
        try:
            recorder = cls(path, locked(FileIO(path, "x+"), path), match, [])
        except FileExistsError:
            raise already_exists(path) from None
        except OSError as error:
            raise unwritable(path, error) from None
        try:
            recorder.flush()
        except SaveError:
            recorder.close()
            with suppress(OSError):
                path.unlink()
            raise
        return recorder

    @classmethod
    def resume(cls, path: str | PathLike[str], engine: Engine, dice: Dice | None = None) -> Self:
        """Load a record, to go on adding to it. The file changes only when the match does."""
        check_type("engine", engine, Engine)
        path = user_path(path)
        with opened(path) as check:
            read_header(check, path)
        try:
            file = locked(FileIO(path, "r+"), path)
        except OSError as error:
            raise unwritable(path, error) from None
        try:
            stamp = _stamp(file.fileno())
            with open(file.fileno(), "rb", closefd=False) as reader:
                match, record = load(engine._registry, reader, path, dice)
            recorder = cls(path, file, match, record.ends)
        except BaseException:
            file.close()
            raise
        recorder._header, recorder._style, recorder._stamp = record.header, record.style, stamp
        return recorder

    def flush(self) -> None:
        """Add the new moves and cut those taken back. It can be tried again if it fails.

        A file that was moved, deleted or replaced by a copy of itself is made whole at its path.
        """
        self.match._check_unedited()
        try:
            if not self._file.closed and _stamp(self._place) != self._stamp:
                self._reopen()
            steps, written = self.match._steps, self._written
            kept = min(len(steps), len(written))
            while kept and written[kept - 1] is not steps[kept - 1]:
                kept -= 1
            if not (self._ends and kept == len(steps) == len(written)):
                self._write_from(kept)
        except OSError as error:
            raise unwritable(self.path, error) from None

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _write_from(self, kept: int) -> None:
        """Keep so many steps in the file, and write the match's others after them."""
        file, steps = self._file, self.match._steps
        try:
            if file.seek(0, os.SEEK_END) != (end := self._ends[kept] if self._ends else 0):
                file.truncate(end)  # steps that were taken back, or a line that was cut off
            del self._written[kept:], self._ends[kept + 1 :]
            if self._ends:
                self._end_last_line()
            else:
                file.seek(0)
                self._ends.append(self._write(header_line(self._header)))
            for number, step in enumerate(steps[kept:], kept + 1):
                ending = self.match._ending() if number == len(steps) else None
                self._ends.append(self._write(step_line(step, number, ending)))
                self._written.append(step)
        finally:
            self._stamp = _stamp(file.fileno())

    def _end_last_line(self) -> None:
        breaks = [letter.encode(self._style.encoding) for letter in "\n\r"]
        self._file.seek(self._ends[-1] - len(breaks[0]))
        if self._file.read(len(breaks[0])) not in breaks:
            self._ends[-1] = self._write("")

    def _write(self, line: str) -> int:
        """Write a line, and return where it ends."""
        data = (line + self._style.newline).encode(self._style.encoding)
        end = self._file.tell() + len(data)
        check_room(self.path, len(self._ends) + 1, len(data), end)
        while data:
            data = data[self._file.write(data) :]
        return end

    def _reopen(self) -> None:
        """Take over what is at the path now, if it is nothing or a start of this same record."""
        found = _stamp(self._place)
        is_same_file = found and found[:2] == _stamp(self._file.fileno())[:2]
        file = self._file
        try:
            if not is_same_file:
                file = locked(FileIO(self._place, "r+" if found else "x+"), self.path)
            stamp, record = _stamp(file.fileno()), self._read_start(file)
        except BaseException as error:
            if file is not self._file:
                file.close()
            raise self._foreign() if isinstance(error, InputError) else error from None
        if file is not self._file:
            self.close()
        self._file, self._stamp = file, stamp
        self._style, self._ends = (record.style, record.ends) if record else (TextStyle(), [])
        del self._written[len(record.steps) if record else 0 :]

    def _read_start(self, file: FileIO) -> Record | None:
        if not file.seek(0, os.SEEK_END):
            return None
        with open(file.fileno(), "rb", closefd=False) as reader:
            record = read(reader, self.path)
        is_start = record.steps == self._written[: len(record.steps)]
        if not (is_start and _as_stored(record.header) == _as_stored(self._header)):
            raise self._foreign()
        return record

    def _foreign(self) -> ForeignRecord:
        return ForeignRecord(
            '"{path}" was changed by another program, and is left as it is.', path=str(self.path)
        )


def _as_stored(header: Header) -> object:
    return json.loads(header_line(header))


def _stamp(file: Path | int) -> tuple[int, ...]:
    """Which file it is, then its size and when it changed. Empty if there is none."""
    try:
        facts = os.fstat(file) if isinstance(file, int) else file.stat()
    except FileNotFoundError:
        return ()
    return facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtime_ns
