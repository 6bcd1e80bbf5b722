"""The modules beside a plugin file. A process has room for only one module of each name."""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from boardgame.errors import PluginError

_folders: set[Path] = set()  # of every plugin file that this process has read


def add_to_path(folder: Path) -> None:
    """Put the folder last on the path: its files can be imported, but hide no module."""
    _folders.add(folder)
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def check_neighbours(folder: Path, source: bytes) -> None:
    """Refuse a file that would get another folder's module in place of the one beside it."""
    path = [Path(entry).resolve() for entry in sys.path]
    rivals = [one for one in path[: path.index(folder)] if one in _folders or one == path[0]]
    waiting, seen = [source] if rivals else [], set(sys.stdlib_module_names)
    while waiting:
        for name in sorted(set(_imports(waiting.pop())) - seen):
            seen.add(name)
            for own in _files(folder, name):
                if others := [file for rival in rivals for file in _files(rival, name)]:
                    raise PluginError(
                        'it imports "{name}", and would get "{other}" in place of "{own}". '
                        "Give one of the two another name.",
                        name=name,
                        other=str(others[0]),
                        own=str(own),
                    )
                with suppress(OSError):
                    waiting.append(own.read_bytes())


def _files(folder: Path, name: str) -> list[Path]:
    """List the files of the module or package of this name in a folder."""
    return [*folder.glob(f"{name}.py"), *sorted(folder.glob(f"{name}/**/*.py"))]


def _imports(source: bytes) -> Iterator[str]:
    """Yield the top-level names that a source imports, also inside its functions."""
    with suppress(SyntaxError, ValueError):  # importing it will tell what is wrong
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Import(names):
                    yield from (alias.name.partition(".")[0] for alias in names)
                case ast.ImportFrom(str(name), level=0) | ast.Call(
                    ast.Name("import_module" | "__import__") | ast.Attribute(attr="import_module"),
                    [ast.Constant(str(name)), *_],
                ) if name.partition(".")[0].isidentifier():
                    yield name.partition(".")[0]
