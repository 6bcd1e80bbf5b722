"""The user's folder of saved matches."""

import os
import time
from contextlib import suppress
from pathlib import Path

from boardgame import InputError, SaveError
from boardgame.hosting import data_folder
from boardgame.match.format import is_finished

KEPT_FINISHED = 50


def new_path(game: str, suffix: str = ".jsonl") -> Path:
    """A free name in the folder, which is made if need be."""
    try:
        data_folder().mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SaveError(
            'The folder "{path}" cannot be made: {cause}. Use --save FILE to save elsewhere.',
            path=str(data_folder()),
            cause=error.strerror,
        ) from None
    return data_folder() / f"{game}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}{suffix}"


def remember(game: str, path: Path) -> None:
    """Note a record that is saved elsewhere, so that `boardgame resume` finds it."""
    with suppress(OSError, SaveError):
        new_path(game, ".link").write_bytes(os.fsencode(path.resolve()))


def last_unfinished() -> Path:
    for path in _newest_first([*data_folder().glob("*.jsonl"), *_linked().values()]):
        if _finished(path) is False:
            return path
    raise InputError("There is no unfinished match. Start one with `boardgame play`.")


def prune() -> None:
    """Keep the newest finished records and all unfinished ones. Files elsewhere are not touched."""
    ours = _newest_first(list(data_folder().glob("*-????????-??????-??????.jsonl")))
    unwanted = [path for path in ours if _finished(path)][KEPT_FINISHED:]
    unwanted += [link for link, path in _linked().items() if _finished(path) is not False]
    for path in unwanted:
        with suppress(OSError):
            path.unlink()


def _linked() -> dict[Path, Path]:
    links = {}
    for link in data_folder().glob("*.link"):
        with suppress(OSError):
            links[link] = Path(os.fsdecode(link.read_bytes()))
    return links


def _newest_first(paths: list[Path]) -> list[Path]:
    times = {}
    for path in paths:
        with suppress(OSError, ValueError):
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)


def _finished(path: Path) -> bool | None:
    """`None` for what is not a readable record."""
    try:
        return is_finished(path)
    except (InputError, ValueError):
        return None
