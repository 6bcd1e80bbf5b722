"""A game as a PettingZoo or Gymnasium environment, for training agents. It needs the extra `rl`."""

import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, TypedDict, Unpack, overload

from boardgame.engine import Engine, SetupSource, installed_engine
from boardgame.errors import InputError
from boardgame.inputs.values import checked_count
from boardgame.play.kinds import Entrant
from boardgame.setups.writing import as_settings
from boardgame.words import choices, clip

try:
    import pettingzoo  # type: ignore[import-untyped]  # noqa: F401
except ImportError as missing:
    raise ImportError(
        "boardgame.rl needs PettingZoo. Install it with: pip install pettingzoo"
    ) from missing

from gymnasium.envs.registration import EnvSpec

from boardgame.rl.encoding import check_ready
from boardgame.rl.episodes import RENDER_MODES
from boardgame.rl.multi_agent import Environment
from boardgame.rl.policies import bot
from boardgame.rl.single_agent import SingleAgentEnvironment

__all__ = ["bot", "env"]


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
    game: str,
    players: int | None = None,
    *,
    bots: Entrant | Sequence[Entrant],
    **options: Unpack[_Options],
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
    dice: str | None = None,
    max_moves: int = 100_000,
    render_mode: str | None = None,
    engine: Engine | None = None,
    play_forced: bool = False,
    bots: Entrant | Sequence[Entrant] | None = None,
    seat: int | None = None,
) -> Environment | SingleAgentEnvironment:
    """Make a PettingZoo AEC environment, in which agent "player_N" has seat N.

    With `bots` it is a Gymnasium environment for one agent, at `seat` or else at one drawn for each
    match. Give one kind or function for all the other seats, or one for each from the next seat.
    Action N is the move `moves[N]`. With `play_forced`, no agent is asked for its only move.
    """
    engine = engine or installed_engine()
    check_ready(engine.game(game))
    if render_mode not in (None, *RENDER_MODES):
        raise InputError(
            'No render mode "{mode}". {choices}',
            mode=clip(render_mode),
            choices=choices(str(render_mode), RENDER_MODES),
        )
    if bots is None and seat is not None:
        raise InputError('seat= is for one agent among bots. Add bots="random", or leave it out.')
    if not (bots is None or isinstance(bots, str) or callable(bots)):
        bots = list(bots)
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
        dice=None if dice is None else str(dice),
    )
    max_moves = checked_count("max_moves", max_moves)
    if bots is None:
        return Environment(sample, max_moves, render_mode, play_forced)
    made = SingleAgentEnvironment(sample, max_moves, render_mode, play_forced, bots, seat)
    plan = sample.plan
    arguments = {
        "game": game,
        "players": len(plan.names),
        "setup": as_settings(plan.setup),
        "first": plan.first,
        "turn_order": plan.turn_order.name,
        "scoring": plan.scoring.name,
        "dice": plan.dice,
        "max_moves": max_moves,
        "render_mode": render_mode,
        "play_forced": play_forced,
        "bots": bots,
        "seat": None if seat is None else int(seat),
        **_sources(engine),
    }
    made.spec = EnvSpec(f"boardgame/{game}-v0", f"{__name__}:_from_spec", kwargs=arguments)
    return made


def _sources(engine: Engine) -> dict[str, Any]:
    """Name an engine's plugins for a spec. One that is no module cannot be named in JSON."""
    given, files = engine.registry.given, list(map(str, engine.files))
    if given is None:
        return {"files": files}
    modules = [getattr(plugin, "__name__", "") for plugin in given]
    is_importable = list(map(sys.modules.get, modules)) == given
    return {"modules": modules, "files": files} if is_importable else {"engine": engine}


def _from_spec(modules: list[str] | None = None, files: Sequence[str] = (), **options: Any) -> Any:
    if modules is not None or files:
        plugins = None if modules is None else map(import_module, modules)
        options["engine"] = Engine(plugins, files=files)
    return env(**options)


vars(_from_spec)["metadata"] = SingleAgentEnvironment.metadata  # Gymnasium reads the modes here
