"""Compiling a game, from its sources to a build in the cache."""

import ast
from collections.abc import Callable
from pathlib import Path

from boardgame.compiling.cache import cache_folder, keep, workshop
from boardgame.compiling.compiler import at_line, check_tools, in_the_way, run_mypyc
from boardgame.compiling.sources import Source, key_of, modules_to_compile, read_sources
from boardgame.errors import BoardgameError, SaveError
from boardgame.game import Game
from boardgame.game.rules import Rules
from boardgame.plugins.registry import Registry
from boardgame.words import Phrase

COMPARING = Phrase("Playing games both ways")


def build_game(
    registry: Registry, game: Game, compare: Callable[[Path], None], show: Callable[[Phrase], None]
) -> Path:
    """Build a game, and keep the build unless `compare` raises. `show` is told of each step."""
    check_tools()
    sources = read_sources(game)
    _check_rules(game, sources)
    key, modules = key_of(sources), modules_to_compile(registry, game, sources)
    try:
        with workshop() as folder:
            built = run_mypyc(game, sources, modules, folder, show)
            show(COMPARING)
            compare(built)
            if key != key_of(read_sources(game)):
                raise BoardgameError("The source changed during the build. Compile again.")
            return keep(built, game, key, modules)
    except OSError as error:
        raise SaveError(
            'Cannot build in "{path}" ({cause}). Make room there, or set BOARDGAME_HOME to '
            "another folder.",
            path=str(cache_folder()),
            cause=error.strerror or str(error),
        ) from error


def _check_rules(game: Game, sources: dict[str, Source]) -> None:
    source = sources.get(game.rules.__module__)
    if source is None:
        raise in_the_way(game, [Phrase("Its rules are not in the source file of a package.")])
    if not issubclass(game.rules, Rules):
        cause = Phrase("the class must inherit from boardgame.Rules")
        classes = [node for node in ast.parse(source.data).body if isinstance(node, ast.ClassDef)]
        line = next((node.lineno for node in classes if node.name == game.rules.__name__), 1)
        raise in_the_way(game, [at_line(source, line, cause)])
