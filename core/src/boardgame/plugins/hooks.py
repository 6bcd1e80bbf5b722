"""The hooks. Each offers named parts, and is called once, when its plugin is loaded."""

from collections.abc import Iterable

import pluggy

from boardgame.game import Game
from boardgame.plugins.parts import Command, DiceKind, Observer, PlayerKind, Scoring, TurnOrder

hookspec = pluggy.HookspecMarker("boardgame")
hookimpl = pluggy.HookimplMarker("boardgame")


@hookspec
def boardgame_games() -> Iterable[Game]:
    """Games, picked by name."""
    return ()


@hookspec
def boardgame_turn_orders() -> Iterable[TurnOrder]:
    """Who follows whom, picked with `--turn-order`."""
    return ()


@hookspec
def boardgame_dice() -> Iterable[DiceKind]:
    """Sources of chance, picked with `--dice`."""
    return ()


@hookspec
def boardgame_players() -> Iterable[PlayerKind]:
    """Kinds of player, picked with `--player NAME=KIND`."""
    return ()


@hookspec
def boardgame_scorings() -> Iterable[Scoring]:
    """Ranks from scores, picked with `--scoring`."""
    return ()


@hookspec
def boardgame_observers() -> Iterable[Observer]:
    """Listeners to public events, always on."""
    return ()


@hookspec
def boardgame_commands() -> Iterable[Command]:
    """More commands of `boardgame`."""
    return ()


OFFERS: dict[str, type] = {
    "boardgame_games": Game,
    "boardgame_turn_orders": TurnOrder,
    "boardgame_dice": DiceKind,
    "boardgame_players": PlayerKind,
    "boardgame_scorings": Scoring,
    "boardgame_observers": Observer,
    "boardgame_commands": Command,
}
