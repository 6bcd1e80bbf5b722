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
WOOD, DARK_WOOD, TILES = "#cfa875", "#4d3522", ("#f7f0de", "#d5c8a9", "#b29f7b")

# A tint as the body of an object, as a ground for objects to lie on, and as a card's ink.
BODIES = SEATS | {"teal": "#2fc4b2", "brown": "#a9713f", "grey": GREY}
BODIES |= {"black": "#26262b", "white": "#fbfaf5"}
GROUNDS = {
    "red": "#a32e2a",
    "orange": "#d9822b",
    "yellow": "#e3c65a",
    "green": "#1c5e33",
    "teal": "#1d7676",
    "blue": "#2a5ca8",
    "purple": "#6c449e",
    "pink": "#e29ab8",
    "brown": "#744c28",
    "grey": "#676d75",
    "black": "#34302e",
    "white": "#e6dac0",
}
CARD_INKS = GROUNDS | {"red": "#c81e1e", "black": BLACK, "white": "#676d75"}

# About how bright terminals make their sixteen colours.
_BRIGHTNESS = {"black": 0, "red": 0.12, "green": 0.35, "yellow": 0.45, "blue": 0.07}
_BRIGHTNESS |= {"magenta": 0.16, "cyan": 0.4, "white": 0.65, "bright_black": 0.18}
_BRIGHTNESS |= {"bright_red": 0.25, "bright_blue": 0.2, "bright_magenta": 0.3}


class Ink(NamedTuple):
    """An ink with no `ground` is transparent. Without colour, `solid` means reverse video."""

    colour: str = IVORY
    ground: str | None = None
    bold: bool = False
    solid: bool = False
    faint: bool = False
    underline: bool = False
    cut_out: bool = False  # the letter is a hole in `colour`, through which the ground shows


PLAIN, STRONG, FAINT = Ink(), Ink(bold=True), Ink(GREY, faint=True)


@cache
def block(ground: str, colour: str | None = None) -> Ink:
    """Return the bold, solid ink of an object that lies on the table."""
    return Ink(colour or readable(ground), ground, bold=True, solid=True)


@cache
def luminance(colour: str) -> float:
    parts = (part / 255 for part in bytes.fromhex(colour[1:]))
    red, green, blue = (p / 12.92 if p < 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts)
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: float, other: float) -> float:
    """Return the contrast ratio of two luminances."""
    return (max(one, other) + 0.05) / (min(one, other) + 0.05)


def readable(ground: str) -> str:
    """Return black or white, whichever reads better on a ground."""
    return WHITE if luminance(ground) < 0.183 else BLACK if luminance(ground) > 0.2 else "#000000"


@cache
def legible(colour: str, ground: str, least: float = 4.5) -> str:
    """Darken or lighten a colour until text in it can be read on a ground."""
    shades = (mix(colour, readable(ground), tenths / 10) for tenths in range(10))
    clear = (s for s in shades if contrast(luminance(s), luminance(ground)) >= least)
    return next(clear, readable(ground))


@cache
def faded(ground: str) -> str:
    """Return the faintest colour that can be read on a ground."""
    return legible(ground, ground)


@cache
def mid_tone(ground: str) -> str:
    """Darken or lighten a ground until both black and white signs show on it."""
    shades = (mix(ground, readable(ground), step / 40) for step in range(40))
    return next((shade for shade in shades if 0.125 < luminance(shade) < 0.29), ground)


def pale(tint: str) -> str:
    return mix(BODIES[tint], IVORY, 0.65)


@cache
def over(ink: Ink, beneath: Ink) -> Ink:
    if ink.cut_out:
        return Ink(beneath.ground or NIGHT, ink.colour, solid=True)
    return ink if ink.ground else ink._replace(ground=beneath.ground, solid=beneath.solid)


@cache
def mix(colour: str, other: str, share: float) -> str:
    """Blend a share of another colour into a colour."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


@cache
def style(ink: Ink, colours: str | None, has_words: bool = False) -> Style:
    """Return an ink's Rich style. `colours` is Rich's colour system, or `None` for no colour."""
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
        front, back = _BRIGHTNESS.get(colour, 0.8), _BRIGHTNESS.get(ground, 0.8)
        if has_words and contrast(front, back) < 3:
            colour = "black" if back > 0.18 else "bright_white"
    return Style(color=colour, bgcolor=ground, bold=ink.bold, underline=ink.underline)


def _one_of_sixteen(colour: str) -> str:
    """Choose a terminal colour by hue. Rich goes by distance, and turns dark red into olive."""
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(colour[1:])))
    if value < 0.3:
        return "black"
    if saturation < 0.24:
        return "bright_white" if value > 0.87 else "white" if value > 0.6 else "bright_black"
    name = ("red", "yellow", "green", "cyan", "blue", "magenta")[int(hue * 6 + 0.6) % 6]
    return f"bright_{name}" if value > 0.7 and saturation > 0.45 else name
