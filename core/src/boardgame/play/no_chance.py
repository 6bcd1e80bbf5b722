"""Dice that stop whoever uses them, to find out whether the rules draw any chance."""

from typing import Any, NoReturn

from boardgame.game import Dice


class DrewChance(Exception):
    """The rules have asked for dice or a shuffle."""


class NoChance(Dice):
    def roll(self, faces: int = 6) -> NoReturn:
        raise DrewChance

    def shuffle(self, items: list[Any]) -> NoReturn:
        raise DrewChance
