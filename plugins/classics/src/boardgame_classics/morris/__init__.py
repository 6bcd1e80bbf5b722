"""Nine Men's Morris. Start reading at rules.py; board.py has the lines and the mills."""

from pathlib import Path

from boardgame import Game
from boardgame_classics.morris.bots import estimate, greedy
from boardgame_classics.morris.drawing import draw
from boardgame_classics.morris.learning import all_moves, observation_bounds, observe
from boardgame_classics.morris.rules import Morris
from boardgame_classics.morris.setup import Setup
from boardgame_classics.morris.telling import describe, refusal

__all__ = ["GAME", "greedy"]

HERE = Path(__file__).parent

GAME = Game(
    name="morris",
    title="Nine Men's Morris",
    summary="Line up three pieces, and take one of the other side.",
    players=(2, 2),
    rules=Morris,
    setup=Setup,
    defaults=HERE / "setup.yaml",
    rules_text=HERE / "rules.md",
    score_labels=("Taken",),
    move_words=("place", "move", "take"),
    draw=draw,
    describe=describe,
    refusal=refusal,
    fixed=("turn_order", "dice", "scoring"),
    estimate=estimate,
    horizon=1,
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
)
