"""A match's clocks: for those who are away, for slow players, and for the pace of bots.

They live in memory alone, and stop while the table is paused. So they start afresh after a
pause or a restart, and nobody pays for that time.
"""

from collections.abc import Set

from boardgame.hosting import PACES, Host
from boardgame_web.limits import Limits
from boardgame_web.tables.roster import Roster

COVER_SECONDS = 10  # before a bot plays for someone who is away, so that a reload costs no move
ANSWER_SECONDS = 60  # how long a countdown waits for the host's answer to a request for the seat


class Clocks:
    def __init__(self, host: Host, limits: Limits, roster: Roster) -> None:
        self.host, self.match, self.limits, self.roster = host, host.match, limits, roster
        self.running = False
        self.grace_left: dict[int, float] = {}  # the seconds that each absent player has left
        self.grace_ends: dict[int, float] = {}  # when those end, for the ones on turn
        self.claimed: Set[int] = set()  # the seats that someone is asking the host for
        self.answer_by: dict[int, float] = {}  # when a countdown that waits for the host goes on
        self.has_waited: set[int] = set()  # a countdown waits only once in each absence
        self.covered: set[int] = set()  # the seats where a bot plays until its person is back
        self.move_at: dict[int, float] = {}  # when a bot is asked for the seat's move
        self.timed: dict[int, int] = {}  # each seat's `asked_at` when those times were set
        self.thinking: dict[int, int] = {}  # a seat's `asked_at` when its bot began
        self.reading_until = 0.0
        self.readers: set[int] = set()  # the seats that have read the last pause
        self.is_held = False  # whether the only person in the match is reading a pause

    @property
    def bot_seconds(self) -> float:
        return self.limits.bot_pace * PACES[self.roster.pace][1]

    @property
    def staying(self) -> set[int]:
        """The seats of the people who have not left the match."""
        return set(self.host.people).difference(self.match.leavers)

    def is_played_by_bot(self, seat: int) -> bool:
        """Return whether a bot makes all of this seat's moves at present."""
        return seat in self.covered or seat not in self.host.people

    def update(self, present: Set[int | None], now: float) -> None:
        """Start and stop the clocks to suit who is here, and who is to move."""
        staying = self.staying
        anyone = any(seat in present for seat in staying) if staying else bool(present)
        self.running = anyone and not self.match.over
        away = {seat for seat in staying if self.running and seat not in present}
        for seat in self.covered - away if self.roster.away == "bot" else set(self.covered):
            self.covered.remove(seat)
            self.restart(seat)
        waited_for = away if self.roster.away == "wait" else set()
        self._count_down(away - self.covered - waited_for, now)
        same = dict(self.timed.items() & self.host.asked_at.items())  # a new choice has a new clock
        kept = {seat: at for seat, at in self.move_at.items() if seat in same}
        self.timed = dict(self.host.asked_at)
        self.move_at = {
            seat: kept.get(seat, max(now, self.reading_until) + allowed)
            for seat, asked in self.host.asked_at.items()
            if self.running
            and not self.is_held
            and self.thinking.get(seat) != asked
            and seat not in waited_for
            and (allowed := self._allowed(seat)) is not None
        }

    def _count_down(self, away: Set[int], now: float) -> None:
        """Count down how long each absent player may stay away, but only during their turn."""
        whole = self.limits.grace
        if self.roster.away == "bot":
            whole = min(whole, COVER_SECONDS)
        left = self.grace_left | {seat: end - now for seat, end in self.grace_ends.items()}
        self.grace_left = {seat: left.get(seat, whole) for seat in away}
        on_turn = away & self.host.asked_at.keys()
        claimed = on_turn & self.claimed
        self.answer_by = {s: at for s, at in self.answer_by.items() if s in claimed and at > now}
        self.answer_by |= dict.fromkeys(claimed - self.has_waited, now + ANSWER_SECONDS)
        self.has_waited = {seat for seat in away if seat in self.has_waited or seat in claimed}
        self.grace_ends = {
            seat: self.grace_ends.get(seat, now + self.grace_left[seat])
            for seat in on_turn - self.answer_by.keys()
        }

    def _allowed(self, seat: int) -> float | None:
        """Return the seconds before a bot is asked for the seat's move, or `None` for never."""
        if self.is_played_by_bot(seat):
            return self.bot_seconds
        return self.roster.turn_seconds or None

    def restart(self, seat: int) -> None:
        """Reset the clock of a seat that changed hands, and drop any bot's move under way."""
        self.move_at.pop(seat, None)
        self.thinking.pop(seat, None)

    def cover(self, seat: int) -> None:
        self.covered.add(seat)
        self.restart(seat)

    def change_pace(self) -> None:
        self.move_at = {
            seat: at for seat, at in self.move_at.items() if not self.is_played_by_bot(seat)
        }

    def start_thinking(self, seat: int) -> int:
        """Stop the seat's clock while a bot chooses its move, and return its `asked_at`."""
        del self.move_at[seat]
        self.thinking[seat] = self.host.asked_at[seat]
        return self.host.asked_at[seat]

    def allow_reading(self, pauses: int, now: float) -> None:
        """Delay the next moves, so that people have time to read this many pauses."""
        if pauses:
            self.reading_until = max(now, self.reading_until) + pauses * self.limits.reading
            self.readers.clear()

    def hold_for(self, seat: int) -> bool:
        """Hold the match while its only person reads a pause. Return whether it is held."""
        is_alone = self.staying == {seat}
        self.is_held |= is_alone
        return is_alone

    def finish_reading(self, seat: int, present: Set[int | None], now: float) -> bool:
        """Note that a seat has read the pause. Return whether the match may now go on."""
        self.readers.add(seat)
        have_all_read = now < self.reading_until and self.readers >= present - {None}
        if not (have_all_read or (self.is_held and seat in self.staying)):
            return False
        self.reading_until, self.move_at, self.is_held = now, {}, False
        return True

    def next_due(self) -> float | None:
        clocks = self.grace_ends, self.answer_by, self.move_at
        return min((at for clock in clocks for at in clock.values()), default=None)

    def shown(self, now: float) -> dict[str, object]:
        """Return the seconds left on the clocks that people see."""
        timed = [(seat, at) for seat, at in self.move_at.items() if not self.is_played_by_bot(seat)]
        return {
            "running": self.running,
            "away": {str(seat): round(at - now, 1) for seat, at in self.grace_ends.items()},
            "covered": sorted(self.covered),
            "turn": {str(s): round(at - now, 1) for s, at in timed},
        }
