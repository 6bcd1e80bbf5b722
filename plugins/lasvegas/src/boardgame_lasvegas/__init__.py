"""Las Vegas, Rüdiger Dorn's dice game, as a plugin. Start reading at rules.py."""

from pathlib import Path

from boardgame import Game, PlayerKind, hookimpl
from boardgame_lasvegas.bots import estimate, greedy
from boardgame_lasvegas.drawing import draw
from boardgame_lasvegas.learning import all_moves, observation_bounds, observe
from boardgame_lasvegas.rules import LasVegas
from boardgame_lasvegas.setup import Setup
from boardgame_lasvegas.telling import describe, refusal

__all__ = ["GAME", "LasVegas", "Setup"]

HERE = Path(__file__).parent

GAME = Game(
    name="lasvegas",
    title="Las Vegas",
    summary="Bet your dice on the casinos, and beware of ties.",
    players=(2, 5),
    rules=LasVegas,
    setup=Setup,
    defaults=HERE / "setup.yaml",
    presets=HERE / "presets",
    rules_text=HERE / "rules.md",
    who_starts="Who is the oldest? The oldest starts.",
    score_labels=("Money", "Notes"),
    score_formats=("${value:,}",),
    move_words=("roll", "place"),
    draw=draw,
    describe=describe,
    refusal=refusal,
    once_public=True,
    estimate=estimate,
    all_moves=all_moves,
    observe=observe,
    observation_bounds=observation_bounds,
)


@hookimpl
def boardgame_games() -> list[Game]:
    return [GAME]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("greedy", greedy, game="lasvegas")]
