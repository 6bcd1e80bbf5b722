"""Finds the folders that a game's files are in, and notices when a file is saved there."""

import os
import sys
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import suppress
from importlib.util import cache_from_source
from itertools import islice
from pathlib import Path

from boardgame import Engine
from boardgame_web.workbench.script import Script

MOST_FOLDERS = 200  # under each root, as a game's pictures may be in the home folder
SUFFIXES = {".py", ".yaml", ".yml", ".md", ".json", ".csv", ".po"}
SUFFIXES |= {".png", ".jpg", ".jpeg", ".webp", ".svg"}


def folders_of(engine: Engine, script: Script) -> list[Path]:
    """Return the folders of the plugin files, the game's package, and the files that it names."""
    game = engine.game(script.game)
    package = sys.modules.get(game.rules.__module__.partition(".")[0])
    trees = [*getattr(package, "__path__", ()), game.presets, game.assets]
    files = [*engine.files, getattr(package, "__file__", None), game.defaults]
    files += [game.rules_text if isinstance(game.rules_text, Path) else None]
    files += [script.config if isinstance(script.config, str) else None]
    folders = {Path(file).expanduser().resolve().parent for file in files if file}
    for tree in filter(None, trees):
        top = Path(tree).resolve()
        folders |= set(islice(_folders_under(top), MOST_FOLDERS)) or {top.parent}
    return sorted(folder for folder in folders if folder.is_dir())


async def saves(folders: Iterable[str]) -> AsyncIterator[None]:
    """Yield whenever files that a game may read have changed."""
    from watchfiles import awatch

    present = filter(os.path.isdir, folders)
    async for changes in awatch(*present, watch_filter=_matters, recursive=False, debounce=300):
        for _, path in changes:
            if path.endswith(".py"):
                with suppress(OSError):  # Python would miss two edits of one length in one second
                    Path(cache_from_source(path)).unlink()
        yield


def _matters(change: object, name: str) -> bool:
    path = Path(name)
    return not _is_hidden(path.name) and (path.suffix.lower() in SUFFIXES or path.is_dir())


def _folders_under(top: Path) -> Iterator[Path]:
    for folder, inside, _ in os.walk(top):
        inside[:] = [name for name in inside if not _is_hidden(name)]
        yield Path(folder)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"
