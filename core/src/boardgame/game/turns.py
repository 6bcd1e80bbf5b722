"""Whose turn it is. The game says when the turn passes; `Turns` knows to whom."""

from collections.abc import Iterable, Sequence

from boardgame.errors import PluginError
from boardgame.inputs.values import quote, whole


class Turns:
    """The order of play. Read its attributes, and change them only through its methods."""

    __slots__ = (
        "_asked",
        "_eliminated",
        "_finished",
        "_needs_settling",
        "_next",
        "_out",
        "_previous",
        "_remaining",
        "_reversed",
        "_round",
        "_waiting",
        "current",
        "over",
        "starter",
    )

    def __init__(self, ring: Sequence[int], first: int = 0) -> None:
        self.current = first
        self.starter = first
        self.over = False
        self._next = [0] * len(ring)
        self._previous = [0] * len(ring)
        for seat, follower in zip(ring, [*ring[1:], ring[0]], strict=True):
            self._next[seat], self._previous[follower] = follower, seat
        self._reversed = False
        self._remaining = tuple(range(len(ring)))
        self._eliminated = [False] * len(ring)
        self._finished: tuple[int, ...] = ()  # in the order of their places
        self._out = [False] * len(ring)  # eliminated, or sitting out
        self._asked: tuple[int, ...] | None = None
        self._waiting: tuple[int, ...] = ()
        self._round = 0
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
        return self._first_after(self._seat(seat), self._out)

    def advance(self) -> None:
        """Pass the turn to the next playing seat."""
        seat = self._next[self.current]
        while self._out[seat] and seat != self.current:
            seat = self._next[seat]
        self.current = seat

    def give(self, seat: int) -> None:
        """Pass the turn to this seat."""
        self.current = self._seat(seat)
        self._needs_settling = True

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
            starter = self._first_after(self.starter, self._eliminated)
        self.give(self.starter if starter is None else starter)
        self.starter = self.current

    def ask(self, seats: Iterable[int]) -> None:
        """Have these seats each choose a move in secret; `Rules.resolve` then gets them all."""
        if self._asked is not None:
            raise PluginError("turns.ask() was called while another ask is open. Ask once.")
        unique = dict.fromkeys(map(self._seat, seats))
        self._asked = self._waiting = tuple(s for s in unique if not self._eliminated[s])
        self._needs_settling = True

    def _answered(self, seat: int) -> None:
        self._waiting = tuple(other for other in self._waiting if other != seat)

    def _first_after(self, seat: int, skipped: list[bool]) -> int | None:
        for _ in skipped:
            seat = self._next[seat]
            if not skipped[seat]:
                return seat
        return None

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
        other._asked, other._waiting = self._asked, self._waiting
        other._round, other._needs_settling = self._round, self._needs_settling
        return other
