"""The choices that a match at the terminal is started from."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from attrs import define, field

from boardgame import Engine, InputError
from boardgame.engine import SetupSource
from boardgame.play.plan import make_plan
from boardgame_cli.table.seating import Seating


@define(kw_only=True)
class PlayOptions:
    """What the command line asked for. A front end asks for the game and seats if they are open."""

    game: str | None = None
    seating: Seating | None = None
    config: SetupSource = None
    preset: str | None = None
    changes: list[str] = field(factory=list)
    seed: int | None = None
    turn_order: str | None = None
    dice: str = "fair"
    scoring: str | None = None
    save: Path | None = None
    max_moves: int

    def teams(self, engine: Engine, game: str, seats: int) -> Sequence[Sequence[int]]:
        """Who would play with whom. What is wrong with the setup is told when the match starts."""
        if engine.game(game).teams is not None:
            with suppress(InputError):
                return make_plan(
                    engine._registry, game, seats, setup=self.setup(engine, game)
                ).teams
        return ()

    def check(self, engine: Engine, game: str, seats: int) -> None:
        """Refuse settings that are wrong, or that do not suit so many players."""
        make_plan(engine._registry, game, seats, setup=self.setup(engine, game))

    def setup(self, engine: Engine, game: str) -> Any:
        return engine.setup(game, self.config, preset=self.preset, changes=self.changes)
