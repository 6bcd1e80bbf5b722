"""What a game's rules act on: the dice, the turns, and telling the players."""

from collections.abc import Iterable
from numbers import Real
from typing import Any

from boardgame.errors import PluginError
from boardgame.game.dice import Dice
from boardgame.game.events import Log
from boardgame.game.turns import Turns
from boardgame.inputs.values import quote, whole

MOST_COUNTS = 100  # different names, in a whole run
LONGEST_COUNT_NAME = 60
LARGEST_COUNT_STEP = 10**15


class Table:
    """The rules get this in `start`, `play`, `resolve` and `forfeit`, and must not keep it."""

    __slots__ = ("_counts", "_log", "_shared", "_winners", "dice", "heard", "seats", "turns")

    def __init__(self, seats: int, dice: Dice, turns: Turns) -> None:
        self.seats = seats
        self.dice = dice
        self.turns = turns
        self.heard = False  # False in simulations and sandboxes: costly facts can be skipped
        self._log: Log | None = None
        self._counts: dict[str, float] | None = None
        self._winners: tuple[int, ...] | None = None
        self._shared = False

    def say(self, template: str, /, **facts: Any) -> None:
        """Tell everyone what happened. `{x:name}` is the name of the player at seat x."""
        if self._log is not None:
            self._log.add(template, facts)

    def tell(self, seats: int | Iterable[int], template: str, /, **facts: Any) -> None:
        """Tell these seats alone."""
        if self._log is not None:
            self._log.add(template, facts, hearers=set(self._seats(seats)))

    def pause(self, template: str, /, **facts: Any) -> None:
        """Tell everyone, and have the screens stop on the game as it stands right now."""
        if self._log is not None:
            self._log.add(template, facts, pause=True)

    def count(self, name: str, by: float = 1) -> None:
        """Count something that happened, such as "captures". Only `simulate --metrics` looks."""
        if self._counts is not None:
            _add_count(self._counts, name, by)

    def finish(self, seat: int) -> None:
        """Give the seat the next place. It moves no more, and the game goes on."""
        turns = self.turns
        if (seat := turns._seat(seat)) in turns.remaining:
            turns._finished += (seat,)
            turns.eliminate(seat)

    def end(self, winners: Iterable[int] | None = None, *, shared: bool = False) -> None:
        """End the game. With `None` the scoring decides.

        The named seats each win in full, or if it is `shared` they draw, and split one win.
        """
        if winners is not None:
            self._winners, self._shared = self._seats(winners), shared
        self.turns.over = self.turns._needs_settling = True

    def _seats(self, one_or_more: Any) -> tuple[int, ...]:
        seats = [one_or_more] if isinstance(whole(one_or_more), int) else one_or_more
        return tuple(map(self.turns._seat, seats))

    def _listen(self, log: Log) -> None:
        self._log, self.heard = log, True


def _add_count(counts: dict[str, float], name: Any, by: Any) -> None:
    if not (isinstance(name, str) and (name in counts or _is_label(name))):
        raise PluginError(
            "table.count() was given the name {name}. Give a line of 1 to {most} characters, such "
            'as "captures".',
            name=quote(name),
            most=LONGEST_COUNT_NAME,
        )
    size: Any = abs(by) if type(by) is int or isinstance(by, Real) else None
    if size is None or not size <= LARGEST_COUNT_STEP:
        raise PluginError(
            "table.count() was told to count by {by}. Give a number of up to 15 digits.",
            by=quote(by),
        )
    label = str.__str__(name)  # a subclass, such as an enum, might not reach another process
    counts[label] = counts.get(label, 0.0) + float(by)
    if len(counts) > MOST_COUNTS:
        raise too_many_counts(label)


def _is_label(name: str) -> bool:
    return len(name) <= LONGEST_COUNT_NAME and name.isprintable() and name.strip() != ""


def too_many_counts(example: str) -> PluginError:
    return PluginError(
        'table.count() was given over {most} different names, such as "{name}". Use a few fixed '
        "names, and give any amount as `by`.",
        most=MOST_COUNTS,
        name=example,
    )
