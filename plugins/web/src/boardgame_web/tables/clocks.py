"""A match's clocks: for those who are away, for slow players, and for the pace of bots.

They live in memory alone, and stop while the table is paused. So they start afresh after a
pause or a restart, and nobody pays for that time.
"""

from collections.abc import Set

from boardgame import Match
from boardgame.hosting import HUMAN
from boardgame_web.limits import Limits


class Clocks:
    def __init__(self, match: Match, limits: Limits, turn_seconds: int) -> None:
        self.match, self.limits = match, limits
        self.people = [seat for seat, kind in enumerate(match.kinds) if kind == HUMAN]
        self.allowed = [turn_seconds if kind == HUMAN else limits.bot_pace for kind in match.kinds]
        self.running = False
        self.forfeit_at: dict[int, float] = {}
        self.move_at: dict[int, float] = {}  # when a bot is asked for the seat's move
        self.asked_at = dict.fromkeys(match.active, match.played)  # by the number of moves played
        self.thinking: dict[int, int] = {}  # a seat's `asked_at` when its bot began
        self.out = set(match.leavers)  # the seats that have forfeited
        self.reading_until = 0.0
        self.readers: set[int] = set()  # who have read the last pause

    def update(self, present: Set[int | None], now: float) -> None:
        """Start and stop the clocks to suit who is here, and who is to move."""
        staying = [seat for seat in self.people if seat not in self.out]
        anyone = any(seat in present for seat in staying) if staying else bool(present)
        self.running = anyone and not self.match.over
        self.forfeit_at = {
            seat: self.forfeit_at.get(seat, now + self.limits.grace)
            for seat in staying
            if self.running and seat not in present
        }
        self.move_at = {
            seat: self.move_at.get(seat, max(now, self.reading_until) + self.allowed[seat])
            for seat, asked in self.asked_at.items()
            if self.running
            and self.thinking.get(seat) != asked
            and (self.allowed[seat] or seat not in self.people)
        }

    def moved(self, seat: int) -> None:
        """Stop the mover's clock. In an ask the others keep theirs, and their answers stay good."""
        self.move_at.pop(seat, None)
        self.asked_at.pop(seat, None)
        self.asked_at = {s: self.asked_at.get(s, self.match.played) for s in self.match.active}

    def hand_over(self, seat: int) -> None:
        """Time a person's seat as a bot's from now on."""
        self.people.remove(seat)
        self.allowed[seat] = self.limits.bot_pace
        self.move_at.pop(seat, None)

    def start_thinking(self, seat: int) -> int:
        """Stop the seat's clock while a bot chooses its move, and return its `asked_at`."""
        del self.move_at[seat]
        self.thinking[seat] = self.asked_at[seat]
        return self.asked_at[seat]

    def allow_reading(self, pauses: int, now: float) -> None:
        """Leave time to read these pauses."""
        if pauses:
            self.reading_until = max(now, self.reading_until) + pauses * self.limits.reading
            self.readers.clear()

    def finish_reading(self, seat: int, present: Set[int | None], now: float) -> bool:
        """Note that a seat has read the pause. Say whether that ends the time for reading."""
        self.readers.add(seat)
        if now >= self.reading_until or not self.readers >= present - {None}:
            return False
        self.reading_until, self.move_at = now, {}
        return True

    def is_current(self, seat: int, played: int) -> bool:
        """Whether a move chosen after so many were played answers the seat's present choice."""
        return seat in self.asked_at and self.asked_at[seat] <= played <= self.match.played

    def next_due(self) -> float | None:
        return min([*self.forfeit_at.values(), *self.move_at.values()], default=None)

    def shown(self, now: float) -> dict[str, object]:
        """The seconds left on the clocks that people see."""
        timed = [(seat, at) for seat, at in self.move_at.items() if seat in self.people]
        return {
            "running": self.running,
            "away": {str(seat): round(at - now, 1) for seat, at in self.forfeit_at.items()},
            "turn": {str(s): round(at - now, 1) for s, at in timed},
        }
