"""Ignore input that was not meant: a double click, a held key, or a click that came too late."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from attrs import define

NEAR = (3, 1)  # the columns and rows that a hand may drift between the clicks of a double click
ANSWERING_KEYS = {"enter", "space", "c"}  # these take what is on offer
SINGLE_KEYS = {*ANSWERING_KEYS, "escape", "question_mark", *"qxurlo"}  # these never repeat


class Pressed(NamedTuple):
    """This is what a click lands on."""

    screen: object
    thing: object = None
    once: bool = False  # a double click on it counts as one click


Display = Callable[[int, int], Pressed]  # what stands at each cell, at one moment


@define
class InputGuard:
    """Decides which input to obey, on every screen. It goes by the times of Textual's events."""

    repeat: float = 0.11  # a held key comes again sooner than this,
    first_repeat: float = 0.75  # and for the first time sooner than this
    double_click: float = 0.45  # for a key that is struck twice, too
    reaction: float = 0.3  # nobody answers what has only just appeared

    _key: tuple[str, float] = ("", -inf)
    _obeyed: tuple[str, float, object] = ("", -inf, None)  # a key, its time and its screen
    _click: tuple[int, int, float, Display] | None = None
    _changed: float = -inf

    def note_change(self, now: float) -> None:
        """Note that something has appeared that the player did not ask for."""
        self._changed = now

    def has_changed_since(self, then: float) -> bool:
        return self._changed > then

    def allows_click(self, x: int, y: int, now: float, display: Display) -> bool:
        """Refuse a second click on one thing, or on what has appeared under the first."""
        pressed = display(x, y)
        if self._click:
            last_x, last_y, then, before = self._click
            is_near = abs(x - last_x) <= NEAR[0] and abs(y - last_y) <= NEAR[1]
            is_again = pressed.once and pressed == before(last_x, last_y)
            is_new = pressed[:2] != before(x, y)[:2]
            if is_near and now - then < self.double_click and (is_again or is_new):
                return False
        self._click = (x, y, now, display)
        return not (pressed.once and now < self._changed + self.reaction)

    def key_delay(self, key: str, now: float, screen: object, is_text: bool) -> float | None:
        """Return how long to wait before obeying a key, or `None` to ignore it.

        A key's first repeat looks like a second press, until the next repeat follows it.
        """
        (last, then), self._key = self._key, (key, now)
        if is_text or key not in SINGLE_KEYS:
            self._obeyed = (key, now, screen)
            if now > self._changed:  # the player is pointing or typing, so has seen the change
                self._changed = -inf
            return 0.0
        since, (obeyed, at, where) = now - then if key == last else inf, self._obeyed
        is_second = key == obeyed and now - at < self.double_click
        if since < self.repeat or (is_second and (screen is not where or self._changed > at)):
            return None
        if key in ANSWERING_KEYS and now < self._changed + self.reaction:
            return None
        self._obeyed = (key, now, screen)
        return self.repeat if since < self.first_repeat else 0.0
