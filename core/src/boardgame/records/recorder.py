"""Writing records: whole, or move by move."""

import os
from contextlib import suppress
from io import BufferedReader, FileIO
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Self

from boardgame.errors import InputError, SaveError
from boardgame.game.dice import Dice
from boardgame.play.match import Match
from boardgame.records.format import (
    Header,
    Step,
    header_line,
    opened,
    read,
    read_header,
    step_line,
)
from boardgame.records.locking import lock
from boardgame.setups.writing import as_settings

if TYPE_CHECKING:
    from boardgame.engine import Engine


class Recorder:
    """Keeps a file in step with a match, and keeps other writers off it until it is closed."""

    def __init__(self, path: Path, file: FileIO, match: Match, ends: list[int]) -> None:
        self.path = path
        self.match = match
        self._file = file
        self._ends = ends  # where the header ends in the file, and then each step
        self._written: list[Step] = match._steps[: max(len(ends) - 1, 0)]
        self._tidy = False  # the file is known to end with the last of those lines

    @classmethod
    def create(cls, path: str | PathLike[str], match: Match) -> Self:
        """Start a new file. It never overwrites one."""
        path = Path(path)
        try:
            recorder = cls(path, _locked(FileIO(path, "x+"), path), match, [])
        except FileExistsError:
            raise InputError(
                '"{path}" already exists, and is left as it is. Choose another name.',
                path=str(path),
            ) from None
        except OSError as error:
            raise _unwritable(path, error) from None
        try:
            recorder.flush()
        except SaveError:
            recorder.close()
            with suppress(OSError):
                path.unlink()
            raise
        return recorder

    @classmethod
    def resume(cls, path: str | PathLike[str], engine: "Engine", dice: Dice | None = None) -> Self:
        """Load a record, to go on adding to it."""
        path = Path(path)
        with opened(path) as check:
            read_header(check, path)
        try:
            file = _locked(FileIO(path, "r+"), path)
        except OSError as error:
            raise _unwritable(path, error) from None
        try:
            reader = BufferedReader(file)
            record = read(reader, path)
            reader.detach()
            return cls(path, file, engine._restore(record, path, dice), record.ends)
        except BaseException:
            file.close()
            raise

    def flush(self) -> None:
        """Add the new moves and cut those taken back. It can be tried again if it fails."""
        steps, written, ends = self.match._steps, self._written, self._ends
        while written and (len(written) > len(steps) or written[-1] is not steps[len(written) - 1]):
            written.pop()
            ends.pop()
            self._tidy = False
        try:
            if not self._tidy:
                self._cut()
            if not ends:
                self._append(header_line(_header(self.match)))
            for step in steps[len(written) :]:
                self._append(step_line(step))
                written.append(step)
        except OSError as error:
            raise _unwritable(self.path, error) from None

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
        self._tidy = True

    def _append(self, line: bytes) -> None:
        self._tidy = False
        while line:
            line = line[self._file.write(line) :]
        self._ends.append(self._file.tell())
        self._tidy = True


def save(match: Match, path: str | PathLike[str]) -> None:
    """Write a whole record in one step, so that a failure leaves the old one as it was."""
    path = Path(os.path.realpath(path))
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        if path.is_dir() or (path.exists() and path.stat().st_size):
            _check_replaceable(path)
        with draft.open("xb") as file:
            file.writelines([header_line(_header(match)), *map(step_line, match._steps)])
        draft.replace(path)
    except OSError as error:
        raise _unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _check_replaceable(path: Path) -> None:
    try:
        with opened(path) as file:
            read_header(file, path)
    except InputError:
        raise InputError(
            '"{path}" already exists, and is left as it is. Choose another name.', path=str(path)
        ) from None
    _locked(FileIO(path, "r+"), path).close()


def _header(match: Match) -> Header:
    plan = match._plan
    return Header(
        game=plan.game.name,
        version=plan.game.version,
        players=list(plan.names),
        kinds=list(plan.kinds),
        colours=list(plan.colours),
        first=plan.first,
        setup=as_settings(plan.setup),
        turn_order=plan.turn_order.name,
        scoring=plan.scoring.name,
        dice=plan.dice,
        seed=match.seed,
        chance=match._opening,
    )


def _locked(file: FileIO, path: Path) -> FileIO:
    if not lock(file.fileno()):
        file.close()
        raise InputError(
            '"{path}" is being played in another process. Quit that one first.', path=str(path)
        )
    return file


def _unwritable(path: Path, error: OSError) -> SaveError:
    return SaveError(
        '"{path}" cannot be written: {cause}. Choose another place, or make room.',
        path=str(path),
        cause=error.strerror or str(error),
    )
