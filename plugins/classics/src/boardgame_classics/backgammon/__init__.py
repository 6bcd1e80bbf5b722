"""Backgammon. Start reading at rules.py; board.py says how checkers move."""

from pathlib import Path

from boardgame import Game
from boardgame_classics.backgammon.bots import estimate, greedy
from boardgame_classics.backgammon.drawing import draw
from boardgame_classics.backgammon.learning import all_moves, observation_bounds, observe
from boardgame_classics.backgammon.rules import Backgammon
from boardgame_classics.backgammon.setup import Setup
from boardgame_classics.backgammon.telling import describe, refusal

__all__ = ["GAME", "greedy"]

HERE = Path(__file__).parent

GAME = Game(
    name="backgammon",
    title="Backgammon",
    summary="Race your checkers home, and hit those that stand alone.",
    players=(2, 2),
    rules=Backgammon,
    setup=Setup,
    defaults=HERE / "setup.yaml",
    rules_text=HERE / "rules.md",
    who_starts="Who throws the opening roll? The higher die starts.",
    score_labels=("Points",),
    move_words=("roll", "move", "bar", "off"),
    draw=draw,
    describe=describe,
    refusal=refusal,
    fixed=("scoring",),
    estimate=estimate,
    horizon=1,
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
)
