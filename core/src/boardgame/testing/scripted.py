"""Matches with fixed dice and listed moves, for an author's ordinary tests."""

from collections.abc import Iterable, Sequence
from random import Random
from types import SimpleNamespace
from typing import Any

from boardgame.engine import Engine, installed_engine
from boardgame.game import Dice, Game
from boardgame.game.dice import ScriptedDice
from boardgame.match.match import Match
from boardgame.play.seeds import checked_seed
from boardgame.plugins.hooks import hookimpl
from boardgame.testing.snapshots import Snapshots


def start(
    game: str | Game,
    players: int | Sequence[str] | None = None,
    *,
    rolls: Iterable[int] | None = None,
    shuffles: Iterable[Iterable[Any]] | None = None,
    engine: Engine | None = None,
    **options: Any,
) -> Match:
    """Start a match whose dice give these `rolls` and `shuffles`. It is the same every time.

    Whichever is left out is fair, and follows `seed`. Other options are those of `Engine.start`.
    """
    engine, name = find(game, engine)
    seed = options["seed"] = checked_seed(options.get("seed", 0))
    if rolls is not None or shuffles is not None:
        fair = Dice(Random(seed))
        script = ScriptedDice(() if rolls is None else rolls, () if shuffles is None else shuffles)
        options["dice"] = _Mixed(
            fair if rolls is None else script, fair if shuffles is None else script
        )
    return engine.start(name, players, **options)


def play(match: Match, *moves: str | tuple[int, str]) -> Match:
    """Make the moves in order: each by the first active seat, or given as `(seat, move)`."""
    if match.is_edited and not match.over:
        match.course.referee.take_edits()  # the test may have set up a position through `state`
        match.course.list_moves()
    for move in moves:
        seat, text = (next(iter(match.active), 0), move) if isinstance(move, str) else move
        match.play(seat, text)
    return match


def state(match: Match) -> Any:
    """Return the match's own `Rules` object, secrets and all."""
    match.is_edited = _differs_from_its_moves
    return match.course.referee.state


def _differs_from_its_moves(match: Match) -> bool:
    try:
        chance = match.course.chance.copy()
        chance.rewind()
        *_, again = match.course.again(chance)
    except Exception:
        return True
    first, second = (
        (Snapshots().of(one.referee.state), one.log.heard, one.referee.active)
        for one in (match.course, again)
    )
    return first != second


def find(game: str | Game, engine: Engine | None) -> tuple[Engine, str]:
    """Return an engine that has the game, and its name. A `Game` object needs no installing."""
    if isinstance(game, str):
        return engine or installed_engine(), game
    if engine is None:
        hook = hookimpl(lambda: [game])
        plugin = SimpleNamespace(__name__=game.rules.__module__, boardgame_games=hook)
        engine = Engine([plugin])
        if failure := engine.registry.plugins[-1].failure:
            raise failure
    return engine, game.name


class _Mixed(Dice):
    name = ScriptedDice.name

    def __init__(self, rolling: Dice, shuffling: Dice) -> None:
        self._rolling, self._shuffling = rolling, shuffling

    def roll(self, faces: int = 6) -> int:
        return self._rolling.roll(faces)

    def shuffle(self, items: list[Any]) -> None:
        self._shuffling.shuffle(items)
