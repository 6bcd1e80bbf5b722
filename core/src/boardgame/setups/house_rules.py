"""The key `house_rules`, under which any game's setup may name the match's parts."""

from collections.abc import Callable
from typing import Any

from attrs import field, fields_dict, make_class

from boardgame.game.game import PARTS

KEY = "house_rules"


def with_house_rules(setup: type, check: Callable[[str, str], object]) -> type:
    """Return a class that describes a whole file: the game's settings, and `house_rules`.

    `check(part, name)` raises an `InputError` for a name that cannot be chosen.
    """
    if KEY in fields_dict(setup):
        return setup

    def validate(_: object, attribute: Any, name: str | None) -> None:
        if name is not None:
            check(attribute.name, name)

    text: Any = str | None
    parts = {part: field(type=text, default=None, validator=validate) for part in PARTS}
    house_rules: Any = make_class("HouseRules", parts)
    own = {KEY: field(type=house_rules | None, default=None, kw_only=True)}
    return make_class(setup.__name__, own, (setup,), init=False, eq=False, repr=False)
