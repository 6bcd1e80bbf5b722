"""Places in a state: reading one, swapping what it holds, and what a seat then sees."""

from copy import copy
from random import Random
from typing import Any

from boardgame.game import Dice
from boardgame.play.referee import Referee
from boardgame.testing.snapshots import Field, Route, format_route, parts

ABSENT = object()


def kind_of(route: Route) -> str:
    """Name a place without its indices, as `self.hands[...]`."""
    keys = (format_route((key,), "") if isinstance(key, str) else "[...]" for key in route)
    return "self" + "".join(keys)


def value_at(value: Any, route: Route) -> Any:
    for key in route:
        value = next((item for name, item in parts(value) if name == key), ABSENT)
    return value


def replaced(value: Any, route: Route, new: Any) -> Any:
    """Return a value that is the same but for one place. The original stays as it is."""
    if not route:
        return new
    key, inner = route[0], replaced(value_at(value, route[:1]), route[1:], new)
    if isinstance(value, tuple):
        items = [*value[:key], inner, *value[key + 1 :]]
        return getattr(value, "_make", tuple)(items)
    twin = copy(value)
    if isinstance(key, Field):
        object.__setattr__(twin, key, inner)
    else:
        twin[key] = inner
    return twin


def view_of(referee: Referee, state: Any, seat: int) -> Any:
    """Return the view that the seat would have if the match had this state."""
    return Referee.copy(referee, Dice(Random(0)), state).view(seat)
