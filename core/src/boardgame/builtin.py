"""The core's own parts, offered through the same hooks as anyone's."""

import sys
from collections.abc import Iterable, Iterator, Sequence

from attrs import evolve

from boardgame.bots.levels import casual, novice
from boardgame.bots.search import search
from boardgame.bots.simple import greedy, random
from boardgame.game import Dice, Game
from boardgame.game.dice import DeckDice
from boardgame.plugins.hooks import hookimpl
from boardgame.plugins.loading import Plugin, given, installed, load
from boardgame.plugins.parts import DiceKind, PlayerKind, Scoring, TurnOrder
from boardgame.plugins.registry import Registry
from boardgame.words import Phrase

VERSION = "1.2.0"


def load_plugins(plugins: Iterable[object] | None) -> Registry:
    """Register the core's parts with the given plugins, or with all that are installed."""
    sources = None if plugins is None else list(plugins)
    core = load(
        Plugin("boardgame-engine", VERSION, "core", __name__), lambda: sys.modules[__name__]
    )
    others = installed() if sources is None else list(map(given, sources))
    return Registry([core, *others, *_for_missing_bases(others)], sources)


def _for_missing_bases(plugins: list[Plugin]) -> Iterator[Plugin]:
    """Yield the bots and other parts of each game that is here only as the base of a variant."""
    games = {part.name: part for one in plugins for part in one.parts if isinstance(part, Game)}
    bases = {base.name: base for game in games.values() for base in game.lineage}
    for name, base in bases.items():
        if name not in games and base.package in sys.modules:
            plugin = given(sys.modules[base.package])
            parts = tuple(part for part in plugin.parts if getattr(part, "game", None) == name)
            if parts and all(one.module != plugin.module for one in plugins):
                yield evolve(plugin, parts=parts)


def _counterclockwise(seats: int) -> range:
    return range(seats - 1, -1, -1)


def _snake(seats: int) -> list[int]:
    return [*range(seats), *_counterclockwise(seats)]


def _highest(scores: Sequence[tuple[float, ...]]) -> list[int]:
    best_first = sorted(scores, reverse=True)
    return [best_first.index(score) + 1 for score in scores]


def _lowest(scores: Sequence[tuple[float, ...]]) -> list[int]:
    best_first = sorted(scores)
    return [best_first.index(score) + 1 for score in scores]


@hookimpl
def boardgame_turn_orders() -> list[TurnOrder]:
    return [
        TurnOrder("clockwise", range, about=Phrase("Turns go round in the order of the seats.")),
        TurnOrder(
            "counterclockwise",
            _counterclockwise,
            about=Phrase("Turns go round against the order of the seats."),
        ),
        TurnOrder(
            "snake",
            _snake,
            about=Phrase("Turns go along the seats and back, so those at the ends move twice."),
        ),
    ]


@hookimpl
def boardgame_dice() -> list[DiceKind]:
    return [
        DiceKind("fair", Dice, about=Phrase("Every face is as likely as any other, each time.")),
        DiceKind("deck", DeckDice, about=Phrase("Faces are drawn from a deck, so luck evens out.")),
    ]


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
    return [
        Scoring("highest", _highest, about=Phrase("The highest score wins.")),
        Scoring("lowest", _lowest, about=Phrase("The lowest score wins.")),
    ]
