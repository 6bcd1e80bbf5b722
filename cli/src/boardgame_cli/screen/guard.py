"""Ignore input that was not meant: a double click, a held key, or a click that came too late."""

from math import inf

from attrs import define


@define
class InputGuard:
    """Decides which input to obey. All times are seconds on the clock of Textual's events."""

    repeat: float = 0.11  # a held key comes again sooner than this,
    first_repeat: float = 0.75  # and for the first time sooner than this
    double_click: float = 0.5
    reaction: float = 0.3  # nobody answers what has only just appeared

    _key: tuple[str, float] = ("", -inf)
    _click: tuple[int, int, float] = (0, 0, -inf)
    _changed: float = -inf

    def note_change(self, now: float) -> None:
        """Note that something has appeared that the player did not ask for."""
        self._changed = now

    def allows_click(self, x: int, y: int, now: float) -> bool:
        last_x, last_y, then = self._click
        if abs(x - last_x) <= 2 and abs(y - last_y) <= 1 and now - then < self.double_click:
            return False
        self._click = (x, y, now)
        return now >= self._changed + self.reaction

    def key_delay(self, key: str, now: float) -> float | None:
        """Return how long to wait before obeying a key, or `None` to ignore it.

        A key's first repeat looks like a second press, until the next repeat follows it.
        """
        (last, then), self._key = self._key, (key, now)
        since = now - then if key == last else inf
        if since < self.repeat or now < self._changed + self.reaction:
            return None
        return self.repeat if min(since, now - self._changed) < self.first_repeat else 0.0
