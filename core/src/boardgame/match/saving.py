"""Writing a whole record."""

from io import FileIO
from os import PathLike
from pathlib import Path

from boardgame.errors import InputError, SaveError
from boardgame.inputs.files import write_whole
from boardgame.inputs.paths import user_path
from boardgame.match.format import LONGEST_LINE, MOST_BYTES, MOST_LINES, record_lines
from boardgame.match.locking import lock
from boardgame.match.reading import read_file
from boardgame.match.record import Record


def save(record: Record, path: str | PathLike[str]) -> None:
    """Write a whole record in one step, so that a failure leaves the old one as it was."""
    path, lines = user_path(path), [f"{line}\n" for line in record_lines(record)]
    check_room(path, len(lines), max(map(len, lines)), sum(map(len, lines)))
    try:
        if path.is_dir() or (path.exists() and (path.stat().st_size or not path.is_file())):
            _check_replaceable(path)
        write_whole(path, "".join(lines).encode("ascii"))
    except OSError as error:
        raise unwritable(path, error) from None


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
