"""Loads each plugin apart, so that one failure does not stop the others."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any, Protocol

import pluggy
from attrs import evolve, frozen

from boardgame.errors import PluginError
from boardgame.game import Game
from boardgame.game.game import check_game
from boardgame.plugins import hooks
from boardgame.words import Phrase, choices, clip


@frozen
class Plugin:
    """A plugin with the parts that it offers, or with the reason why it was set aside."""

    name: str
    version: str
    entry: str  # its name in the entry-point group, by custom that of its game
    module: str
    parts: tuple[Any, ...] = ()
    failure: PluginError | None = None


class Extra(Protocol):
    """A plugin beside those installed or given, which another process can load again."""

    def load(self) -> Plugin: ...


def installed() -> list[Plugin]:
    """Load each plugin in the entry-point group. pluggy's own loader stops at the first failure."""
    plugins = []
    for entry in entry_points(group="boardgame"):
        about = entry.dist.metadata if entry.dist else None
        name, version = (about["Name"], about["Version"]) if about else (entry.name, "")
        plugins.append(load(Plugin(name, version, entry.name, entry.module), entry.load))
    return sorted(plugins, key=lambda plugin: plugin.name)


def given(source: object) -> Plugin:
    """Load a plugin from a module, or from any object with hooks."""
    name = getattr(source, "__name__", type(source).__name__)
    version, module = getattr(source, "__version__", ""), getattr(source, "__module__", name)
    entry = name.removeprefix("boardgame_").replace("_", "-")
    version = version or (_installed_version(name) if isinstance(source, ModuleType) else "")
    return load(Plugin(name, str(version), entry, module), lambda: source)


def load(plugin: Plugin, fetch: Callable[[], object]) -> Plugin:
    try:
        return evolve(plugin, parts=parts_of(fetch(), plugin.version))
    except PluginError as error:
        failure = error
    except (Exception, SystemExit) as error:
        failure = PluginError(
            "it failed to load ({cause}). Fix it, or uninstall it.",
            cause=f"{type(error).__name__}: {error}",
        )
        failure.__cause__ = error
    return evolve(plugin, failure=failure.blame(plugin.name))


@cache
def _installed_version(module: str) -> str:
    """Return the version of the installed plugin whose entry point is this module, or ""."""
    entries = (entry for entry in entry_points(group="boardgame") if entry.module == module)
    return next((entry.dist.version for entry in entries if entry.dist), "")


def parts_of(source: object, version: str) -> tuple[Any, ...]:
    manager = pluggy.PluginManager("boardgame")  # A new one, so a failure leaves nothing behind.
    manager.add_hookspecs(hooks)
    _check_hooks(source, manager)
    manager.register(source)
    parts = []
    for hook, kind in hooks.OFFERS.items():
        caller = getattr(manager.hook, hook)
        for offered in caller() or [None] * len(caller.get_hookimpls()):
            for part in offered if hasattr(offered, "__iter__") else [offered]:
                if not isinstance(part, kind):
                    raise PluginError(
                        "{hook} gave {part}. Return a list of boardgame.{kind}.",
                        hook=hook,
                        part=clip(repr(part)),
                        kind=kind.__name__,
                    )
                if isinstance(part, Game):
                    check_game(part)
                    part = evolve(part, version=part.version or version or "0")
                parts.append(part)
    return tuple(parts)


def _check_hooks(source: object, manager: pluggy.PluginManager) -> None:
    marked = {
        name: how for name in dir(source) if (how := manager.parse_hookimpl_opts(source, name))
    }
    for name, how in marked.items():
        hook = how.get("specname") or name
        if hook not in hooks.OFFERS:
            if not how.get("optionalhook"):  # That marks a hook of a later engine.
                raise _no_hook(hook)
        elif how.get("wrapper") or how.get("hookwrapper"):
            raise PluginError(
                "{name} is a wrapper, but each plugin's hooks are called alone, so there is "
                "nothing to wrap. Use a plain @boardgame.hookimpl, and return a list.",
                name=name,
            )
    for name in dir(source):
        if name.startswith("boardgame_") and name not in marked and callable(getattr(source, name)):
            if name in hooks.OFFERS:
                raise PluginError("{name} is not marked. Put @boardgame.hookimpl on it.", name=name)
            if not marked:
                raise _no_hook(name)
    if not marked:
        raise PluginError(
            "it has no hook. Add one such as boardgame_games, under @boardgame.hookimpl, to the "
            "module that its entry point names."
        )


def _no_hook(name: str) -> PluginError:
    return PluginError(
        'there is no hook "{name}". {choices}', name=name, choices=choices(name, hooks.OFFERS)
    )


def broken_note(plugins: list[Plugin]) -> Phrase | str:
    """Name the plugins that failed to load, since a missing part may be one of theirs."""
    names = [plugin.name for plugin in plugins if plugin.failure]
    if not names:
        return ""
    return Phrase(" Failed to load: {names}; see `boardgame plugins`.", names=names)
