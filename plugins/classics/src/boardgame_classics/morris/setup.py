"""The settings. Their defaults and meanings are in setup.yaml."""

from typing import Annotated

from attrs import frozen

from boardgame import Between


@frozen
class Setup:
    pieces: Annotated[int, Between(3, 11)]
    flying: bool
    moves_to_draw: Annotated[int, Between(10, 200)]
