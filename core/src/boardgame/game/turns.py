"""Whose turn it is. The game says when the turn passes; `Turns` knows to whom."""

from collections.abc import Iterable, Sequence

from boardgame.errors import PluginError
from boardgame.inputs.values import quote, whole


class Turns:
    """The order of play. Read its attributes, and change them only through its methods."""

    __slots__ = (
        "_asked",
        "_at",
        "_eliminated",
        "_finished",
        "_needs_settling",
        "_next",
        "_out",
        "_previous",
        "_questions",
        "_remaining",
        "_reversed",
        "_ring",
        "_round",
        "_waiting",
        "_was_passed",
        "current",
        "over",
        "starter",
    )

    def __init__(self, ring: Sequence[int], first: int = 0) -> None:
        """`ring` lists the seats in the order of play. It may name a seat more than once."""
        seats, places = max(ring) + 1, list(range(len(ring)))
        self.current = first
        self.starter = first
        self.over = False
        self._ring = list(ring)
        self._at = self._ring.index(first)  # the current seat's place in the ring
        self._next, self._previous = places[1:] + places[:1], places[-1:] + places[:-1]
        self._reversed = False
        self._remaining = tuple(range(seats))
        self._eliminated = [False] * seats
        self._finished: tuple[int, ...] = ()  # in the order of their places
        self._out = [False] * seats  # eliminated, or sitting out
        self._asked: tuple[int, ...] | None = None
        self._waiting: tuple[int, ...] = ()
        self._questions = 0  # how many asks, and questions of a script, there have been
        self._round = 0
        self._was_passed = False  # since a script's turn began
        self._needs_settling = True  # the referee must look before the next move

    @property
    def active(self) -> tuple[int, ...]:
        """The asked seats that have not answered, else the current one."""
        return self._waiting or (self.current,)

    @property
    def remaining(self) -> tuple[int, ...]:
        """The seats not eliminated."""
        return self._remaining

    @property
    def playing(self) -> tuple[int, ...]:
        """The remaining seats that are not sitting out."""
        return tuple([seat for seat, out in enumerate(self._out) if not out])

    def after(self, seat: int) -> int | None:
        """Return the next playing seat, which may be the same one, or `None` if there is none."""
        at = self._at if self._seat(seat) == self.current else self._ring.index(seat)
        for _ in self._ring:
            at = self._next[at]
            if not self._out[self._ring[at]]:
                return self._ring[at]
        return None

    def advance(self) -> None:
        """Pass the turn to the next playing seat."""
        at = self._next[self._at]
        while self._out[self._ring[at]] and at != self._at:
            at = self._next[at]
        self._at = at
        self.current = self._ring[at]
        self._was_passed = True

    def give(self, seat: int) -> None:
        """Pass the turn to this seat."""
        self.current = self._seat(seat)
        while self._ring[self._at] != self.current:
            self._at = self._next[self._at]
        self._was_passed = self._needs_settling = True

    def reverse(self) -> None:
        """Turn the direction of play round."""
        self._next, self._previous = self._previous, self._next
        self._reversed = not self._reversed

    def sit_out(self, seat: int) -> None:
        """Skip this seat until the next round."""
        self._out[self._seat(seat)] = True
        if seat == self.current:
            self._needs_settling = True

    def eliminate(self, seat: int) -> None:
        """Skip this seat for good. Its rank is still the scoring's to decide."""
        self.sit_out(seat)
        self._eliminated[seat] = True
        self._remaining = tuple(other for other in self._remaining if other != seat)
        if self._asked is not None:
            self._asked = tuple(other for other in self._asked if other != seat)
            self._answered(seat)

    def new_round(self, starter: int | None = None) -> None:
        """End sitting out and reversal. With no `starter`, the seat after the last one begins."""
        if self._reversed:
            self.reverse()
        self._out = self._eliminated.copy()
        self._round += 1
        if starter is None:
            order = list(dict.fromkeys(self._ring))
            later = order.index(self.starter) + 1
            left = (seat for seat in order[later:] + order[:later] if not self._eliminated[seat])
            starter = next(left, self.starter)
        self._at = 0
        self.give(starter)
        self.starter = self.current

    def ask(self, seats: Iterable[int]) -> None:
        """Have these seats each choose a move in secret; `Rules.resolve` then gets them all."""
        if self._asked is not None:
            raise PluginError("turns.ask() was called while another ask is open. Ask once.")
        unique = dict.fromkeys(map(self._seat, seats))
        self._asked = self._waiting = tuple(s for s in unique if not self._eliminated[s])
        self._questions += 1
        self._needs_settling = True

    def _answered(self, seat: int) -> None:
        self._waiting = tuple(other for other in self._waiting if other != seat)

    def _seat(self, seat: int) -> int:
        if type(seat) is int and 0 <= seat < len(self._out):
            return seat
        seat = whole(seat)
        if not isinstance(seat, int) or not 0 <= seat < len(self._out):
            raise PluginError(
                "{seat} is not a seat. Use a number from 0 to {last}.",
                seat=quote(seat),
                last=len(self._out) - 1,
            )
        return int(seat)

    def _copy(self) -> "Turns":
        other = object.__new__(Turns)
        other.current, other.starter, other.over = self.current, self.starter, self.over
        other._next, other._previous, other._reversed = self._next, self._previous, self._reversed
        other._remaining, other._finished = self._remaining, self._finished
        other._eliminated, other._out = self._eliminated.copy(), self._out.copy()
        other._ring, other._at, other._was_passed = self._ring, self._at, self._was_passed
        other._questions = self._questions
        other._asked, other._waiting = self._asked, self._waiting
        other._round, other._needs_settling = self._round, self._needs_settling
        return other
