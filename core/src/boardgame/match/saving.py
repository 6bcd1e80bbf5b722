"""Writing a whole record."""

import os
from contextlib import suppress
from io import FileIO
from os import PathLike
from pathlib import Path

from boardgame.errors import InputError, SaveError
from boardgame.inputs.paths import user_path
from boardgame.match.format import LONGEST_LINE, MOST_BYTES, MOST_LINES, record_lines
from boardgame.match.locking import lock
from boardgame.match.reading import read_file
from boardgame.match.record import Record


def save(record: Record, path: str | PathLike[str]) -> None:
    """Write a whole record in one step, so that a failure leaves the old one as it was."""
    path = Path(os.path.realpath(user_path(path)))
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    lines = list(record_lines(record))
    check_room(path, len(lines), max(map(len, lines)) + 1, sum(map(len, lines)) + len(lines))
    try:
        replaces = path.is_dir() or (path.exists() and path.stat().st_size)
        if replaces:
            _check_replaceable(path)
        with draft.open("x", encoding="ascii", newline="\n") as file:
            file.writelines(line + "\n" for line in lines)
            if replaces:  # without this, a power cut could lose the old file and the new
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def check_room(path: Path, lines: int, longest_line: int, size: int) -> None:
    """Refuse to write what could not be read back."""
    if lines > MOST_LINES or longest_line > LONGEST_LINE or size > MOST_BYTES:
        raise SaveError('"{path}" would pass the limits of a record.', path=str(path))


def _check_replaceable(path: Path) -> None:
    """Refuse to replace anything but an undamaged record. A damaged one may yet be repaired."""
    try:
        read_file(path)
    except InputError:
        raise already_exists(path) from None
    locked(FileIO(path, "r+"), path).close()


def locked(file: FileIO, path: Path) -> FileIO:
    if not lock(file.fileno()):
        file.close()
        raise InputError(
            '"{path}" is being played in another process. Quit that one first.', path=str(path)
        )
    return file


def unwritable(path: Path, error: OSError) -> SaveError:
    return SaveError(
        '"{path}" cannot be written: {cause}. Choose another place, or make room.',
        path=str(path),
        cause=error.strerror or str(error),
    )


def already_exists(path: Path) -> InputError:
    return InputError(
        '"{path}" already exists, and is left as it is. Choose another name.', path=str(path)
    )
