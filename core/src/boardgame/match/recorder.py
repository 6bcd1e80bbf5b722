"""Saving a match move by move."""

import os
from contextlib import suppress
from io import FileIO
from os import PathLike
from pathlib import Path
from typing import Protocol, Self

from attrs import evolve

from boardgame.errors import InputError, SaveError
from boardgame.errors import warn as issue
from boardgame.game import Dice
from boardgame.inputs.files import sync, sync_folder
from boardgame.inputs.paths import user_path
from boardgame.match.format import record_lines
from boardgame.match.match import Match
from boardgame.match.reading import RecordFile, TextStyle, read, read_header
from boardgame.match.record import Record
from boardgame.match.restoring import restore
from boardgame.match.saving import already_exists, check_room, locked, unwritable
from boardgame.plugins.registry import Registry
from boardgame.words import Phrase


class ForeignRecord(SaveError):
    """Another program put something else at a recorder's path."""


class HasPlugins(Protocol):
    """An `Engine`, which this layer cannot import."""

    registry: Registry


class Recorder:
    """Keeps a file in step with a match, and keeps other writers off it until it is closed."""

    def __init__(
        self, path: Path, file: FileIO, match: Match, stored: RecordFile | None = None
    ) -> None:
        """Take over a locked file, which is empty or holds the `stored` record of the match."""
        self.path, self.match = path, match
        self.warnings: list[Phrase] = []  # about the record that it resumed
        self._place, self._file = path.absolute(), file
        self._header = stored.record.header if stored else match.record.header
        self._style = stored.style if stored else TextStyle()
        self._ends = stored.ends if stored else []  # where the header ends, and then each step
        self._written = list(match.record.steps) if stored else []
        self._is_synced, self._is_listed = False, stored is not None  # on the disk; in its folder
        self._has_people = bool(match.plan.people)
        self._stamp = _stamp(file.fileno())  # of the file as this recorder last left it

    @classmethod
    def create(cls, path: str | PathLike[str], match: Match) -> Self:
        """Start a new file. It never overwrites one."""
        path = user_path(path)
        try:
            file = locked(FileIO(path, "x+"), path)
        except FileExistsError:
            raise already_exists(path) from None
        except OSError as error:
            raise unwritable(path, error) from None
        try:
            recorder = cls(path, file, match)
            recorder.flush()
        except BaseException:
            file.close()
            with suppress(OSError):
                path.unlink()
            raise
        return recorder

    @classmethod
    def resume(
        cls,
        path: str | PathLike[str],
        engine: HasPlugins,
        dice: Dice | None = None,
        *,
        warn: bool = True,
    ) -> Self:
        """Load a record, to go on adding to it. The file changes only when the match does."""
        path = user_path(path)
        read_header(path)  # this refuses what is not a record, before it is opened for writing
        try:
            file = locked(FileIO(path, "r+"), path)
        except OSError as error:
            raise unwritable(path, error) from None
        try:
            stamp, stored = _stamp(file.fileno()), _read(file, path)
            match, notes = restore(engine.registry, stored, dice)
            recorder = cls(path, file, match, stored)
            recorder.warnings, recorder._stamp = notes, stamp
            if recorder._has_people:  # the last writer may have been killed before it synced
                with suppress(OSError):  # the next flush reports it
                    recorder._sync()
            for note in notes if warn else ():
                issue(note)
        except BaseException:
            file.close()
            raise
        return recorder

    def flush(self) -> None:
        """Add the new moves and cut those taken back. It can be tried again if it fails.

        If a person plays in the match, this waits until the moves are on the disk.
        A file that was moved, deleted or replaced by a copy of itself is made whole at its path.
        """
        record = evolve(self.match.record, header=self._header)
        try:
            if not self._file.closed and _stamp(self._place) != self._stamp:
                self._reopen()
            steps, written = record.steps, self._written
            kept = min(len(steps), len(written))
            while kept and written[kept - 1] is not steps[kept - 1]:
                kept -= 1
            if not (self._ends and kept == len(steps) == len(written)):
                self._is_synced = False
                self._write_from(record, kept)
            if self._has_people:
                self._sync()
        except OSError as error:
            raise unwritable(self.path, error) from None

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _sync(self) -> None:
        if not self._is_synced:
            sync(self._file.fileno())
        if not self._is_listed:
            sync_folder(self._place.resolve().parent)
        self._is_synced = self._is_listed = True

    def _write_from(self, record: Record, kept: int) -> None:
        """Keep so many steps in the file, and write the record's others after them."""
        file = self._file
        try:
            if file.seek(0, os.SEEK_END) != (end := self._ends[kept] if self._ends else 0):
                file.truncate(end)  # steps that were taken back, or a line that was cut off
            del self._written[kept:], self._ends[kept + 1 :]
            if self._ends:
                self._end_last_line()
            else:
                file.seek(0)
            for line in record_lines(record, len(self._ends)):
                self._ends.append(self._write(line))
                self._written += record.steps[len(self._written) : len(self._ends) - 1]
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
            stamp, stored = _stamp(file.fileno()), self._read_start(file)
        except BaseException as error:
            if file is not self._file:
                file.close()
            raise self._foreign() if isinstance(error, InputError) else error from None
        if file is not self._file:
            self.close()
        self._file, self._stamp = file, stamp
        self._is_synced = self._is_listed = False
        self._style, self._ends = (stored.style, stored.ends) if stored else (TextStyle(), [])
        del self._written[len(stored.record.steps) if stored else 0 :]

    def _read_start(self, file: FileIO) -> RecordFile | None:
        if not file.seek(0, os.SEEK_END):
            return None
        stored = _read(file, self.path)
        found = Record(stored.record.header, stored.record.steps)
        own = Record(self._header, tuple(self._written[: len(found.steps)]))
        if list(record_lines(found)) != list(record_lines(own)):
            raise self._foreign()
        return stored

    def _foreign(self) -> ForeignRecord:
        return ForeignRecord(
            '"{path}" was changed by another program, and is left as it is.', path=str(self.path)
        )


def _read(file: FileIO, path: Path) -> RecordFile:
    with open(file.fileno(), "rb", closefd=False) as reader:
        return read(reader, path)


def _stamp(file: Path | int) -> tuple[int, ...]:
    """Return which file it is, its size and when it changed; or nothing if there is no file."""
    try:
        facts = os.fstat(file) if isinstance(file, int) else file.stat()
    except FileNotFoundError:
        return ()
    return facts.st_dev, facts.st_ino, facts.st_size, facts.st_mtime_ns
