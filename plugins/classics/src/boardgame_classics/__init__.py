"""Classic games as one plugin. Each has a folder; start reading at its rules.py."""

from boardgame import Game, PlayerKind, hookimpl


@hookimpl
def boardgame_games() -> list[Game]:
    return []


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return []
