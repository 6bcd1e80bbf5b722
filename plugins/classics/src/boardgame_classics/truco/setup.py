"""The settings and the sides. The settings' defaults and meanings are in setup.yaml."""

from typing import Annotated

from attrs import frozen

from boardgame import Between, InputError


@frozen
class Setup:
    target: Annotated[int, Between(2, 30)]
    clean_pack: bool
    covered_cards: bool
    blind_iron_hand: bool


def teams_of(setup: Setup, seats: int) -> list[tuple[int, int]] | None:
    """T1: two play alone, and four in pairs, with partners opposite each other."""
    if seats == 3:
        raise InputError("Truco takes 2 players, or 4 in pairs, not 3. Add or remove a player.")
    return [(0, 2), (1, 3)] if seats == 4 else None


def side_of(seat: int) -> int:
    return seat % 2
