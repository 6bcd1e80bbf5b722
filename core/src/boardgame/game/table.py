"""What a game's rules act on: the dice, the turns, and telling and asking the players."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from numbers import Real
from typing import Any, TypeVar, overload

from boardgame.errors import PluginError
from boardgame.game.awaiting import NOWHERE, Place, not_awaited
from boardgame.game.dice import Dice
from boardgame.game.events import Log
from boardgame.game.questions import Choice, GroupChoice, Question, SomeChoice
from boardgame.game.turns import Turns
from boardgame.inputs.values import quote, whole
from boardgame.words import Phrase, Words

MOST_COUNTS = 100  # different names, in a whole run
LONGEST_COUNT_NAME = 60
LARGEST_COUNT_STEP = 10**15

_T = TypeVar("_T")


class Table:
    """The rules get this in each method that changes the state, and must not keep it."""

    __slots__ = (
        "_counts",
        "_is_scripted",
        "_is_tentative",
        "_log",
        "_reason",
        "_shared",
        "_unawaited",
        "_winners",
        "dice",
        "heard",
        "seats",
        "turns",
    )

    def __init__(self, seats: int, dice: Dice, turns: Turns) -> None:
        self.seats = seats
        self.dice = dice
        self.turns = turns
        self.heard = False  # False in simulations and sandboxes: costly facts can be skipped
        self._log: Log | None = None
        self._counts: dict[str, float] | None = None
        self._winners: tuple[int, ...] | None = None
        self._shared = False
        self._reason: Any = None  # the words that `end` was given
        self._is_tentative = False
        self._is_scripted = False
        self._unawaited: Place | None = None  # where a question was made, until it is awaited

    def say(self, template: str, /, **facts: Any) -> None:
        """Tell everyone what happened. `{x:name}` is the name of the player at seat x."""
        if self._log is not None:
            self._log.add(template, facts)

    def say_to_each(self, words: Callable[[int | None], Phrase], /) -> None:
        """Tell everyone the same news, as `words(seat)` puts it. `None` is a spectator."""
        if self._log is not None:
            self._log.add_for_each(words)

    def tell(self, seats: int | Iterable[int], template: str, /, **facts: Any) -> None:
        """Tell these seats alone."""
        if self._log is not None:
            self._log.add(template, facts, hearers=set(self._seats(seats)))

    def pause(self, template: str, /, **facts: Any) -> None:
        """Tell everyone, and have the screens stop on the game as it stands right now."""
        if self._log is not None:
            self._log.add(template, facts, pause=True)

    def narrate(self, tell: Callable[..., object], /, *facts: Any) -> None:
        """Call `tell(table, *facts)` only if anyone listens, so that simulations are spared it."""
        if self.heard:
            tell(self, *facts)

    def tentative(self) -> None:
        """Say that this move shows nothing new, so that online its player may take it back."""
        self._is_tentative = True

    # What a script awaits. Each `prompt` is what the asked seat reads in place of "Your turn".

    @overload
    def choose(  # type: ignore[overload-overlap]
        self, seat: int, options: Mapping[str, _T], *, prompt: Words | None = None
    ) -> Question[_T]: ...
    @overload
    def choose(
        self, seat: int, options: Iterable[str], *, prompt: Words | None = None
    ) -> Question[str]: ...
    def choose(self, seat: int, options: Any, *, prompt: Words | None = None) -> Question[Any]:
        """Ask a seat for a move. From a mapping of moves, the answer is the move's value."""
        if not (type(seat) is int and 0 <= seat < self.seats):
            seat = self.turns._seat(seat)
        if self.heard or self._unawaited is not None or not self._is_scripted:
            return self._ask(Choice(seat, options, prompt))
        self._unawaited = NOWHERE  # the usual case of `_ask`, without its call
        return Choice(seat, options, prompt)

    def choose_some(
        self,
        seat: int,
        verb: str,
        items: Iterable[_T],
        fewest: int = 0,
        most: int | None = None,
        *,
        prompt: Words | None = None,
    ) -> Question[list[_T]]:
        """Ask a seat for some of the items. The answer lists them in the order of their picking."""
        return self._ask(SomeChoice(self.turns._seat(seat), verb, items, fewest, most, prompt))

    @overload
    def choose_all(
        self,
        seats: Iterable[int],
        options: Callable[[int], Mapping[str, _T]],
        *,
        prompt: Words | None = None,
    ) -> Question[dict[int, _T]]: ...
    @overload
    def choose_all(
        self,
        seats: Iterable[int],
        options: Callable[[int], Sequence[str]],
        *,
        prompt: Words | None = None,
    ) -> Question[dict[int, str]]: ...
    def choose_all(
        self, seats: Iterable[int], options: Any, *, prompt: Words | None = None
    ) -> Question[Any]:
        """Ask each seat in secret. The answer, once all have chosen, has each seat's choice."""
        return self._ask(GroupChoice(self._seats(seats), options, None, prompt))

    @overload
    def choose_first(
        self,
        seats: Iterable[int],
        options: Callable[[int], Mapping[str, _T]],
        *,
        passing: str = "pass",
        prompt: Words | None = None,
    ) -> Question[tuple[int, _T] | None]: ...
    @overload
    def choose_first(
        self,
        seats: Iterable[int],
        options: Callable[[int], Sequence[str]],
        *,
        passing: str = "pass",
        prompt: Words | None = None,
    ) -> Question[tuple[int, str] | None]: ...
    def choose_first(
        self,
        seats: Iterable[int],
        options: Any,
        *,
        passing: str = "pass",
        prompt: Words | None = None,
    ) -> Question[Any]:
        """Ask the seats at once. The answer is the first `(seat, choice)` that is not `passing`.

        It is `None` if all have passed.
        """
        return self._ask(GroupChoice(self._seats(seats), options, passing, prompt))

    def _ask(self, question: Question[Any]) -> Question[Any]:
        if not self._is_scripted:
            raise PluginError(
                "only the `async def turn` of a boardgame.Script can ask the table to choose."
            )
        if self._unawaited is not None:
            raise not_awaited(self._unawaited)
        self._unawaited = NOWHERE
        if self.heard:  # finding the line takes time, and a failed simulation is played again
            caller = sys._getframe(2)
            self._unawaited = caller.f_code.co_filename, caller.f_lineno
        return question

    # Counting and ending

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

    def end(
        self,
        winners: Iterable[int] | None = None,
        *,
        shared: bool = False,
        reason: Words | None = None,
    ) -> None:
        """End the game. With `None` the scoring decides. The `reason` is shown with the result.

        The named seats each win in full, or if it is `shared` they draw, and split one win.
        """
        if winners is not None:
            self._winners, self._shared = self._seats(winners), shared
        self._reason = reason
        self.turns.over = self.turns._needs_settling = True

    def _seats(self, one_or_more: Any) -> tuple[int, ...]:
        seats = [one_or_more] if isinstance(whole(one_or_more), int) else one_or_more
        return tuple(dict.fromkeys(map(self.turns._seat, seats)))

    def _copy(self, dice: Dice) -> "Table":
        """Return a table with the same turns and winners, at which nobody listens."""
        other = Table(self.seats, dice, self.turns._copy())
        other._winners, other._shared, other._reason = self._winners, self._shared, self._reason
        return other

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
