"""A seat's scene: the game's own drawing, checked, or a plain one made from the view."""

from typing import Any

from boardgame.game.game import Game
from boardgame.game.plain_data import as_json
from boardgame.scene import Column, Panel, Text, Thing
from boardgame.scene.checking import check_thing


def draw(game: Game, view: Any, seat: int | None, seats: int, last: Thing | None = None) -> Thing:
    """Draw a view, and check the scene. Parts that it shares with the `last` are not checked."""
    if game.draw is None:
        return Column(_outline(as_json(view)))
    scene = game.draw(view, seat)
    check_thing(scene, None, seats, last)
    return scene


def _outline(data: Any) -> list[Thing]:
    if not isinstance(data, dict):
        return [Text(_line(data))]
    things: list[Thing] = []
    for key, value in data.items():
        label = key.replace("_", " ")
        if isinstance(value, dict):
            things.append(Panel(label, [Column(_outline(value))]))
        elif isinstance(value, list) and any(isinstance(item, list | dict) for item in value):
            things.append(Panel(label, [Column([Text(_line(item)) for item in value])]))
        else:
            things.append(Text(f"{label}: {_line(value)}"))
    return things


def _line(data: Any, nested: bool = False) -> str:
    if isinstance(data, dict):
        text = ", ".join(f"{key}: {_line(value, True)}" for key, value in data.items())
    elif isinstance(data, list):
        text = ", ".join(_line(item, True) for item in data)
    else:
        return "-" if data is None else str(data)
    return f"({text})" if nested else text or "-"
