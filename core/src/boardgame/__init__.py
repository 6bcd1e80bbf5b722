"""A board-game engine: write the rules once, and get tables, bots, saves and statistics.

The public names are those in `__all__` here and in `boardgame.scene`, `boardgame.testing` and
`boardgame.rl`. All other modules are the engine's own, and may change.
"""

from boardgame.bots.decision import Decision, Sandbox
from boardgame.engine import VERSION, Engine, load, simulate, start
from boardgame.errors import BoardgameError, IllegalMove, InputError, PluginError, SaveError
from boardgame.game.between import Between
from boardgame.game.dice import Dice, ScriptedDice
from boardgame.game.game import Game
from boardgame.game.rules import Rules
from boardgame.game.table import Table
from boardgame.game.turns import Turns
from boardgame.play.events import Event
from boardgame.play.match import Match
from boardgame.play.plan import clean_name
from boardgame.play.standings import Standing
from boardgame.plugins.hooks import hookimpl
from boardgame.plugins.parts import Command, DiceKind, Observer, PlayerKind, Scoring, TurnOrder
from boardgame.records.recorder import Recorder
from boardgame.simulation.results import Simulation
from boardgame.words.language import Language
from boardgame.words.phrase import Phrase

__version__ = VERSION

__all__ = [
    "Between",
    "BoardgameError",
    "Command",
    "Decision",
    "Dice",
    "DiceKind",
    "Engine",
    "Event",
    "Game",
    "IllegalMove",
    "InputError",
    "Language",
    "Match",
    "Observer",
    "Phrase",
    "PlayerKind",
    "PluginError",
    "Recorder",
    "Rules",
    "Sandbox",
    "SaveError",
    "Scoring",
    "ScriptedDice",
    "Simulation",
    "Standing",
    "Table",
    "TurnOrder",
    "Turns",
    "clean_name",
    "hookimpl",
    "load",
    "simulate",
    "start",
]
