"""Hearts, the trick-taking game in which the lowest score wins. Start reading at rules.py."""

from pathlib import Path
from typing import Any

from attrs import evolve

from boardgame import Game
from boardgame_classics.hearts.bots import estimate, greedy
from boardgame_classics.hearts.drawing import draw
from boardgame_classics.hearts.learning import all_moves, observation_bounds, observe
from boardgame_classics.hearts.rules import Hearts
from boardgame_classics.hearts.setup import Setup
from boardgame_classics.hearts.telling import describe, refusal

__all__ = ["GAME", "greedy"]

HERE = Path(__file__).parent


def upgrade(header: Any) -> Any:
    """Before 1.1.0, tricks went clockwise whichever turn order a record names."""
    return evolve(header, turn_order="clockwise") if header.version in ("0", "1.0.0") else header


GAME = Game(
    name="hearts",
    title="Hearts",
    version="1.1.0",  # `upgrade` relies on it, however the plugin is loaded
    summary="Dodge the hearts and the queen of spades, or take them all.",
    players=(4, 4),
    rules=Hearts,
    setup=Setup,
    defaults=HERE / "setup.yaml",
    rules_text=HERE / "rules.md",
    who_starts="",  # the two of clubs leads
    score_labels=("Points",),
    move_words=("pass", "play"),
    draw=draw,
    describe=describe,
    refusal=refusal,
    scoring="lowest",
    fixed=("dice",),
    stand_in=True,
    estimate=estimate,
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
    upgrade=upgrade,
)
