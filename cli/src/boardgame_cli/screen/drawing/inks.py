"""The table's colours. It paints its own ground, so light and dark terminals look the same."""

from colorsys import rgb_to_hsv
from functools import cache
from typing import NamedTuple

from rich.style import Style

NIGHT, SLATE, GREY, SILVER = "#141416", "#2e3034", "#9aa5b1", "#c6c6c6"
FELT, BAIZE, MOSS = "#0f4030", "#0a2a20", "#9cc4b0"
WHITE, IVORY, LINEN, BLACK = "#ffffff", "#f6f3ea", "#dddad2", "#101010"
GOLD, WINE, AMBER = "#ffd75f", "#7a1626", "#ffaf5f"
NOTES = ("#bfe3b4", "#e6dfae", "#b4dcdc", "#e6c8b4", "#d0c8ea", "#d4e6a0", "#eac4d4")
SEATS = {
    "red": "#f0504a",
    "green": "#3cc35a",
    "yellow": "#f5cd2f",
    "blue": "#4a9bff",
    "purple": "#b87cf5",
    "cyan": "#2fd0d6",
    "orange": "#ff912e",
    "pink": "#ff87c3",
}


class Ink(NamedTuple):
    """With no `ground`, what lies beneath shows. Without colour, `solid` is reverse video."""

    colour: str = IVORY
    ground: str | None = None
    bold: bool = False
    solid: bool = False
    faint: bool = False
    underline: bool = False


PLAIN, STRONG, FAINT = Ink(), Ink(bold=True), Ink(GREY, faint=True)


def block(ground: str, colour: str = BLACK) -> Ink:
    """The ink of an object that lies on the table."""
    return Ink(colour, ground, bold=True, solid=True)


@cache
def over(ink: Ink, beneath: Ink) -> Ink:
    return ink if ink.ground else ink._replace(ground=beneath.ground, solid=beneath.solid)


@cache
def mix(colour: str, other: str, share: float) -> str:
    """A colour with a share of another in it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def style(ink: Ink, colours: str | None) -> Style:
    """`colours` is Rich's name for what the terminal can show, or `None` for no colour."""
    if colours is None:
        return Style(
            color="default",
            bgcolor="default",
            bold=ink.bold,
            dim=ink.faint,
            reverse=ink.solid,
            underline=ink.underline,
        )
    colour, ground = ink.colour, ink.ground or NIGHT
    if colours in ("standard", "windows"):
        colour, ground = _one_of_sixteen(colour), _one_of_sixteen(ground)
    return Style(color=colour, bgcolor=ground, bold=ink.bold, underline=ink.underline)


def _one_of_sixteen(colour: str) -> str:
    """By hue, where Rich goes by distance and so makes a dark red base olive."""
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    if value < 0.3:
        return "black"
    if saturation < 0.24:
        return "bright_white" if value > 0.87 else "white" if value > 0.6 else "bright_black"
    name = ("red", "yellow", "green", "cyan", "blue", "magenta")[int(hue * 6 + 0.6) % 6]
    return f"bright_{name}" if value > 0.7 and saturation > 0.45 else name
