"""The choices that a match at the terminal is started from."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from attrs import define, field

from boardgame import Engine
from boardgame.engine import SetupSource
from boardgame.hosting import Seat, Seating


@define(kw_only=True)
class PlayOptions:
    """Holds what the command line asked for. A lobby asks for a missing game or seating."""

    game: str | None = None
    seating: Seating | None = None
    config: SetupSource = None
    preset: str | None = None
    changes: list[str] = field(factory=list)
    seed: int | None = None
    turn_order: str | None = None
    dice: str | None = None
    scoring: str | None = None
    save: Path | None = None
    max_moves: int

    def seat(self, engine: Engine, game: str, seats: Sequence[Seat] = ()) -> Seating:
        """Return a seating for a game with these settings and parts. It refuses wrong settings."""
        flags = {"turn_order": self.turn_order, "dice": self.dice, "scoring": self.scoring}
        setup, parts = checked_setup(engine, game, self.config, self.preset, self.changes, **flags)
        return Seating(engine, engine.game(game), setup, seats, parts=parts)


def checked_setup(
    engine: Engine,
    game: str,
    config: SetupSource,
    preset: str | None,
    changes: Sequence[str] | None,
    **flags: str | None,
) -> tuple[Any, dict[str, str]]:
    """Read a command line's settings and parts, and refuse a part that is unknown or fixed."""
    for part, name in flags.items():
        if name is not None:
            engine.registry.chosen_part(engine.game(game), part, name)
    return engine.setup_and_parts(game, config, preset=preset, changes=changes or (), **flags)
