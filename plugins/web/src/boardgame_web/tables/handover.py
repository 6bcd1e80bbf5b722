"""Moves a seat to another browser: by its player's link, or by asking the host."""

from itertools import count
from typing import NamedTuple

import segno

from boardgame import InputError
from boardgame_web.tables.messages import Message
from boardgame_web.tables.roster import LINK_SECONDS
from boardgame_web.tables.visitor import Visitor


def link_message(table_link: str, key: str) -> Message:
    """Return a seat's link. Browsers never send what follows `#`, so no log holds the key."""
    link = f"{table_link}#seat={key}"
    rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
    return {"link": link, "qr": rows, "minutes": LINK_SECONDS // 60}


class SeatRequest(NamedTuple):
    visitor: Visitor
    seat: int


class SeatRequests:
    """Keeps watchers' requests for seats. Each has a number, so an answer reaches the right one."""

    def __init__(self) -> None:
        self._open: dict[int, SeatRequest] = {}
        self._numbers = count(1)

    @property
    def seats(self) -> set[int]:
        return {request.seat for request in self._open.values()}

    def add(self, visitor: Visitor, seat: int) -> None:
        self._open = {n: one for n, one in self._open.items() if one.visitor is not visitor}
        self._open[next(self._numbers)] = SeatRequest(visitor, seat)

    def keep(self, visitors: list[Visitor], absent: list[int]) -> None:
        """Drop a request if its watcher has gone or sat down, or if the seat's player is back."""
        self._open = {
            number: request
            for number, request in self._open.items()
            if request.visitor in visitors
            and request.visitor.seat is None
            and request.seat in absent
        }

    def take(self, number: int) -> SeatRequest:
        if number not in self._open:
            raise InputError("Nobody is asking for that seat any more.")
        return self._open.pop(number)

    def shown(self, visitor: Visitor, is_host: bool) -> list[dict[str, int]]:
        """Return all the requests to the host, and only their own to anyone else."""
        return [
            {"request": number, "seat": request.seat}
            for number, request in self._open.items()
            if is_host or request.visitor is visitor
        ]
