"""A file that a run writes. It is claimed before the run, and replaces another only when whole."""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Self

from boardgame import InputError
from boardgame.match.saving import unwritable


class OutputFile:
    def __init__(self, path: Path, overwrite: bool) -> None:
        self.path = path
        self._kept = False
        try:
            self._target = self._draft = Path(os.path.realpath(path))
            self._is_stream = path.is_fifo() or path.is_char_device()
            if path.is_dir():
                raise InputError('"{path}" is a folder. Name a file in it.', path=str(path))
            if overwrite and path.is_file():
                path.open("ab").close()  # This fails if the file is write-protected.
                self._draft = self._target.with_name(f".{os.urandom(8).hex()}.draft")
            place, mode = (path, "w") if self._is_stream else (self._draft, "x")
            self._file = place.open(mode, encoding="utf-8", errors="backslashreplace", newline="")
        except FileExistsError:
            raise InputError(
                '"{path}" already exists, and is left as it is. Choose another name, or add '
                "--overwrite.",
                path=str(path),
            ) from None
        except OSError as error:
            raise InputError("{cause}", cause=unwritable(path, error).phrase) from None

    def write(self, text: str) -> None:
        with self._writing():
            self._file.write(text)

    def keep(self) -> None:
        with self._writing():
            self._file.close()
            if self._draft != self._target:
                self._draft.replace(self._target)
        self._kept = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._file.close()
        if not (self._kept or self._is_stream):
            with suppress(OSError):
                self._draft.unlink()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise unwritable(self.path, error) from None
