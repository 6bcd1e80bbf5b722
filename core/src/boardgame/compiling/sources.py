"""What goes into a game's build, and the key that tells whether a build is current."""

import ast
import sys
import sysconfig
from collections.abc import Iterator
from hashlib import sha256
from importlib.util import decode_source, resolve_name
from pathlib import Path
from types import ModuleType

from attrs import frozen

from boardgame.game import Game
from boardgame.plugins.parts import PlayerKind
from boardgame.plugins.registry import Registry

ENGINE = "boardgame"
KEY_LENGTH = 24
INNER_LOOP = (  # modules, and packages with all that they hold
    "boardgame.bots",
    "boardgame.game.copying",
    "boardgame.game.dealing",
    "boardgame.game.dice",
    "boardgame.game.piles",
    "boardgame.game.plain_data",
    "boardgame.game.questions",
    "boardgame.game.rules",
    "boardgame.game.secrets",
    "boardgame.game.table",
    "boardgame.game.turns",
    "boardgame.play.decision",
    "boardgame.play.journal",
    "boardgame.play.loop",
    "boardgame.play.referee",
    "boardgame.play.scripts",
    "boardgame.play.standings",
    "boardgame.analysis.simulation.bot_matches",
    "boardgame.analysis.simulation.measuring",
    "boardgame.analysis.simulation.tally",
)


@frozen
class Source:
    """One module's file, as it was when it was read."""

    module: str
    path: Path
    data: bytes

    @property
    def text(self) -> str:
        return decode_source(self.data)

    @property
    def is_package(self) -> bool:
        return self.path.name == "__init__.py"

    @property
    def place(self) -> Path:
        """Its path from the folder that holds its top package."""
        stem = Path(*self.module.split("."))
        return stem / "__init__.py" if self.is_package else stem.with_suffix(".py")


def read_sources(game: Game) -> dict[str, Source]:
    """Read every module of the engine, and of the packages that the game's rules come from."""
    packages = sorted(_packages(game))
    return {source.module: source for name in packages for source in _read_package(name)}


def loaded_modules(registry: Registry, game: Game) -> list[str]:
    """List the modules of a game's rules and bots, with those of its own that they refer to."""
    packages, found = _packages(game) - {ENGINE}, set[str]()
    waiting = [*game.rules.__mro__, *_bots(registry, game)]
    while waiting:
        value = waiting.pop()
        if isinstance(value, ModuleType):
            name = value.__name__
        else:
            name = str(getattr(value, "__module__", "")) if callable(value) else ""
        if name.partition(".")[0] in packages and name in sys.modules and name not in found:
            found.add(name)
            waiting += vars(sys.modules[name]).values()
    return sorted(found)


def key_of(sources: dict[str, Source]) -> str:
    """Return a digest of the sources, the interpreter and the compiler's version."""
    from importlib.metadata import version

    digest = sha256(f"{sys.version} {sysconfig.get_config_var('EXT_SUFFIX')}".encode())
    digest.update(version("mypy").encode())
    for source in sources.values():
        digest.update(b"%b %d %b" % (bytes(source.path), len(source.data), source.data))
    return digest.hexdigest()[:KEY_LENGTH]


def modules_to_compile(registry: Registry, game: Game, sources: dict[str, Source]) -> list[str]:
    """List the inner loop, the game's rules and bots, and the game's modules that they use."""
    parts = (*game.rules.__mro__, *_bots(registry, game))
    waiting = [getattr(part, "__module__", "") for part in parts]
    own: set[str] = set()
    while waiting:
        name = waiting.pop()
        package = name.partition(".")[0]
        if name in sources and name not in own and package != ENGINE:
            own.add(name)
            imported = _imports(sources[name], sources)
            waiting += [one for one in imported if one.partition(".")[0] == package]
    loop = [
        name
        for name, source in sources.items()
        if not source.is_package and (name in INNER_LOOP or name.rpartition(".")[0] in INNER_LOOP)
    ]
    return loop + sorted(own)


def _bots(registry: Registry, game: Game) -> list[object]:
    kinds = [part for part, _ in registry.offers(PlayerKind, game.name) if part.game]
    return [game.estimate, *(kind.choose for kind in kinds)]


def _packages(game: Game) -> set[str]:
    packages = {ENGINE, *(kind.__module__.partition(".")[0] for kind in game.rules.__mro__)}
    return packages - {"__main__", *sys.stdlib_module_names}


def _read_package(name: str) -> Iterator[Source]:
    path = Path(getattr(sys.modules.get(name), "__file__", None) or "")
    if path.name == "__init__.py":
        for file in sorted(path.parent.rglob("*.py")):
            parts = file.relative_to(path.parent).with_suffix("").parts
            if all(part.isidentifier() for part in parts):
                module = ".".join((name, *parts)).removesuffix(".__init__")
                yield Source(module, file, file.read_bytes())
    elif path.suffix == ".py":  # a plugin file keeps the text that it was run from
        yield Source(name, path, vars(sys.modules[name]).get("__source__") or path.read_bytes())


def _imports(source: Source, sources: dict[str, Source]) -> Iterator[str]:
    package = source.module if source.is_package else source.module.rpartition(".")[0]
    for node in ast.walk(ast.parse(source.data)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            origin = resolve_name("." * node.level + (node.module or ""), package)
            for alias in node.names:
                inner = f"{origin}.{alias.name}"
                yield inner if inner in sources else origin
