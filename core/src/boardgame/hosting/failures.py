"""Telling the host what went wrong."""

from boardgame.engine import Engine
from boardgame.errors import BoardgameError, InputError, PluginError
from boardgame.languages.language import Language
from boardgame.plugins.blame import plugin_at_fault, raised_by, with_frames


def explain(error: BaseException, engine: Engine, language: Language) -> str | None:
    """Return an error's message, with the plugin at fault and its part of the traceback.

    `None` if the error is neither the engine's nor a plugin's. The text may hold a game's secrets.
    """
    if isinstance(error, InputError):
        if isinstance(error.__cause__, PluginError):  # as when a record's move fails
            return with_frames(language.say(error), error.__cause__)
        return language.say(error)
    if isinstance(error, BoardgameError):
        return with_frames(language.say(error), error)
    if plugin := plugin_at_fault(error, engine.registry):
        return with_frames(language.say(raised_by(plugin, error)), error)
    return None
