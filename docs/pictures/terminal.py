"""Makes the README's pictures of the terminal again: python docs/pictures/terminal.py

It plays seeded matches at the real table. The font is DejaVu Sans Mono, which must be installed.
"""

import asyncio
import os
import sys
import tempfile
from collections.abc import Iterable
from html import escape
from pathlib import Path

import resvg_py
from rich.cells import cell_len
from rich.segment import Segment

from boardgame import Engine, Language
from boardgame_cli.screen import app
from boardgame_cli.screen.drawing.sketch import move_target
from boardgame_cli.screen.preferences import Preferences
from boardgame_cli.table.options import PlayOptions
from boardgame_cli.table.players import seat_players

WIDTH, HEIGHT = 10, 20  # of a cell

# Terminals fill these parts of a cell themselves, and leave no seams as a font does.
QUARTERS = {"▘": "0", "▝": "1", "▖": "2", "▗": "3", "▀": "01", "▄": "23", "▌": "02", "▐": "13"}
QUARTERS |= {"▛": "012", "▜": "013", "▙": "023", "▟": "123", "█": "0123"}
EIGHTHS = {letter: HEIGHT * eighths // 8 for eighths, letter in enumerate("▁▂▃▄▅▆▇", 1)}

# The game, the seed, the window, and how many moves are made before the picture is taken.
PICTURES = (("lasvegas", 11, (120, 36), 80), ("ludo", 5, (120, 35), 230))


def png(rows: Iterable[Iterable[Segment]], ink: str = "#eee", paper: str = "#111") -> bytes:
    grounds, letters, x, y = [], [], 0, 0
    for row in rows:
        x = 0
        for text, style, _ in row:
            front, back = (
                colour.get_truecolor().hex if colour and not colour.is_default else default
                for colour, default in ((style.color, ink), (style.bgcolor, paper))
            )
            front, back = (back, front) if style.reverse else (front, back)
            grounds.append(_rect(x, y, cell_len(text) * WIDTH, HEIGHT, back))
            for letter in text:
                for down, across in (divmod(int(q), 2) for q in QUARTERS.get(letter, "")):
                    w, h = WIDTH // 2, HEIGHT // 2
                    grounds.append(_rect(x + across * w, y + down * h, w, h, front))
                if tall := EIGHTHS.get(letter, 0):
                    grounds.append(_rect(x, y + HEIGHT - tall, WIDTH, tall, front))
                elif letter.strip() and letter not in QUARTERS:
                    letters.append(
                        f'<text x="{x}" y="{y + 15}" fill="{front}" font-weight='
                        f'"{"bold" if style.bold else "normal"}">{escape(letter)}</text>'
                    )
                x += cell_len(letter) * WIDTH
        y += HEIGHT
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{x}" height="{y}" font-size="16.6" '
        f'font-family="DejaVu Sans Mono">{"".join(grounds + letters)}</svg>'
    )
    return bytes(resvg_py.svg_to_bytes(svg_string=svg))


def _rect(x: int, y: int, width: int, height: int, colour: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{colour}"/>'


async def picture(
    name: str, seed: int, size: tuple[int, int], moves: int, engine: Engine | None = None
) -> bytes:
    engine, preferences = engine or Engine(), Preferences(pace=-1, blinks=False)
    options, players = PlayOptions(game=name, seed=seed, max_moves=1000), engine.game(name).players
    options.seating = seat_players(options.seat(engine, name), ["Ana=human"], min(players[1], 4))
    table_app = app.playing(engine, Language("en"), options)
    table_app.preferences = preferences
    async with table_app.run_test(size=size):
        while not table_app.failure:
            await asyncio.sleep(0.001)
            if not ((table := table_app.table) and table.frame and table.is_asking):
                continue
            match, offers = table.session.match, list(table.frame.offers)
            bot = engine.bots(name)[0]
            best = move_target(match.think(0, bot)) if table.choosing else offers[0]
            if match.played >= moves and len(offers) > 2:
                preferences.pace = 1
                table.point(best if best in offers else None)
                table.session.close()
                return png(table.surface.canvas.segments(y, "truecolor") for y in range(size[1]))
            table.take(best)
    raise table_app.failure


def main(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOARDGAME_HOME"] = home
        for name, *position in PICTURES:
            (folder / f"{name}.png").write_bytes(asyncio.run(picture(name, *position)))


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
