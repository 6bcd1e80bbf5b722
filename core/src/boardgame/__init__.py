"""A board-game engine: write the rules once, and get tables, bots, saves and statistics.

The public names are those in `__all__` here and in `boardgame.scene`, `boardgame.hosting`,
`boardgame.workers`, `boardgame.testing` and `boardgame.rl`. All other modules may change.
"""

from boardgame.analysis.reviewing.results import Review
from boardgame.analysis.reviewing.review import review
from boardgame.analysis.simulation.results import (
    Difference,
    Metrics,
    MoveStats,
    Rating,
    Showing,
    Simulation,
    Skill,
    Spread,
    Tournament,
)
from boardgame.builtin import VERSION
from boardgame.engine import Engine, load, program, simulate, start, tournament
from boardgame.errors import BoardgameError, IllegalMove, InputError, PluginError, SaveError
from boardgame.game import Dice, Event, Game, Table, Turns
from boardgame.game.bounds import Between
from boardgame.game.dice import ScriptedDice
from boardgame.game.piles import Cup, Pile
from boardgame.game.rules import Rules, Script
from boardgame.languages.language import Language
from boardgame.match.match import Match
from boardgame.match.record import Record, Step
from boardgame.match.recorder import Recorder
from boardgame.play.decision import Decision, Sandbox
from boardgame.play.names import clean_name
from boardgame.play.standings import Standing
from boardgame.plugins.hooks import hookimpl
from boardgame.plugins.parts import Command, DiceKind, Observer, PlayerKind, Scoring, TurnOrder
from boardgame.setups.writing import Setting
from boardgame.words import Phrase, Words

__version__ = VERSION

__all__ = [
    "Between",
    "BoardgameError",
    "Command",
    "Cup",
    "Decision",
    "Dice",
    "DiceKind",
    "Difference",
    "Engine",
    "Event",
    "Game",
    "IllegalMove",
    "InputError",
    "Language",
    "Match",
    "Metrics",
    "MoveStats",
    "Observer",
    "Phrase",
    "Pile",
    "PlayerKind",
    "PluginError",
    "Rating",
    "Record",
    "Recorder",
    "Review",
    "Rules",
    "Sandbox",
    "SaveError",
    "Scoring",
    "Script",
    "ScriptedDice",
    "Setting",
    "Showing",
    "Simulation",
    "Skill",
    "Spread",
    "Standing",
    "Step",
    "Table",
    "Tournament",
    "TurnOrder",
    "Turns",
    "Words",
    "clean_name",
    "hookimpl",
    "load",
    "program",
    "review",
    "simulate",
    "start",
    "tournament",
]
