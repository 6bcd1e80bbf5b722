"""Writing a whole record."""

import os
from collections.abc import Iterable
from contextlib import suppress
from io import FileIO
from os import PathLike
from pathlib import Path

from boardgame.errors import InputError, SaveError
from boardgame.inputs.paths import user_path
from boardgame.match.format import Header, Step, header_line, opened, read_header, step_line
from boardgame.match.locking import lock


def save(header: Header, steps: Iterable[Step], path: str | PathLike[str]) -> None:
    """Write a whole record in one step, so that a failure leaves the old one as it was."""
    path = Path(os.path.realpath(user_path(path)))
    draft = path.with_name(f".{os.urandom(8).hex()}.draft")
    try:
        if path.is_dir() or (path.exists() and path.stat().st_size):
            _check_replaceable(path)
        with draft.open("xb") as file:
            file.writelines([header_line(header), *map(step_line, steps)])
        draft.replace(path)
    except OSError as error:
        raise unwritable(path, error) from None
    finally:
        with suppress(OSError):
            draft.unlink()


def _check_replaceable(path: Path) -> None:
    try:
        with opened(path) as file:
            read_header(file, path)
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
