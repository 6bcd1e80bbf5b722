"""Hearts, the trick-taking game in which the lowest score wins. Start reading at rules.py."""

from pathlib import Path

from boardgame import Game
from boardgame_classics.hearts.bots import estimate, greedy
from boardgame_classics.hearts.drawing import draw
from boardgame_classics.hearts.learning import all_moves, observation_bounds, observe
from boardgame_classics.hearts.rules import Hearts
from boardgame_classics.hearts.setup import Setup
from boardgame_classics.hearts.telling import describe, refusal

__all__ = ["GAME", "greedy"]

HERE = Path(__file__).parent

GAME = Game(
    name="hearts",
    title="Hearts",
    summary="Dodge the hearts and the queen of spades, or take them all.",
    players=(4, 4),
    rules=Hearts,
    setup=Setup,
    defaults=HERE / "setup.yaml",
    rules_text=HERE / "rules.md",
    score_labels=("Points",),
    move_words=("pass", "play"),
    draw=draw,
    describe=describe,
    refusal=refusal,
    scoring="lowest",
    stand_in=True,
    estimate=estimate,
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
)
