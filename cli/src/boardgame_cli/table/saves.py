"""The user's folder of saved matches."""

import os
import time
from contextlib import suppress
from io import FileIO
from pathlib import Path

from boardgame import BoardgameError, InputError, Phrase, PlayerKind, SaveError
from boardgame.hosting import data_folder, make_folder, write_whole
from boardgame.match.reading import is_finished, read_ends, read_file
from boardgame.match.record import Header
from boardgame.match.saving import locked
from boardgame.plugins.registry import Registry
from boardgame_cli.parts import TYPED

KEPT_FINISHED = 50  # of the matches that bots played alone
NO_UNFINISHED = Phrase("There is no unfinished match. Start one with `boardgame play`.")


def new_path(game: str, suffix: str = ".jsonl") -> Path:
    """Return an unused path in the folder of saves, and make the folder if it is missing."""
    try:
        make_folder(data_folder())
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
        write_whole(new_path(game, ".link"), os.fsencode(path.resolve()))


def records() -> list[Path]:
    """Return the paths of all records, in the folder or saved elsewhere, newest first."""
    paths = _newest_first([*data_folder().glob("*.jsonl"), *_linked().values()])
    return [*{path.resolve(): path for path in paths}.values()]


def last_unfinished() -> Path:
    for path in records():
        with suppress(InputError):
            if not is_finished(path):
                return path
    raise InputError(NO_UNFINISHED.template)


def is_of_bots(header: Header, registry: Registry) -> bool:
    """Whether it is sure that no person took part, even by rolling the dice."""
    names = {kind.partition(":")[0] for kind in header.kinds}
    with suppress(BoardgameError):  # a kind that is not installed may be a person's
        kinds = [registry.find(PlayerKind, name, header.game)[0] for name in names]
        return bool(kinds) and all(kind.choose for kind in kinds) and header.dice != TYPED
    return False


def prune(registry: Registry, spared: Path) -> None:
    """Delete the oldest finished matches of bots alone, unless damaged, renamed or elsewhere."""
    finished = []
    for path in _newest_first(list(data_folder().glob("*-????????-??????-??????.jsonl"))):
        with suppress(InputError):
            record, _ = read_ends(path)
            if record.over and is_of_bots(record.header, registry):
                finished.append(path)
    for path in finished[KEPT_FINISHED:]:
        with suppress(BoardgameError):
            if path.name != spared.name and not read_file(path).cut_off:
                delete(path)


def delete(path: Path) -> None:
    """Delete a record and the links to it, unless it is being played."""
    try:
        locked(FileIO(path), path).close()
        links = [link for link, target in _linked().items() if target == path.resolve()]
        for file in (path, *links):
            file.unlink()
    except OSError as error:
        raise SaveError(
            '"{path}" cannot be deleted: {cause}.', path=str(path), cause=error.strerror
        ) from None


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
