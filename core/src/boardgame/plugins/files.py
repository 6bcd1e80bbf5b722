"""A Python file as a plugin, with no package and no install."""

import os
import re
import sys
from hashlib import sha256
from importlib.machinery import ExtensionFileLoader
from importlib.util import decode_source, find_spec
from inspect import isfunction
from pathlib import Path
from types import ModuleType

from attrs import field, frozen

from boardgame.errors import InputError, PluginError
from boardgame.inputs.paths import quoted, user_path
from boardgame.plugins.blame import FAILURES, cause_of
from boardgame.plugins.loading import Plugin, parts_of
from boardgame.plugins.neighbours import add_to_path, check_neighbours
from boardgame.plugins.registry import Registry
from boardgame.words import clip


@frozen
class PluginFile:
    """A file as it was when it was read. Workers get this, so a later edit changes no run."""

    name: str  # as it was given
    path: Path
    module: str
    source: bytes = field(repr=False)

    @classmethod
    def read(cls, given: str | os.PathLike[str]) -> "PluginFile":
        path = user_path(given)
        try:
            source = path.read_bytes()
            decode_source(source)
        except OSError as error:
            raise InputError(
                'The plugin file "{path}" cannot be read: {cause}. Check the name.',
                path=clip(str(path), 200),
                cause=error.strerror,
            ) from None
        except (SyntaxError, UnicodeError):
            raise InputError(
                '"{path}" is not Python text. Name a .py file that is saved as UTF-8.',
                path=str(path),
            ) from None
        place = path.resolve()
        return cls(str(path), place, _module_name(place), source)

    def load(self) -> Plugin:
        """Run the file once in each process. A failure is raised, since the user named it."""
        try:
            module = self._import()
            version = str(getattr(module, "__version__", ""))
            has_hooks = any(_is_hook(*item) for item in vars(module).items())
            if not (parts := parts_of(module, version) if has_hooks else ()):
                raise PluginError(
                    "it offers nothing. Add `def boardgame_games(): return [Game(...)]`, under "
                    "@boardgame.hookimpl. `boardgame new NAME --file` writes an example."
                )
        except PluginError as error:
            error.blame(self.name)
            raise
        except FAILURES as error:
            raise self._failure(error).blame(self.name) from error
        return Plugin(self.name, version, self.path.stem, self.module, parts)

    def _import(self) -> ModuleType:
        add_to_path(self.path.parent)
        known = sys.modules.get(self.module)
        spec = known.__spec__ if known else find_spec(self.module)
        if spec and isinstance(spec.loader, ExtensionFileLoader):  # A worker has it compiled.
            return __import__(self.module)
        is_this_file = known and _is_at(vars(known).get("__file__"), self.path)
        if known and is_this_file and vars(known).get("__source__", self.source) == self.source:
            return known
        code = compile(self.source, self.path, "exec", dont_inherit=True)
        check_neighbours(self.path.parent, self.source)
        module = sys.modules[self.module] = ModuleType(self.module)
        vars(module).update(__file__=str(self.path), __source__=self.source)
        try:
            exec(code, vars(module))
        except BaseException:
            del sys.modules[self.module]
            raise
        return module

    def _failure(self, error: BaseException) -> PluginError:
        if isinstance(error, SyntaxError) and error.lineno:
            return PluginError(
                'line {line} of "{path}" is not valid Python: {cause}. Fix it.\n    {text}',
                line=error.lineno,
                path=self.name if _is_at(error.filename, self.path) else str(error.filename),
                cause=error.msg,
                text=clip((error.text or "").strip(), 200),
            )
        return PluginError(
            "it failed to load ({cause}). Fix the line below.", cause=cause_of(error)
        )


def files_of(registry: Registry) -> list[Path]:
    return [extra.path for extra in registry.extras if isinstance(extra, PluginFile)]


def flags_for(registry: Registry) -> str:
    """Return the --plugin flags that a suggested command needs to load the same files."""
    return "".join(f" --plugin {quoted(str(path))}" for path in files_of(registry))


def _is_hook(name: str, value: object) -> bool:
    """Whether a value is marked or named as a hook. `parts_of` checks that it is valid."""
    return isfunction(value) and (name.startswith("boardgame_") or hasattr(value, "boardgame_impl"))


def _module_name(path: Path) -> str:
    """Use the file's own name, so that its neighbours can import it, unless that is taken."""
    add_to_path(path.parent)
    name = path.stem
    if name.isidentifier() and name not in {"__main__", *sys.stdlib_module_names}:
        if name in sys.modules:
            owner = getattr(sys.modules[name], "__file__", None)
        else:
            owner = spec.origin if (spec := find_spec(name)) else str(path)
        if _is_at(owner, path):
            return name
    return f"{re.sub(r'[^A-Za-z0-9]', '_', 'file_' + name)}_{sha256(bytes(path)).hexdigest()[:6]}"


def _is_at(file: str | None, path: Path) -> bool:
    return file is not None and Path(file).resolve() == path
