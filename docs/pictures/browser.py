"""Makes browser.png again: `python docs/pictures/browser.py`, with Chromium on the PATH."""

import base64
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Browser, Page, sync_playwright

import boardgame
from boardgame_web.tables.seating import Seat, Seating
from boardgame_web.tables.store import Store

PEOPLE = {"Ana": "red", "Bia": "yellow", "Caio": "blue", "Duda": "green"}
FRAME = """
<body style="margin: 0; display: flex; align-items: center; gap: 28px; padding: 28px;
             background: #2b3432">
  <img src="data:image/png;base64,{}" width="1200" style="border-radius: 12px">
  <img src="data:image/png;base64,{}" width="360"
       style="border: 8px solid #050908; border-radius: 28px">
"""


def lay_table(store: Store, game: str, players: int, moves: int) -> tuple[str, list[str]]:
    """A table some way into a seeded match. Returns its code and the seats' tokens."""
    seats = [Seat("human")] * players
    seating = Seating(game=game, preset=None, settings={}, turn_seconds=0, seats=seats)
    tokens = [seating.sit(name, PEOPLE[name]) for name in list(PEOPLE)[:players]]
    names, colours = zip(*list(PEOPLE.items())[:players], strict=True)
    match = boardgame.start(game, names, colours=colours, seed=7)
    while match.played < moves or len(match.moves(0)) < 3:
        match.play(match.active[0], match.think(match.active[0], "greedy"))
    code = store.create(seating)
    match.save(store.record(code, 1))
    return code, tokens


def photograph(browser: Browser, url: str, code: str, tokens: list[str], width: int) -> str:
    def visit(token: str) -> Page:
        page = browser.new_page(
            viewport={"width": width, "height": 720}, device_scale_factor=2, reduced_motion="reduce"
        )
        mine = json.dumps([{"code": code, "token": token}])
        page.add_init_script(f"localStorage.tables = {mine!r}")
        page.goto(f"{url}/tables/{code}")
        page.locator(".player").first.wait_for()
        return page

    *_, page = map(visit, reversed(tokens))
    return base64.b64encode(page.screenshot()).decode()


def main() -> None:
    with TemporaryDirectory() as home, sync_playwright() as playwright:
        store = Store(Path(home, "tables"))
        with store.locked():
            ludo, lasvegas = lay_table(store, "ludo", 4, 220), lay_table(store, "lasvegas", 4, 14)
        command = [sys.executable, "-m", "boardgame_cli", "serve", "--port", "0", "--lang", "en"]
        env = os.environ | {"BOARDGAME_HOME": home}
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                url = server.stdout.readline().split()[1]
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                shots = (
                    photograph(browser, url, *ludo, 1200),
                    photograph(browser, url, *lasvegas, 360),
                )
            finally:
                server.kill()
        page = browser.new_page(viewport={"width": 1660, "height": 792})
        page.set_content(FRAME.format(*shots))
        page.screenshot(path=Path(__file__).with_suffix(".png"))


if __name__ == "__main__":
    main()
