"""A variant of Las Vegas, and one of each other part, for any game that is installed."""

import os
from collections.abc import Sequence
from pathlib import Path

from boardgame import (
    Command,
    Decision,
    Dice,
    DiceKind,
    Engine,
    Event,
    Game,
    Observer,
    PlayerKind,
    Scoring,
    TurnOrder,
    hookimpl,
)

from .jackpot import JACKPOT


@hookimpl
def boardgame_games() -> list[Game]:
    return [JACKPOT]


def evens_then_odds(seats: int) -> list[int]:
    return [*range(0, seats, 2), *range(1, seats, 2)]


@hookimpl
def boardgame_turn_orders() -> list[TurnOrder]:
    return [TurnOrder("zigzag", evens_then_odds, about="Every other seat plays, then the rest.")]


class LuckyDice(Dice):
    """Each die is rolled twice, and the higher face counts."""

    def roll(self, faces: int = 6) -> int:
        return max(super().roll(faces), super().roll(faces))


@hookimpl
def boardgame_dice() -> list[DiceKind]:
    return [DiceKind("lucky", LuckyDice, about="Each die is the better of two rolls.")]


def nearest_the_mean(scores: Sequence[tuple[float, ...]]) -> list[int]:
    total = sum(score[0] for score in scores)
    gaps = [abs(score[0] * len(scores) - total) for score in scores]
    return [1 + sum(other < gap for other in gaps) for gap in gaps]


@hookimpl
def boardgame_scorings() -> list[Scoring]:
    return [Scoring("middling", nearest_the_mean, about="The score nearest the mean wins.")]


def hasty(decision: Decision) -> str:
    """Wins at once if it can, and otherwise plays at random."""
    for move in decision.moves:
        sandbox = decision.imagine()
        sandbox.play(decision.seat, move)
        if any(s.won for s in sandbox.standings() if s.seat == decision.seat):
            return move
    return decision.rng.choice(decision.moves)


@hookimpl
def boardgame_players() -> list[PlayerKind]:
    return [PlayerKind("hasty", hasty, imagines=True)]


def write_down(event: Event) -> None:
    with Path(os.environ["HOUSE_DIARY"]).open("a", encoding="utf-8") as diary:
        print(event, file=diary)


@hookimpl
def boardgame_observers() -> list[Observer]:
    """An observer is always on, and slows simulations: this one is offered only when wanted."""
    return [Observer("diary", write_down)] if os.environ.get("HOUSE_DIARY") else []


def suggest(engine: Engine, players: int) -> None:
    """List the games for so many players."""
    for game in engine.games():
        fewest, most = game.players
        if fewest <= players <= most:
            print(game.name)


@hookimpl
def boardgame_commands() -> list[Command]:
    return [Command("suggest", suggest)]
