"""Saving a match move by move."""

from contextlib import suppress
from io import BufferedReader, FileIO
from os import PathLike
from pathlib import Path
from typing import Self

from boardgame.engine import Engine
from boardgame.errors import SaveError
from boardgame.game import Dice
from boardgame.inputs.paths import user_path
from boardgame.inputs.values import check_type
from boardgame.match.format import Step, header_line, opened, read, read_header, step_line
from boardgame.match.match import Match
from boardgame.match.restoring import restore
from boardgame.match.saving import already_exists, locked, unwritable


class Recorder:
    """Keeps a file in step with a match, and keeps other writers off it until it is closed."""

    def __init__(self, path: Path, file: FileIO, match: Match, ends: list[int]) -> None:
        self.path = path
        self.match = match
        self._file = file
        self._ends = ends  # where the header ends in the file, and then each step
        self._written: list[Step] = match._steps[: max(len(ends) - 1, 0)]
        self._in_step = False  # the file is known to end with the last of those lines

    @classmethod
    def create(cls, path: str | PathLike[str], match: Match) -> Self:
        """Start a new file. It never overwrites one."""
        check_type("match", match, Match)
        path = user_path(path)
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
        """Load a record, to go on adding to it."""
        check_type("engine", engine, Engine)
        path = user_path(path)
        with opened(path) as check:
            read_header(check, path)
        try:
            file = locked(FileIO(path, "r+"), path)
        except OSError as error:
            raise unwritable(path, error) from None
        try:
            reader = BufferedReader(file)
            record = read(reader, path)
            reader.detach()
            return cls(path, file, restore(engine._registry, record, path, dice), record.ends)
        except BaseException:
            file.close()
            raise

    def flush(self) -> None:
        """Add the new moves and cut those taken back. It can be tried again if it fails."""
        steps, written, ends = self.match._steps, self._written, self._ends
        while written and (len(written) > len(steps) or written[-1] is not steps[len(written) - 1]):
            written.pop()
            ends.pop()
            self._in_step = False
        try:
            if not self._in_step:
                self._cut()
            if not ends:
                self._append(header_line(self.match._header()))
            for step in steps[len(written) :]:
                self._append(step_line(step))
                written.append(step)
        except OSError as error:
            raise unwritable(self.path, error) from None

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _cut(self) -> None:
        file, ends = self._file, self._ends
        file.truncate(ends[-1] if ends else 0)
        file.seek(ends[-1] - 1 if ends else 0)
        if ends and file.read(1) != b"\n":
            file.write(b"\n")
            ends[-1] += 1
        self._in_step = True

    def _append(self, line: bytes) -> None:
        self._in_step = False
        while line:
            line = line[self._file.write(line) :]
        self._ends.append(self._file.tell())
        self._in_step = True
