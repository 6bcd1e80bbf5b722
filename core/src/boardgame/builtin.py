"""The core's own parts, offered through the same hooks as anyone's."""

import sys
from collections.abc import Iterable, Sequence

from attrs import evolve

from boardgame.bots.levels import casual, novice
from boardgame.bots.search import search
from boardgame.bots.simple import greedy, random
from boardgame.errors import InputError
from boardgame.game import Dice
from boardgame.game.dice import DeckDice
from boardgame.play.kinds import BUILT_ON_GREEDY
from boardgame.plugins.hooks import hookimpl
from boardgame.plugins.loading import Plugin, given, installed, load
from boardgame.plugins.parts import DiceKind, PlayerKind, Scoring, TurnOrder
from boardgame.plugins.registry import Registry

VERSION = "1.1.0"


def load_plugins(plugins: Iterable[object] | None) -> Registry:
    """The core's parts with the given plugins, or with all that are installed."""
    if isinstance(plugins, str) or not isinstance(plugins, Iterable | None):
        raise InputError("Give the plugins as a list of modules, as in Engine(plugins=[my_game]).")
    sources = None if plugins is None else list(plugins)
    core = load(
        Plugin("boardgame-engine", VERSION, "core", __name__), lambda: sys.modules[__name__]
    )
    others = [*(installed() if sources is None else map(given, sources))]
    return Registry([_giving_way(core, others), *others], sources)


def _giving_way(core: Plugin, others: list[Plugin]) -> Plugin:
    """The core, less the bots newer than 1.0 whose names a plugin already uses for every game."""
    kinds = [part for plugin in others for part in plugin.parts if isinstance(part, PlayerKind)]
    taken = {kind.name for kind in kinds if kind.game is None} & BUILT_ON_GREEDY
    return evolve(core, parts=tuple(part for part in core.parts if part.name not in taken))


def _counterclockwise(seats: int) -> range:
    return range(seats - 1, -1, -1)


def _highest(scores: Sequence[tuple[float, ...]]) -> list[int]:
    best_first = sorted(scores, reverse=True)
    return [best_first.index(score) + 1 for score in scores]


def _lowest(scores: Sequence[tuple[float, ...]]) -> list[int]:
    best_first = sorted(scores)
    return [best_first.index(score) + 1 for score in scores]


@hookimpl
def boardgame_turn_orders() -> list[TurnOrder]:
    return [TurnOrder("clockwise", range), TurnOrder("counterclockwise", _counterclockwise)]


@hookimpl
def boardgame_dice() -> list[DiceKind]:
    return [DiceKind("fair", Dice), DiceKind("deck", DeckDice)]


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [
        PlayerKind("random", random),
        PlayerKind("novice", novice),
        PlayerKind("casual", casual),
        PlayerKind("greedy", greedy, imagines=True),
        PlayerKind("search", search, imagines=True),
    ]


@hookimpl
def boardgame_scorings() -> list[Scoring]:
    return [Scoring("highest", _highest), Scoring("lowest", _lowest)]
