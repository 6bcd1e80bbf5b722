"""A file that a run writes. Until it is whole, its name says that it is partial."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, Self

from boardgame import InputError
from boardgame.inputs.files import replace_with
from boardgame.match.saving import unwritable


class OutputFile:
    """It is opened before the run, so that a wrong path costs no time."""

    def __init__(self, path: Path, overwrite: bool) -> None:
        self.path, self._overwrite, self._kept = path, overwrite, False
        self._closing = ExitStack()
        try:
            self._target = Path(os.path.realpath(path)) if path.is_symlink() else path
            self._is_stream = path.is_fifo() or path.is_char_device()
            if path.is_dir():
                raise InputError('"{path}" is a folder. Name a file in it.', path=str(path))
            if os.path.lexists(self._target) and not self._is_stream:
                if not overwrite:
                    raise FileExistsError
                path.open("ab").close()  # This fails if the file is write-protected.
            self._draft, mode = (path, "w") if self._is_stream else (_partial(self._target), "x")
            self._file = self._draft.open(
                mode, encoding="utf-8", errors="backslashreplace", newline=""
            )
        except FileExistsError:
            raise InputError(
                '"{path}" already exists, and is left as it is. Choose another name, or add '
                "--overwrite.",
                path=str(path),
            ) from None
        except OSError as error:
            raise InputError("{cause}", cause=unwritable(path, error).phrase) from None

    def write(self, text: str) -> None:
        with self.writing():
            self._file.write(text)

    def scratch(self) -> IO[bytes]:
        """Return a temporary file, which is deleted when this one is left."""
        with self.writing():
            return self._closing.enter_context(TemporaryFile())

    def keep(self, is_whole: bool = True) -> None:
        """Close the file, and if it is whole give it its name. `path` then tells where it is."""
        with self.writing():
            self._file.close()
            if is_whole and not self._is_stream and (self._overwrite or not self._target.exists()):
                replace_with(self._draft, self._target)
            else:
                self.path = self._draft
        self._kept = True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError), self._closing:
            self._file.close()
        if not (self._kept or self._is_stream):
            with suppress(OSError):
                self._draft.unlink()

    @contextmanager
    def writing(self) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except OSError as error:
            raise unwritable(self.path, error) from None


def _partial(path: Path) -> Path:
    """Return an unused name beside a file: for a.csv, a.partial.csv or a.partial-2.csv."""
    marks = (f"partial-{number}" if number > 1 else "partial" for number in count(1))
    names = (path.with_name(f"{path.stem[:200]}.{mark}{path.suffix}") for mark in marks)
    return next(name for name in names if not os.path.lexists(name))
