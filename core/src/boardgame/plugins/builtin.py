"""The core's own parts, offered through the same hooks as anyone's."""

from collections.abc import Sequence

from boardgame.bots.search import search
from boardgame.bots.simple import greedy, random
from boardgame.game.dice import DeckDice, Dice
from boardgame.plugins.hooks import hookimpl
from boardgame.plugins.parts import DiceKind, PlayerKind, Scoring, TurnOrder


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
        PlayerKind("greedy", greedy, imagines=True),
        PlayerKind("search", search, imagines=True),
    ]


@hookimpl
def boardgame_scorings() -> list[Scoring]:
    return [Scoring("highest", _highest), Scoring("lowest", _lowest)]
