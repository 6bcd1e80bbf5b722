"""Truco Paulista, the Brazilian game of tricks and bluffs. Start reading at rules.py."""

from pathlib import Path

from boardgame import Game
from boardgame_classics.truco.bots import estimate, greedy
from boardgame_classics.truco.describing import describe, refusal
from boardgame_classics.truco.drawing import draw
from boardgame_classics.truco.learning import all_moves, observation_bounds, observe
from boardgame_classics.truco.rules import Truco
from boardgame_classics.truco.setup import Setup, teams_of

__all__ = ["GAME", "greedy"]

HERE = Path(__file__).parent

GAME = Game(
    name="truco",
    title="Truco",
    summary="Take two tricks of three, or shout until the others run. For two, or four in pairs.",
    players=(2, 4),
    rules=Truco,
    setup=Setup,
    defaults=HERE / "setup.yaml",
    rules_text=HERE / "rules.md",
    score_labels=("Points",),
    move_words=("play", "cover", "truco", "six", "nine", "twelve", "accept", "run"),
    draw=draw,
    describe=describe,
    refusal=refusal,
    fixed=("turn_order", "dice"),
    teams=teams_of,
    stand_in=True,
    estimate=estimate,
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
)
