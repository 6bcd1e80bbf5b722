"""Ludo as it is played online in Brazil, with castles, as a plugin. Start reading at rules.py."""

from pathlib import Path

from boardgame import Game, PlayerKind, hookimpl
from boardgame_ludo.bots import alike, estimate, greedy
from boardgame_ludo.drawing import draw
from boardgame_ludo.learning import all_moves, observation_bounds, observe
from boardgame_ludo.rules import Ludo
from boardgame_ludo.setup import Setup, teams_of
from boardgame_ludo.telling import describe, refusal
from boardgame_ludo.whereabouts import where

__all__ = ["GAME", "Ludo", "Setup"]

HERE = Path(__file__).parent

GAME = Game(
    name="ludo",
    title="Ludo",
    summary="Race your pieces home, capture the others, and build castles in their way.",
    players=(2, 4),
    rules=Ludo,
    setup=Setup,
    teams=teams_of,
    defaults=HERE / "setup.yaml",
    presets=HERE / "presets",
    rules_text=HERE / "rules.md",
    score_labels=("Pieces home", "Distance"),
    move_words=("roll", "move", "castle"),
    draw=draw,
    describe=describe,
    refusal=refusal,
    where=where,
    fixed=("scoring",),  # teams and places go by who is home first
    estimate=estimate,
    horizon=24,
    alike=alike,
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
)


@hookimpl
def boardgame_games() -> list[Game]:
    return [GAME]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("greedy", greedy, game="ludo")]
