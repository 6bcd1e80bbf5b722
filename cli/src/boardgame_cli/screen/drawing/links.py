"""The links of a map, as lines of box-drawing letters that join where they meet."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise

from boardgame.scene import Link
from boardgame_cli.screen.drawing import inks
from boardgame_cli.screen.drawing.fitting import Plan
from boardgame_cli.screen.drawing.inks import Ink
from boardgame_cli.screen.drawing.look import Look, State
from boardgame_cli.screen.drawing.shapes import Band
from boardgame_cli.screen.drawing.sketch import Cell, Sketch, label

# By the sides that a line leaves through: 1 is up, 2 right, 4 down and 8 left.
THIN, THICK = "·│─└││┌├─┘─┴┐┤┬┼", "•┃━┗┃┃┏┣━┛━┻┓┫┳╋"
RISING, FALLING, CROSSING = "\u2571", "\u2572", "\u2573"
SIDES = {(0, -1): 1, (1, 0): 2, (0, 1): 4, (-1, 0): 8}
BRAILLE = ((1, 8), (2, 16), (4, 32), (64, 128))  # a cell's dots, by row and column
SIGNS = {State.READY: "○", State.LIT: "●", State.POINTED: "◎", State.PICKED: "✓"}


def band(link: Link, plan: Plan, look: Look) -> Band | None:
    """Return a link as a painted band, if it has a colour and slants or lies among hexes."""
    start, end = plan.cell(link.start), plan.cell(link.end)
    slants = start[0] != end[0] and start[1] != end[1]
    is_coloured = look.coloured and (link.seat is not None or link.tint)
    return Band(start, end) if is_coloured and (slants or plan.has_hexes) else None


def draw_links(
    whole: Sketch,
    links: Sequence[Link],
    plan: Plan,
    look: Look,
    ground: str,
    covered: Mapping[Cell, int],
) -> None:
    """Draw links, thick if owned or tinted. One that can be picked has a sign at its middle.

    `covered` gives how many of the first links are hidden in a cell.
    """
    targets = [look.target(link) for link in links]
    states = [look.state(target) for target in targets]
    thick = tuple(
        link.seat is not None or link.tint is not None or state >= State.POINTED
        for link, state in zip(links, states, strict=True)
    )
    plain = inks.legible(inks.mix(ground, inks.BLACK, 0.7), ground)
    colours = [
        inks.WHITE if state >= State.POINTED else look.body(link, plain)
        for link, state in zip(links, states, strict=True)
    ]
    bands = [band(link, plan, look) for link in links]
    for x, y, letters, number in _lines(plan, thick):
        ink = Ink(colours[number], bold=thick[number])
        for at, letter in enumerate(letters, x) if covered else [(x, letters)]:
            if not bands[number] and covered.get((at, y), 0) <= number:
                whole.write(at, y, letter, ink)
    for link, path, target, state in zip(links, _paths(plan), targets, states, strict=True):
        for x, y in path[1:-1] if target else ():
            whole.put(x - 1, y, Sketch(3, 1, target=target))
        sign = "✓" if look.is_picked(target) and state == State.POINTED else ""
        owner = "" if look.coloured and not link.tint else look.letter(link.seat)
        words = f"{SIGNS.get(state, '')}{sign}{owner}"
        room = max(abs(path[-1][0] - path[0][0]) - 4, 12 * (abs(path[-1][1] - path[0][1]) > 3))
        if link.label and len(f"{words} {link.label}") <= room:
            words = f"{words} {link.label}".strip()
        if words:
            colour = inks.GOLD if state >= State.LIT else look.body(link, ground)
            tag = label(words, Ink(inks.readable(colour), colour, bold=True), target)
            x, y = path[len(path) // 2]
            whole.put(max(min(x - tag.width // 2, whole.width - tag.width), 0), y, tag)


@lru_cache(maxsize=16)
def _paths(plan: Plan) -> list[list[Cell]]:
    return [_path(plan.cell(start), plan.cell(end)) for start, end in plan.links]


def _path(start: Cell, end: Cell) -> list[Cell]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down), 1)
    return [
        (start[0] + round(across * step / steps), start[1] + round(down * step / steps))
        for step in range(steps + 1)
    ]


@lru_cache(maxsize=16)
def _lines(plan: Plan, thick: tuple[bool, ...]) -> list[tuple[int, int, str, int]]:
    """Return the links as runs of letters: column, row, letters, and the link's number."""
    sides: dict[Cell, int] = {}
    dots: dict[Cell, int] = {}
    letters: dict[Cell, str] = {}
    owners: dict[Cell, int] = {}
    for number, path in sorted(enumerate(_paths(plan)), key=lambda pair: thick[pair[0]]):
        (left, top), (right, bottom) = path[0], path[-1]
        if left == right or top == bottom:
            for here, there in (*pairwise(path), *pairwise(path[::-1])):
                way = there[0] - here[0], there[1] - here[1]
                sides[here] = sides.get(here, 0) | SIDES.get(way, 0)
                owners[here] = number
        elif abs(right - left) == abs(bottom - top) and not thick[number]:
            slant = FALLING if (right > left) == (bottom > top) else RISING
            for cell in path[1:-1]:
                letters[cell] = slant if letters.get(cell, slant) == slant else CROSSING
                owners[cell] = number
        else:  # no box-drawing letter has this slope, so it is drawn in dots
            for x, y in _path((2 * left, 4 * top + 1), (2 * right, 4 * bottom + 1)):
                for across, down in ((x, y), (x + 1, y), (x, y + 1))[: 3 if thick[number] else 1]:
                    cell = across // 2, down // 4
                    dots[cell] = dots.get(cell, 0) | BRAILLE[down % 4][across % 2]
                    owners[cell] = number
    letters |= {cell: chr(0x2800 + filled) for cell, filled in dots.items()}
    letters |= {cell: (THICK if thick[owners[cell]] else THIN)[to] for cell, to in sides.items()}
    runs: list[tuple[int, int, str, int]] = []
    for x, y in sorted(letters, key=lambda cell: cell[::-1]):
        if owners.get((x - 1, y)) == owners[x, y]:
            start, _, before, number = runs.pop()
            runs.append((start, y, before + letters[x, y], number))
        else:
            runs.append((x, y, letters[x, y], owners[x, y]))
    return runs
