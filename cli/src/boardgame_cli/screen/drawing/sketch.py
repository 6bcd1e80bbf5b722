"""Rectangles of text that know their size, and ways to put them together."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from attrs import define, field
from rich.cells import cell_len, chop_cells

from boardgame_cli.screen.drawing.inks import PLAIN, Ink

# Terminals disagree on the width of joined emoji, so these are shown apart.
_UNEVEN_WIDTHS = str.maketrans({"\u200d": "", "\ufe0f": "", "\t": " ", "\n": " "})


class Target(NamedTuple):
    """A target is what a click or a key asks for: an action of the table, or to `play` a move."""

    action: str
    move: str = ""


def move_target(move: str) -> Target:
    return Target("play", move)


def refusal_target(move: str) -> Target:
    """Return the target of a thing that cannot be played. A click on it asks why."""
    return Target("why", move)


class Traveller(NamedTuple):
    """A traveller is a thing whose moves are animated, with the places that it came through."""

    key: tuple[str, object]  # its kind, and its key among those
    via: Sequence[tuple[float, float]] = ()


Cell = tuple[int, int]  # a column and a row
Picture = Sequence[tuple[list[str], list[Ink]]]  # each row's letters and inks
Locator = Callable[[tuple[float, float]], Cell]  # from a board's places to its cells


@define
class Sketch:
    """A sketch is a rectangle. Its ground or picture is painted first, then text, then parts."""

    width: int = 0
    height: int = 0
    ground: Ink | None = None
    target: Target | None = None
    strokes: list[tuple[int, int, str, Ink]] = field(factory=list)
    parts: list[tuple[int, int, "Sketch"]] = field(factory=list)
    picture: Picture = ()
    travellers: Sequence[Traveller] = ()  # the things that it shows
    locate: Locator | None = None  # if it is a board
    pivot: Cell | None = None  # if it is a map that can grow any way, the cell of its (0, 0)
    spot: tuple[float, float] | None = None  # if it is what a spot holds, that spot's place

    def write(self, x: int, y: int, text: str, ink: Ink) -> "Sketch":
        if text:
            self.strokes.append((x, y, tidy(text), ink))
        return self

    def centre(self, y: int, text: str, ink: Ink) -> "Sketch":
        text = shorten(text, self.width)
        return self.write((self.width - cell_len(text)) // 2, y, text, ink)

    def put(self, x: int, y: int, part: "Sketch") -> "Sketch":
        self.parts.append((x, y, part))
        return self

    def border(self, ink: Ink) -> "Sketch":
        across = "─" * (self.width - 2)
        for y in range(1, self.height - 1):
            self.write(0, y, "│", ink).write(self.width - 1, y, "│", ink)
        return self.write(0, 0, f"╭{across}╮", ink).write(0, self.height - 1, f"╰{across}╯", ink)

    def find(self, target: Target, x: int = 0, y: int = 0) -> Iterator[tuple[int, int, "Sketch"]]:
        """Yield the parts that have this target, each with its column and row."""
        if self.target == target:
            yield x, y, self
        for left, top, part in self.parts:
            yield from part.find(target, x + left, y + top)


def still(sketch: Sketch) -> Sketch:
    """Return a copy that takes no click, and is not animated."""
    return Sketch(
        sketch.width,
        sketch.height,
        sketch.ground,
        strokes=list(sketch.strokes),
        parts=[(x, y, still(part)) for x, y, part in sketch.parts],
    )


@lru_cache(maxsize=2048)
def tidy(text: str) -> str:
    return text.translate(_UNEVEN_WIDTHS)


def shorten(text: str, width: int) -> str:
    text = tidy(text)
    if cell_len(text) <= width:
        return text
    return chop_cells(text, width - 1)[0] + "…" if width > 2 else "…"[:width]


def label(text: str, ink: Ink = PLAIN, target: Target | None = None) -> Sketch:
    return Sketch(cell_len(tidy(text)), 1, target=target).write(0, 0, text, ink)


@lru_cache(maxsize=512)
def wrap(text: str, width: int) -> tuple[str, ...]:
    lines: list[str] = []
    for given in text.split("\n"):
        line = None
        for word in tidy(given).split(" "):
            if line is not None and cell_len(f"{line} {word}") <= width:
                line += f" {word}"
            else:
                lines += [line] if line else []
                *whole, line = chop_cells(word, max(width, 2)) or [""]
                lines += whole
        lines.append(line or "")
    return tuple(lines)


def paragraph(text: str, width: int, ink: Ink = PLAIN) -> Sketch:
    return stack(label(line, ink) for line in wrap(text, width))


def beside(parts: Iterable[Sketch], gap: int = 0) -> Sketch:
    whole = Sketch()
    for part in parts:
        x = whole.width + gap if whole.parts else 0
        whole.put(x, 0, part)
        whole.width, whole.height = x + part.width, max(whole.height, part.height)
    return whole


def stack(parts: Iterable[Sketch], gap: int = 0, centred: bool = False) -> Sketch:
    shown = [part for part in parts if part.height]
    whole = Sketch(max((part.width for part in shown), default=0))
    for part in shown:
        y = whole.height + gap if whole.parts else 0
        whole.put((whole.width - part.width) // 2 if centred else 0, y, part)
        whole.height = y + part.height
    return whole


def flow(parts: Sequence[Sketch], width: int, gap: int = 1) -> list[Sketch]:
    """Put parts side by side, in as many lines as they need."""
    lines: list[list[Sketch]] = []
    used = width
    for part in parts:
        if not lines or used + gap + part.width > width:
            lines.append([])
            used = -gap
        lines[-1].append(part)
        used += gap + part.width
    return [beside(line, gap) for line in lines]
