"""The things that a game draws itself with. Every front end draws any tree of them.

A thing names a player by `seat`, and the front end supplies the name and the colour. A thing
can be clicked while its `move` is legal, or its `pick` leads to a legal move.
See docs/reference/scenes.md.
"""

from boardgame.scene.boards import Grid, Link, Map, Spot, Square
from boardgame.scene.things import (
    Button,
    Card,
    Column,
    Die,
    Hand,
    Panel,
    Piece,
    Prompt,
    Row,
    Sheet,
    Stack,
    Status,
    Text,
    Thing,
    Tint,
    Tower,
)

__all__ = [
    "Button",
    "Card",
    "Column",
    "Die",
    "Grid",
    "Hand",
    "Link",
    "Map",
    "Panel",
    "Piece",
    "Prompt",
    "Row",
    "Sheet",
    "Spot",
    "Square",
    "Stack",
    "Status",
    "Text",
    "Thing",
    "Tint",
    "Tower",
]
