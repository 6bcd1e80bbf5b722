"""Finding a plugin's own code in a traceback."""

import sys
from traceback import FrameSummary, StackSummary, walk_tb
from types import FrameType

from boardgame.plugins.registry import Registry

_MACHINERY = {"boardgame", "boardgame_cli", "attr", "pluggy", "typer", "textual", "hypothesis"}
_MACHINERY |= sys.stdlib_module_names


def own_frames(error: BaseException) -> list[FrameSummary]:
    """The frames that are neither the engine's nor Python's, outermost first."""
    return list(StackSummary.extract(_inner_frames(error)))


def is_own(frame: FrameType) -> bool:
    """Whether it runs an author's own lines, and not those that attrs writes for a class."""
    return _package(frame) not in _MACHINERY and not frame.f_code.co_filename.startswith("<attrs")


def plugin_at_fault(error: BaseException, registry: Registry) -> str | None:
    """The plugin whose code was running nearest to where the error was raised."""
    owners = {plugin.module.partition(".")[0]: plugin.name for plugin in registry.plugins}
    packages = [_package(frame) for frame, _ in _inner_frames(error)]
    return next((owners[package] for package in reversed(packages) if package in owners), None)


def _inner_frames(error: BaseException) -> list[tuple[FrameType, int]]:
    frames = walk_tb(error.__traceback__)
    return [(frame, line) for frame, line in frames if is_own(frame)]


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", "")).partition(".")[0]
