"""How soon a pick is on screen in Chromium, with 10,000 legal moves and with a map of 300 spots.

A pick is timed from the release of the mouse's button until the next frame has been drawn. Each is
a first pick, which has the most moves to narrow.
"""

import shutil
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from threading import Thread

from playwright.sync_api import Page, sync_playwright

from benchmarks import big_games
from benchmarks.report import at_most
from boardgame import Engine
from boardgame_web.limits import Limits
from boardgame_web.serving.addresses import Address, listen
from boardgame_web.serving.routes import Site
from boardgame_web.serving.server import Server
from boardgame_web.tables.store import Store
from boardgame_web.tables.threads import OpenTables

PICKS = 40

# A timeout that is set in a frame runs once that frame has been drawn.
TIME_NEXT_CLICK = """() => {
    window.delay = new Promise((done) => {
        const time = ({ timeStamp }) =>
            requestAnimationFrame(() => setTimeout(() => done(performance.now() - timeStamp)));
        addEventListener("click", time, { once: true, capture: true });
    });
}"""


@contextmanager
def serving() -> Iterator[str]:
    with TemporaryDirectory() as folder, listen("127.0.0.1", 0) as listener:
        host, port = listener.getsockname()
        tables = OpenTables(Engine(plugins=[big_games]), Store(Path(folder)), Limits())
        server = Server(Site(tables, Address(host, host, port, None)))
        thread = Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://{host}:{port}"
        finally:
            server.should_exit = True
            thread.join()


def picks_quickly(page: Page, url: str, game: str) -> bool:
    table = page.request.post(f"{url}/tables", data={"game": game, "seats": ["human"]}).json()
    page.goto(f"{url}/tables/{table['code']}")
    page.get_by_label("Your name").fill("Ana")
    page.get_by_role("button", name="Sit down").click()
    lit, delays = page.locator(".scene .legal"), []
    lit.first.wait_for()
    for number in range(PICKS):
        time.sleep(0.4)  # or it might count as a double click
        box = lit.nth(number * 7 % lit.count()).bounding_box()
        assert box
        page.evaluate(TIME_NEXT_CLICK)
        page.mouse.click(box["x"] + 8, box["y"] + box["height"] / 2)
        delays.append(page.evaluate("delay"))
        assert page.locator(".scene .picked").count() == 1
        page.keyboard.press("Escape")
    name = f"{game}: a pick is shown in {median(delays):.0f} ms, and 95% within"
    return at_most(name, quantiles(delays, n=20)[-1], 50)


def main() -> bool:
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        print("Not measured: this needs `chromium` on the PATH.")
        return True
    with serving() as url, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=path).new_page()
        held = [picks_quickly(page, url, game) for game in ("many-moves", "many-spots")]
    return all(held)


if __name__ == "__main__":
    sys.exit(not main())
