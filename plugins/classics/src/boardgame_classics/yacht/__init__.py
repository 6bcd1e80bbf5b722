"""Yacht, the game of five dice and twelve boxes. Start reading at rules.py."""

from pathlib import Path

from boardgame import Game
from boardgame_classics.yacht.bots import estimate, greedy
from boardgame_classics.yacht.drawing import draw
from boardgame_classics.yacht.learning import all_moves, observation_bounds, observe
from boardgame_classics.yacht.rules import Yacht
from boardgame_classics.yacht.setup import Setup
from boardgame_classics.yacht.telling import describe, refusal

__all__ = ["GAME", "greedy"]

HERE = Path(__file__).parent

GAME = Game(
    name="yacht",
    title="Yacht",
    summary="Roll five dice up to three times, and fill the twelve boxes of your sheet.",
    players=(1, 6),
    rules=Yacht,
    setup=Setup,
    defaults=HERE / "setup.yaml",
    rules_text=HERE / "rules.md",
    score_labels=("Points",),
    move_words=(
        "roll",
        "keep",
        "score",
        "ones",
        "twos",
        "threes",
        "fours",
        "fives",
        "sixes",
        "fullhouse",
        "fourkind",
        "little",
        "big",
        "choice",
        "yacht",
    ),
    draw=draw,
    describe=describe,
    refusal=refusal,
    last_one_wins=False,
    rivals=True,
    reward="score",
    estimate=estimate,
    horizon=0,  # the estimate knows what the rest of a turn is worth
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
)
