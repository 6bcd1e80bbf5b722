"""The settings. Their defaults and meanings are in setup.yaml."""

from typing import Annotated

from attrs import field, frozen

from boardgame import Between, InputError
from boardgame_classics.backgammon.board import CHECKERS, opposite


@frozen
class Setup:
    gammons: bool
    layout: dict[Annotated[int, Between(1, 24)], Annotated[int, Between(1, CHECKERS)]] = field()

    @layout.validator
    def _check_layout(self, _: object, layout: dict[int, int]) -> None:
        if (count := sum(layout.values())) != CHECKERS:
            raise InputError("the layout needs 15 checkers, not {count}", count=count)
        for point in layout:
            if opposite(point) in layout:
                raise InputError(
                    "one player's point {point} is the other's {other}; use only one of them",
                    point=point,
                    other=opposite(point),
                )
