"""Playing a move in the page as a person does: by touch, with a mouse, or by keys alone."""

import json
import re
import time

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

# Moves the page's clock on, and the times of its events, so that the next press is a new one.
A_MOMENT_LATER = """() => {
    if (!window.skipped) {
        const now = performance.now.bind(performance);
        const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
        performance.now = () => now() + skipped;
        Object.defineProperty(Event.prototype, "timeStamp", {
            get() { return get.call(this) + skipped; },
        });
    }
    window.skipped = (window.skipped ?? 0) + 2000;
}"""

# The middle of the part of an element that shows, if all of it is on the screen.
WHERE_TO_PRESS = """element => {
    const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
    if (scrollY || left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
        return null;
    }
    const shares = [0.5, 0.3, 0.7, 0.12, 0.88];
    const points = shares.flatMap((x) => shares.map((y) => [left + x * width, top + y * height]));
    const owner = (at) => document.elementFromPoint(...at)?.closest(".legal, .picked, button");
    return points.find((at) => owner(at) === element) ?? null;
}"""


class Finger:
    """Real touches, each with a time of its own, on a processor that is slowed six times."""

    def __init__(self, page):
        self.page, self.device, self.when = page, page.context.new_cdp_session(page), time.time()
        self.device.send("Emulation.setCPUThrottlingRate", {"rate": 6})

    def _touch(self, kind, point, after):
        self.when += after
        points = [{"x": point[0], "y": point[1]}] if point else []
        touch = {"type": kind, "touchPoints": points, "timestamp": self.when}
        self.device.send("Input.dispatchTouchEvent", touch)

    def down(self, point, after=None):
        """Touch so many seconds after the last touch ended; or else now, as a new press."""
        if after is None:
            self.page.evaluate(A_MOMENT_LATER)
            self.when = time.time()
        self._touch("touchStart", point, after or 0)
        self.at = point

    def slide(self, to, steps=6):
        (x, y), self.at = self.at, to
        for n in range(1, steps + 1):
            point = x + (to[0] - x) * n / steps, y + (to[1] - y) * n / steps
            self._touch("touchMove", point, 0.02)

    def up(self):
        self._touch("touchEnd", None, 0.04)
        self.page.evaluate("new Promise(requestAnimationFrame)")

    def tap(self, point, after=None):
        self.down(point, after)
        self.up()

    def drag(self, start, end):
        self.down(start)
        self.slide(end)
        self.up()


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def press(page, name):
    page.evaluate(A_MOMENT_LATER)
    page.get_by_role("button", name=name, exact=True).click()


def sit(page, name):
    page.get_by_label("Your name").fill(name)
    press(page, "Sit down")
    expect(page.locator(".tag", has_text="you")).to_be_visible()
    page.evaluate(A_MOMENT_LATER)
    return page


def point_of(element):
    point = element.evaluate(f"e => {{ ({A_MOMENT_LATER})(); return ({WHERE_TO_PRESS})(e) }}")
    assert point, f"Out of reach: {element.evaluate('e => e.outerHTML')[:200]}"
    return point


def touch(page, element):
    page.touchscreen.tap(*point_of(element))


def mouse(page, element):
    page.mouse.click(*point_of(element))


def enter(page):
    page.evaluate(A_MOMENT_LATER)
    page.keyboard.press("Enter")


def keys(page, element):
    for _ in range(100):
        if element.evaluate("e => e === document.activeElement"):
            enter(page)
            return
        page.keyboard.press("ArrowRight")
    raise AssertionError(f"The arrows never reach {element.evaluate('e => e.outerHTML')[:200]}")


def first_of(page, selectors):
    return page.evaluate_handle(
        "all => all.map((one) => document.querySelector(one)).find(Boolean)", selectors
    ).as_element()


def play(page, hand, move):
    """Press what plays the move whole; or else its picks, and then Confirm if it waits."""
    played = page.locator(".match").get_attribute("data-played")
    unsent = f'.match[data-played="{played}"]:has(.moves[aria-busy=false])'
    whole = f"[data-move={json.dumps(move)}]"
    ways = [f"{unsent} .scene .legal{whole}", f"{unsent} .moves {whole}"]
    while not first_of(page, ways) and (kept := first_of(page, [f"{unsent} .dice.picked"])):
        hand(page, kept)
    for word in re.split("[ +]", move):
        if element := first_of(page, ways):
            hand(page, element)
            return
        lit = f"{unsent} .scene .legal[data-pick={json.dumps(word)}]"
        if element := first_of(page, [f"{lit}:not(.picked)", lit]):
            hand(page, element)
    if element := first_of(page, [f"{unsent} .confirm{whole}", f"{unsent} .press{whole}"]):
        hand(page, element)


def finish(page, hand, played):
    """Catch up, and press Done if nothing else is left. Return whether the others can know."""
    catch_up(page, hand, played)
    if done := first_of(page, [".done.main"]):
        hand(page, done)
        page.wait_for_selector(".undo", state="detached")
    return not first_of(page, [".undo"])


def catch_up(page, hand, played):
    """Wait for the position after so many moves, and go on from any pause before it."""
    now = f'.match[data-played="{played}"] .go-on[hidden]'
    while True:
        page.wait_for_selector(f"{now}, .go-on:not([hidden])", state="attached")
        if not (pause := first_of(page, [".go-on:not([hidden])"])):
            return
        hand(page, pause)
