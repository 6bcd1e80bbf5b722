"""The settings. Their defaults and meanings are in setup.yaml."""

from typing import Annotated

from attrs import frozen

from boardgame import Between


@frozen
class Setup:
    target: Annotated[int, Between(1, 500)]
    passing: bool
    queen_breaks_hearts: bool
