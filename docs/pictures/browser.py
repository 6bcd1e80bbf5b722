"""Makes the pictures of the browser again: `python docs/pictures/browser.py`. It needs Chromium."""

import base64
import json
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Browser, sync_playwright

from boardgame import Engine
from boardgame_web.limits import Limits
from boardgame_web.serving.addresses import Address, listen
from boardgame_web.serving.routes import Site
from boardgame_web.serving.server import Server
from boardgame_web.serving.site import BaseSite
from boardgame_web.tables.roster import Roster, Ticket
from boardgame_web.tables.store import Store
from boardgame_web.tables.threads import OpenTables
from boardgame_web.workbench.script import Script
from boardgame_web.workbench.site import Workbench

HERE = Path(__file__).parent
PEOPLE = {"Ana": "red", "Bia": "yellow", "Caio": "blue", "Duda": "green"}
DESKTOP, PHONE = (1200, 720), (360, 720)

# The game, how many play, and how many moves are made before the picture is taken.
SHELF = [
    *(("lasvegas", 3, 12), ("ludo", 4, 220), ("backgammon", 2, 22)),
    *(("hearts", 4, 14), ("morris", 2, 12), ("yacht", 2, 30)),
]


class Studio:
    """A server on loopback, and a browser to photograph its tables."""

    def __init__(self, engine: Engine, store: Store, url: str, browser: Browser) -> None:
        self.engine, self.store, self.url, self.browser = engine, store, url, browser

    def photograph(self, game: str, players: int, moves: float, size: tuple[int, int]) -> bytes:
        """A seeded match as its first seat sees it, at its first real choice after these moves.

        If it is over by then, the picture is of the worst mistake in its review.
        """
        seats = [Ticket("human")] * players
        roster = Roster(game=game, preset=None, settings={}, turn_seconds=0, seats=seats)
        names, colours = zip(*list(PEOPLE.items())[:players], strict=True)
        tokens = [roster.sit(name, PEOPLE[name]) for name in names]
        match = self.engine.start(game, names, colours=colours, seed=7)
        while not match.over and (match.played < moves or len(match.moves(0)) < 3):
            match.play(match.active[0], match.think(match.active[0], "greedy"))
        code = self.store.create(roster)
        match.save(self.store.record(code, 1))
        viewport = {"width": size[0], "height": size[1]}
        pages = [self.browser.new_page(viewport=viewport, reduced_motion="reduce") for _ in tokens]
        for page, token in zip(pages, reversed(tokens), strict=True):
            mine = json.dumps([{"code": code, "token": token}])
            page.add_init_script(f"localStorage.tables = {mine!r}")
            page.goto(f"{self.url}/tables/{code}", wait_until="networkidle")
        if match.over:
            pages[-1].click("text=Review")
            pages[-1].click(".moment", timeout=120_000)
            pages[-1].wait_for_selector(".replay > .options button")
        picture = pages[-1].screenshot()
        for page in pages:
            page.close()
        return picture

    def frame(self, name: str, pictures: list[bytes], across: int) -> None:
        """Save the pictures as one, so many to a row."""
        tags = "".join(
            f'<img src="data:image/png;base64,{base64.b64encode(picture).decode()}" '
            'style="border-radius: 14px">'
            for picture in pictures
        )
        page = self.browser.new_page()
        page.set_content(
            '<div style="display: inline-grid; place-items: center; gap: 24px; padding: 24px; '
            f'grid-template-columns: repeat({across}, max-content); background: #2b3432">{tags}'
        )
        page.locator("div").screenshot(path=HERE / name)


@contextmanager
def serving(site_at: Callable[[Address], BaseSite]) -> Iterator[tuple[str, Browser]]:
    with listen("127.0.0.1", 0) as listener:
        address = Address("127.0.0.1", *listener.getsockname())
        server = Server(site_at(address))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            while thread.is_alive() and not server.started:
                time.sleep(0.01)
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                yield address.own(), browser
        finally:
            server.should_exit = True
            thread.join()


@contextmanager
def studio(engine: Engine) -> Iterator[Studio]:
    with TemporaryDirectory() as home:
        store = Store(Path(home))
        with serving(partial(Site, OpenTables(engine, store, Limits()))) as (url, browser):
            yield Studio(engine, store, url, browser)


def photograph_workbench() -> None:
    script = Script(game="hearts", players=4, config=None, seed=7)
    with serving(partial(Workbench, Engine(), script)) as (url, browser):
        page = browser.new_page(viewport={"width": 1300, "height": 780}, reduced_motion="reduce")
        page.goto(url)
        page.click('text="Play"')
        page.wait_for_selector('.match[data-played="10"]')
        page.screenshot(path=HERE / "workbench.png")


def main() -> None:
    photograph_workbench()
    with studio(Engine()) as here:
        pair = [here.photograph("ludo", 4, 220, DESKTOP), here.photograph("lasvegas", 4, 14, PHONE)]
        here.frame("browser.png", pair, 2)
        here.frame("review.png", [here.photograph("ludo", 4, inf, (1300, 780))], 1)
        here.frame("shelf.png", [here.photograph(*table, (360, 640)) for table in SHELF], 3)


if __name__ == "__main__":
    main()
