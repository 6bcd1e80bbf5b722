"""How much one server takes on, and how long it waits. specs/server.md states them all."""

import time
from math import inf

from attrs import define, evolve, field, frozen

from boardgame import InputError, Phrase
from boardgame.hosting import BOT_SECONDS

DAY = 86400
SERVER_TABLES = Phrase("This server is at its limit of {most:,} tables. Try again later.")
SERVER_VISITORS = Phrase("This server is at its limit of {most:,} visitors. Try again later.")
ADDRESS_TABLES = Phrase(
    "Your network has {most:,} tables at which nobody has played. Use one of them."
)
ADDRESS_VISITORS = Phrase(
    "Your network is at its limit of {most:,} open pages. Close some of them."
)
TABLE_VISITORS = Phrase("This table is at its limit of {most:,} visitors. Try again later.")


@frozen(kw_only=True)
class Limits:
    message_bytes: int = 8192
    messages_at_once: int = 200
    messages_a_second: float = 30
    unsent_bytes: int = 2_000_000
    connections: int = 2000
    connections_a_table: int = 50
    connections_an_address: int = 100
    sockets: int = 2500  # the visitors', and those of pages that are loading or being refused
    open_tables: int = 500
    stored_tables: int = 10_000  # this and the next count only tables at which no person has moved
    stored_tables_an_address: int = 100
    new_tables_at_once: int = 300
    new_tables_a_second: float = 1
    new_tables_at_once_an_address: int = 30
    new_tables_a_second_an_address: float = 0.1
    seats: int = 16

    # Times, in seconds
    grace: float = 60
    hello: float = 10  # for the first request, and for the first message
    request: float = 60
    ping: float = 10  # between two pings, and for the answer to one
    game_call: float = 10
    bot_thinking: float = 30
    review: float = 900
    review_unwatched: float = 5  # after which a review that nobody asks about is stopped
    bot_pace: float = BOT_SECONDS
    reading: float = 7  # for reading a pause, such as a payout
    idle: float = 5  # before a table with no visitors is closed
    kept: float = 30 * DAY  # before a table at which no person has moved is deleted
    played_kept: float = inf  # before any table is

    @property
    def files(self) -> int:
        """The file descriptors that the server needs, with a tenth more for reading files."""
        return (self.sockets + self.open_tables) * 11 // 10

    def within(self, files: int) -> "Limits":
        """Return the limits for a process that may open only this many files."""
        part = min(1, files / self.files)
        return evolve(
            self,
            connections=int(self.connections * part),
            sockets=int(self.sockets * part),
            open_tables=int(self.open_tables * part),
        )


class Refusal(InputError):
    """A visitor is turned away. `status` is HTTP's number for the reason."""

    def __init__(self, template: str, /, status: int = 400, **facts: object) -> None:
        super().__init__(template, **facts)
        self.status = status


def server_failed() -> Refusal:
    return Refusal("The server could not do that. Whoever runs it can see why.", 500)


def cannot_save() -> Refusal:
    return Refusal(
        "The server cannot read or save this table. Its disk may be full. Tell whoever runs it.",
        500,
    )


def check_room(count: int, most: int, refusal: Phrase, status: int = 503) -> None:
    if count >= most:
        raise Refusal(refusal.template, status, most=most)


@define
class RateLimit:
    """Allows a burst of `at_once` calls, and after that `a_second` calls each second."""

    at_once: int
    a_second: float
    _used: float = 0
    _when: float = field(factory=time.monotonic)

    def take(self) -> bool:
        now = time.monotonic()
        self._used = max(0, self._used - (now - self._when) * self.a_second)
        self._when = now
        if self._used + 1 > self.at_once:
            return False
        self._used += 1
        return True
