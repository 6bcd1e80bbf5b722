"""The user's folder of saved matches."""

import os
import time
from contextlib import suppress
from pathlib import Path

from boardgame import InputError, Phrase, SaveError
from boardgame.hosting import data_folder
from boardgame.match.reading import is_finished, read_file

KEPT_FINISHED = 50
NO_UNFINISHED = Phrase("There is no unfinished match. Start one with `boardgame play`.")


def new_path(game: str, suffix: str = ".jsonl") -> Path:
    """Return an unused path in the folder of saves, and make the folder if it is missing."""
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


def records() -> list[Path]:
    """Return the paths of all records, in the folder or saved elsewhere, newest first."""
    paths = _newest_first([*data_folder().glob("*.jsonl"), *_linked().values()])
    return [*{path.resolve(): path for path in paths}.values()]


def last_unfinished() -> Path:
    for path in records():
        if _finished(path) is False:
            return path
    raise InputError(NO_UNFINISHED.template)


def prune(spared: Path | None = None) -> None:
    """Delete the oldest finished records. Damaged ones and files saved elsewhere are kept."""
    ours = _newest_first(list(data_folder().glob("*-????????-??????-??????.jsonl")))
    old = [path for path in ours if _finished(path)][KEPT_FINISHED:]
    unwanted = [path for path in old if path.name != (spared and spared.name) and _is_whole(path)]
    ends = {link: _finished(path) for link, path in _linked().items()}
    unwanted += [link for link, finished in ends.items() if finished is None]
    unwanted += _newest_first([link for link in ends if ends[link]])[KEPT_FINISHED:]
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


def _is_whole(path: Path) -> bool:
    try:
        return not read_file(path).cut_off
    except InputError:
        return False


def _finished(path: Path) -> bool | None:
    """Return whether a record's match is over, or `None` if the file is no readable record."""
    try:
        return is_finished(path)
    except (InputError, ValueError):
        return None
