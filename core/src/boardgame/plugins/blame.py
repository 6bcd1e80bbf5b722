"""Finds from a traceback which plugin's code raised an error."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from traceback import FrameSummary, StackSummary, format_list, walk_tb
from types import CodeType, FrameType

from attrs import astuple

from boardgame.errors import BoardgameError, IllegalMove, PluginError
from boardgame.plugins.registry import Registry
from boardgame.words import clip, harmless

FAILURES = (Exception, SystemExit)  # a plugin that calls sys.exit() has failed too

_MACHINERY = {"boardgame", "boardgame_cli", "attr", "pluggy", "typer", "textual", "hypothesis"}
_MACHINERY |= sys.stdlib_module_names
_REFEREES = {"boardgame.play.referee", "boardgame.play.scripts"}


def cause_of(error: BaseException) -> str:
    return clip(f"{type(error).__name__}: {error}".removesuffix(": "), 300)


def raised_by(plugin: str, error: BaseException) -> PluginError:
    """Return an error that names the plugin, with what the plugin raised as its cause."""
    failure = PluginError('Plugin "{plugin}" raised {cause}', plugin=plugin, cause=cause_of(error))
    failure.plugin, failure.__cause__ = plugin, error
    return failure


@contextmanager
def exit_as_failure(plugin: str) -> Iterator[None]:
    """Turn a `sys.exit()` in the plugin's code into a `PluginError`. Other exceptions pass."""
    try:
        yield
    except SystemExit as error:
        raise raised_by(plugin, error) from error


def name_plugin(error: BaseException, registry: Registry, game: str) -> None:
    """Name the plugin in an error that is passing through a match of the plugin `game`.

    The game's own exceptions are left as they are. An exit, and an exception from another
    plugin's part, are raised again as a `PluginError`.
    """
    if isinstance(error, PluginError):
        error.blame(plugin_at_fault(error, registry, game) or game)
    elif not isinstance(error, BoardgameError):
        plugin = plugin_at_fault(error, registry, game) or game
        if plugin != game or isinstance(error, SystemExit):
            raise raised_by(plugin, error)


def plugin_at_fault(error: BaseException, registry: Registry, game: str = "") -> str | None:
    """Return the plugin whose code was running nearest to where the error was raised.

    The referee's frames count as those of the plugin `game`, since it runs the game's rules and
    their defaults, whoever has asked it to.
    """
    if isinstance(error, PluginError) and error.plugin:
        return error.plugin
    owners = _owners(registry)
    for frame, _ in reversed(_frames(error)):
        module = _module(frame)
        if game and module in _REFEREES and not isinstance(error, IllegalMove):
            return game
        for key in (frame.f_code, module, _package(module)) if is_own(frame) else ():
            if len(owners[key]) == 1:
                return owners[key].pop()
    return None


def raised_in_rules(error: BaseException) -> bool:
    """Whether the error came from a call that the referee made to the game."""
    modules = (_module(frame) for frame, _ in _frames(error))
    return not _REFEREES.isdisjoint(modules) and not isinstance(error, IllegalMove)


def own_frames(error: BaseException) -> list[FrameSummary]:
    """Return the frames that are neither the engine's nor Python's, outermost first."""
    return list(StackSummary.extract(found for found in _frames(error) if is_own(found[0])))


def with_frames(text: str, error: BaseException) -> str:
    """Add to the text the author's lines that led to the error."""
    return f"{text}\n{harmless(''.join(format_list(own_frames(error))))}".rstrip()


def is_own(frame: FrameType) -> bool:
    """Whether the frame runs an author's code, and not the engine's, a library's or Python's."""
    written = not frame.f_code.co_filename.startswith("<attrs")
    return written and _package(_module(frame)) not in _MACHINERY


def _frames(error: BaseException) -> list[tuple[FrameType, int]]:
    """List the error's frames. If it is one of ours, those of its cause follow."""
    cause = error.__cause__ if isinstance(error, BoardgameError) else None
    return [*walk_tb(error.__traceback__), *(_frames(cause) if cause else ())]


def _owners(registry: Registry) -> defaultdict[object, set[str]]:
    """Map each function, module and package to the plugins that it belongs to."""
    owners: defaultdict[object, set[str]] = defaultdict(set)
    for plugin in registry.plugins:
        keys: list[object] = [plugin.module, _package(plugin.module)]
        for part in plugin.parts:
            for value in astuple(part, recurse=False):
                for code, module in _functions(value):
                    keys += [code, module, _package(module)]
        for key in keys:
            owners[key].add(plugin.name)
    return owners


def _functions(value: object) -> Iterator[tuple[CodeType, str]]:
    """Yield the code and module of a function, or of each method of a class or callable."""
    value = value.func if isinstance(value, partial) else getattr(value, "__func__", value)
    if code := getattr(value, "__code__", None):
        yield code, str(value.__module__)
    elif callable(value):
        for base in (value if isinstance(value, type) else type(value)).__mro__:
            for method in vars(base).values():
                if hasattr(getattr(method, "__func__", method), "__code__"):
                    yield from _functions(method)


def _module(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", ""))


def _package(module: str) -> str:
    return module.partition(".")[0]
