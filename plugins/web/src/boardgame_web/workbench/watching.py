"""Finds the folders that a game's files are in, and notices when a file is saved there."""

import asyncio
import os
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import suppress
from importlib.util import cache_from_source
from itertools import islice
from pathlib import Path

from boardgame import Engine
from boardgame_web.workbench.script import Script

MOST_FOLDERS = 200  # under each root, as a game's pictures may be in the home folder
POLL_SECONDS = 0.2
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
    return sorted(folders)


async def saves(folders: list[str]) -> AsyncIterator[None]:
    """Yield whenever files that a game may read have changed, and have then stayed as they are.

    It polls, since the system's notices end with a folder that is made anew.
    """
    loaded = latest = await asyncio.to_thread(_stamps, folders)
    while True:
        await asyncio.sleep(POLL_SECONDS)
        before, latest = latest, await asyncio.to_thread(_stamps, folders)
        if latest == before != loaded:
            for path, _ in latest.items() - loaded.items():
                if path.endswith(".py"):
                    with suppress(OSError):  # Python misses two edits of one length in one second
                        Path(cache_from_source(path)).unlink()
            loaded = latest
            yield


def _stamps(folders: list[str]) -> dict[str, tuple[int, ...]]:
    """Return the folders inside these, and the time and size of each file that a game may read."""
    stamps: dict[str, tuple[int, ...]] = {}
    for folder in folders:
        with suppress(OSError):  # it has gone, and may come back
            for path in Path(folder).glob("[!.]*"):
                if path.is_dir() and not _is_hidden(path.name):
                    stamps[str(path)] = ()
                elif path.suffix.lower() in SUFFIXES and path.is_file():
                    facts = path.stat()
                    stamps[str(path)] = facts.st_mtime_ns, facts.st_size, facts.st_ino
    return stamps


def _folders_under(top: Path) -> Iterator[Path]:
    for folder, inside, _ in os.walk(top):
        inside[:] = [name for name in inside if not _is_hidden(name)]
        yield Path(folder)


def _is_hidden(name: str) -> bool:
    return name.startswith(".") or name == "__pycache__"
