"""A game as a PettingZoo or Gymnasium environment, for training agents. It needs the extra `rl`."""

from collections.abc import Sequence
from typing import TypedDict, Unpack, overload

from boardgame.engine import Engine, SetupSource, installed_engine
from boardgame.errors import InputError
from boardgame.inputs.values import checked_count
from boardgame.words import Phrase, choices, clip

try:
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ImportError as missing:
    raise ImportError(
        "boardgame.rl needs PettingZoo. Install it with: pip install pettingzoo"
    ) from missing

from boardgame.rl.episodes import RENDER_MODES
from boardgame.rl.multi_agent import Environment
from boardgame.rl.single_agent import SingleAgentEnvironment

__all__ = ["env"]

_TO_DECLARE = {
    "all_moves": Phrase("all_moves=, a function from (setup, seats) to every move there can be"),
    "observe": Phrase("observe=, a function from (view, seat) to a fixed number of numbers"),
}


class _Options(TypedDict, total=False):
    """The arguments of `env` that do not settle which kind of environment it gives."""

    setup: SetupSource
    preset: str | None
    first: int
    turn_order: str | None
    scoring: str | None
    dice: str
    max_moves: int
    render_mode: str | None
    engine: Engine | None
    play_forced: bool
    seat: int | None


@overload
def env(
    game: str, players: int | None = None, *, bots: None = None, **options: Unpack[_Options]
) -> Environment: ...
@overload
def env(
    game: str, players: int | None = None, *, bots: str | Sequence[str], **options: Unpack[_Options]
) -> SingleAgentEnvironment: ...
def env(
    game: str,
    players: int | None = None,
    *,
    setup: SetupSource = None,
    preset: str | None = None,
    first: int = 0,
    turn_order: str | None = None,
    scoring: str | None = None,
    dice: str = "fair",
    max_moves: int = 100_000,
    render_mode: str | None = None,
    engine: Engine | None = None,
    play_forced: bool = False,
    bots: str | Sequence[str] | None = None,
    seat: int | None = None,
) -> Environment | SingleAgentEnvironment:
    """A PettingZoo AEC environment, in which agent "player_N" has seat N.

    With `bots` it is a Gymnasium environment for one agent, at `seat` or else at one drawn for each
    match. Give one kind for all the other seats, or one for each, from the seat after the agent's.
    Action N is the move `moves[N]`. With `play_forced`, no agent is asked for its only move.
    """
    engine = engine or installed_engine()
    declared = engine.game(game)
    if lacking := [what for name, what in _TO_DECLARE.items() if getattr(declared, name) is None]:
        raise InputError(
            "{game} is not ready for learning. Add to its Game(...):\n{lacking:lines}",
            game=declared.title,
            lacking=lacking,
        )
    if render_mode not in (None, *RENDER_MODES):
        raise InputError(
            'No render mode "{mode}". {choices}',
            mode=clip(render_mode),
            choices=choices(str(render_mode), RENDER_MODES),
        )
    if bots is None and seat is not None:
        raise InputError('seat= is for one agent among bots. Add bots="random", or leave it out.')
    if bots is not None and not isinstance(bots, str):
        players = len(bots) + 1 if players is None else players
    sample = engine.start(
        game,
        players,
        setup=setup,
        preset=preset,
        seed=0,
        first=first,
        turn_order=turn_order,
        scoring=scoring,
        dice=str(dice),
    )
    max_moves = checked_count("max_moves", max_moves)
    if bots is None:
        return Environment(sample, max_moves, render_mode, play_forced)
    return SingleAgentEnvironment(sample, max_moves, render_mode, play_forced, bots, seat)
