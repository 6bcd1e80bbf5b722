"""The folder of builds. A build is a folder in it, which appears whole or not at all."""

import json
import os
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from hashlib import sha256
from importlib.metadata import PackageNotFoundError
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from boardgame.compiling.fingerprints import fingerprint, first_difference
from boardgame.compiling.sources import KEY_LENGTH, key_of, read_sources
from boardgame.errors import warn
from boardgame.game import Game
from boardgame.inputs.paths import user_path
from boardgame.words import Phrase

MOST_BUILDS = 24
_SEAL = "digest.txt"
_LOADED = "modules.json"  # the modules that were compiled, and their fingerprint
_UNFINISHED = ".unfinished-"
_ABANDONED_SECONDS = 24 * 60 * 60


def cache_folder() -> Path:
    """Return the folder, in `BOARDGAME_HOME` or the system's cache. It may not exist yet."""
    home = os.environ.get("BOARDGAME_HOME") or user_cache_path("boardgame", appauthor=False)
    return (user_path(home) / "compiled").absolute()


def current_build(game: Game, warns: bool = False) -> Path | None:
    """Find the build of the game as it is loaded, if there is an undamaged one.

    If the game has a build that does not fit, and it `warns`, a warning says why.
    """
    with suppress(OSError, PackageNotFoundError):
        if any(cache_folder().glob(f"{game.name}-" + "[0-9a-f]" * KEY_LENGTH)):
            build = _place(game, key_of(read_sources(game)))
            if not (misfit := _misfit(build)):
                with suppress(OSError):  # the cache may be another user's
                    os.utime(build)  # those used last are kept longest
                return build
            if warns:
                warn(
                    Phrase(
                        "{game} is played in plain Python, since {cause}.",
                        game=game.title,
                        cause=misfit,
                    )
                )
    return None


def _misfit(build: Path) -> Phrase | None:
    if not _is_whole(build):
        return Phrase("it has changed since `boardgame compile`, or its build is damaged")
    modules, built = json.loads((build / _LOADED).read_bytes())
    if name := first_difference(built, fingerprint(modules)):
        return Phrase("{name} is not as it was when it was compiled", name=name)
    return None


@contextmanager
def workshop() -> Iterator[Path]:
    """Give a private folder to build in, and remove it however the work ends."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory("", _UNFINISHED, cache_folder(), ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def keep(built: Path, game: Game, key: str, modules: list[str]) -> Path:
    """Move a build of these modules into the cache. If another was first, that one stays."""
    (built / _LOADED).write_text(json.dumps([modules, fingerprint(modules)]), "ascii")
    (built / _SEAL).write_bytes(_digest(built, key))
    build = _place(game, key)
    if build.exists() and not _is_whole(build):
        with suppress(FileNotFoundError):
            build.rename(built.with_name("damaged"))
    try:
        built.rename(build)
    except OSError:
        if not _is_whole(build):
            raise
    with suppress(OSError):
        os.utime(build)
        _remove_old()
    return build


def _place(game: Game, key: str) -> Path:
    return cache_folder() / f"{game.name}-{key}"


def _is_whole(build: Path) -> bool:
    try:
        return (build / _SEAL).read_bytes() == _digest(build, build.name.rpartition("-")[2])
    except OSError:
        return False


def _digest(build: Path, key: str) -> bytes:
    digest = sha256(key.encode())
    for path in sorted(build.rglob("*")):
        if path.is_file() and path.name != _SEAL:
            digest.update(bytes(path.relative_to(build)) + path.read_bytes())
    return digest.hexdigest().encode()


def _remove_old() -> None:
    """Remove the builds used longest ago, and the workshops of processes that were killed."""
    builds = sorted(cache_folder().glob("*-" + "[0-9a-f]" * KEY_LENGTH), key=_age)
    unfinished = cache_folder().glob(f"{_UNFINISHED}*")
    abandoned = [path for path in unfinished if _age(path) > _ABANDONED_SECONDS]
    for path in builds[MOST_BUILDS:] + abandoned:
        shutil.rmtree(path, ignore_errors=True)


def _age(path: Path) -> float:
    return time.time() - path.stat().st_mtime
