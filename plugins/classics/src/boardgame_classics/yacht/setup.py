"""The settings. Their defaults and meanings are in setup.yaml."""

from typing import Annotated

from attrs import frozen

from boardgame import Between


@frozen
class Setup:
    rolls: Annotated[int, Between(1, 5)]
    straight_points: Annotated[int, Between(0, 100)]
    yacht_points: Annotated[int, Between(0, 200)]
