"""What an author writes a game with: its facts, its rules, the table, turns and dice."""

from boardgame.game.copying import clone
from boardgame.game.dice import Dice
from boardgame.game.events import Event, Log
from boardgame.game.game import Game
from boardgame.game.plain_data import as_json, detach
from boardgame.game.table import Table
from boardgame.game.turns import Turns

__all__ = ["Dice", "Event", "Game", "Log", "Table", "Turns", "as_json", "clone", "detach"]
