"""Classic games as one plugin. Each has a folder; start reading at its rules.py."""

from boardgame import Game, PlayerKind, hookimpl
from boardgame_classics import backgammon, hearts, morris, truco, yacht

FOLDERS = [backgammon, hearts, morris, truco, yacht]


@hookimpl
def boardgame_games() -> list[Game]:
    return [folder.GAME for folder in FOLDERS]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("greedy", folder.greedy, game=folder.GAME.name) for folder in FOLDERS]
